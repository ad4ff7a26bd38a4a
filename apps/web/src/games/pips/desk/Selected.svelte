<!-- All the words of the card that the GM is judging, which the card may have no room for. -->
<script lang="ts">
  import type { PipPlayerShown, ThreatShown } from '@open-stakes/rules';

  const { card }: { card: ThreatShown | PipPlayerShown } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<p class="typed" role="group" aria-label="Selected card" tabindex="0">
  {#if 'who' in card}
    <bdi class="display">{card.who.name}</bdi>
    <bdi>{card.turn?.text}</bdi>
  {:else}
    <bdi class="display">{card.danger}</bdi>
    {#if card.target}<span>against <bdi>{card.target.name}</bdi>{card.text ? ':' : ''}</span>{/if}
    <bdi>{card.text}</bdi>
  {/if}
</p>

<style>
  /* Longer words scroll, and half a line shows that there are more. */
  p {
    max-height: calc(var(--lines, 4.5) * 1.25em);
    overflow-y: auto;
    scrollbar-width: thin;
    font-size: var(--text-sm);
    line-height: 1.25;
    white-space: normal;
  }

  .display {
    font-weight: 600;
  }

  @container dock (width < 30rem) {
    p {
      font-size: var(--text-xs);
    }
  }

  /* Beside the stage, the panel takes nothing from it. */
  @media (height < 30rem) and (width >= 34rem) {
    p {
      --lines: 9.5;
    }
  }
</style>
