<!-- Someone enters: their face, their name and the line that everyone may know. -->
<script lang="ts">
  import type { EntranceShown } from '@open-stakes/rules';
  import Portrait from '../pictures/Portrait.svelte';

  interface Props {
    entrance: EntranceShown;
    /** It shares the stage with dice. */
    compact: boolean;
  }

  const { entrance, compact }: Props = $props();
</script>

{#key entrance.id}
  <div class={['entrance', { compact }]} role="group" aria-label="Entrance">
    <Portrait character={entrance} portrait={entrance.portrait} />
    <div class="words">
      <p class="eyebrow">Enter</p>
      <p class="display name"><bdi>{entrance.name}</bdi></p>
      {#if entrance.line}<p class="display line typed">{entrance.line}</p>{/if}
    </div>
  </div>
{/key}

<style>
  .entrance {
    --portrait-size: clamp(4rem, min(36cqh, 26cqw), 13rem);

    display: flex;
    align-items: center;
    align-self: center;
    gap: clamp(var(--space-3), 3cqw, var(--space-6));
    max-width: min(44rem, 100%);
    animation: enter 600ms ease-out;
  }

  .compact {
    --portrait-size: clamp(3.5rem, min(17cqh, 20cqw), 7rem);

    gap: var(--space-3);
  }

  .entrance > :global(.portrait) {
    border: 2px solid var(--gold);
    box-shadow: 0 0 3rem color-mix(in srgb, var(--gold) 30%, transparent);
  }

  .words {
    min-width: 0;
  }

  .name {
    font-size: clamp(1.375rem, min(9cqh, 6cqw), 2.75rem);
    font-weight: 600;
    line-height: 1.1;
  }

  .line {
    margin-top: var(--space-1);
    font-size: clamp(1rem, min(4cqh, 3cqw), 1.25rem);
    font-style: italic;
    line-height: 1.35;
  }

  .compact .name {
    font-size: clamp(1.125rem, 4.5cqh, 1.75rem);
  }

  .compact .line {
    margin: 0;
    font-size: var(--text-sm);
  }

  @keyframes enter {
    from {
      translate: calc(-1 * var(--space-6)) 0;
    }
  }
</style>
