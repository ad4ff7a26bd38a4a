<!-- All the words of the card that the GM is judging, which the card may have no room for. -->
<script lang="ts">
  import type { PipPlayerShown, ThreatShown } from '@open-stakes/rules';
  import LongText from '../../../ui/LongText.svelte';

  const { card }: { card: ThreatShown | PipPlayerShown } = $props();
</script>

<div>
  <LongText label="Selected card">
    {#if 'who' in card}
      <bdi class="display">{card.who.name}</bdi>{card.turn?.text ? ':' : ''}
      <bdi>{card.turn?.text}</bdi>
    {:else}
      <bdi class="display">{card.danger}</bdi>
      {#if card.target}<span>against <bdi>{card.target.name}</bdi>{card.text ? ':' : ''}</span>{/if}
      <bdi>{card.text}</bdi>
    {/if}
  </LongText>
</div>

<style>
  div {
    font-size: var(--text-sm);
  }

  .display {
    font-weight: 600;
  }

  @container dock (width < 30rem) {
    div {
      font-size: var(--text-xs);
    }
  }

  /* Beside the stage, the panel takes nothing from it. */
  @media (height < 30rem) and (width >= 34rem) {
    div {
      --lines: 9;
    }
  }
</style>
