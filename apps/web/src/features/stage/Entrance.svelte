<!-- Someone enters: their face, their name and the line that everyone may know. -->
<script lang="ts">
  import type { EntranceShown } from '@open-stakes/rules';
  import Portrait from '../pictures/Portrait.svelte';

  interface Props {
    entrance: EntranceShown;
    /** It shares the stage. */
    compact: boolean;
  }

  const { entrance, compact }: Props = $props();
</script>

{#key entrance.id}
  <div class={['plate', 'entrance', { compact }]} role="group" aria-label="Entrance">
    <Portrait character={entrance} portrait={entrance.portrait} />
    <div class="words">
      <p class="eyebrow">Enter</p>
      <p class="display name clamped"><bdi>{entrance.name}</bdi></p>
      {#if entrance.line}<p class="display line typed clamped">{entrance.line}</p>{/if}
    </div>
  </div>
{/key}

<style>
  .entrance {
    --portrait-size: clamp(3.5em, min(55cqh, 26cqw), 12em);

    display: flex;
    flex: none;
    align-items: center;
    align-self: center;
    gap: clamp(0.7em, 2.5cqw, 1.6em);
    max-width: min(44em, 100%);
    padding-inline-end: clamp(0.9em, 4cqw, 2.2em);
    animation: enter 600ms ease-out;
  }

  .compact {
    --portrait-size: 2.6em;

    gap: 0.6em;
    padding: 0.3em 0.9em 0.3em 0.5em;
  }

  .words {
    min-width: 0;
  }

  .name,
  .line {
    --lines: 4;
  }

  .name {
    font-size: clamp(1.3em, min(12cqh, 6cqw), 2.4em);
    font-weight: 600;
    line-height: 1.15;
  }

  .line {
    font-size: 1.15em;
    font-style: italic;
    line-height: 1.3;
  }

  .compact :is(.name, .line) {
    font-size: 1em;
    --lines: 1;
  }

  @keyframes enter {
    from {
      opacity: 0;
      transform: translateX(-3em);
    }
  }
</style>
