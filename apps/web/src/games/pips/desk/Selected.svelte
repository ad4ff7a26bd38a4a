<!-- All the words of the card that the GM is judging, which the card may have no room for. -->
<script lang="ts">
  import type { PipPlayerShown, ThreatShown } from '@open-stakes/rules';

  const { card }: { card: ThreatShown | PipPlayerShown } = $props();
</script>

<p class="typed">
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
  p {
    font-size: var(--text-sm);
    line-height: 1.25;
    white-space: normal;
  }

  .display {
    font-weight: 600;
  }
</style>
