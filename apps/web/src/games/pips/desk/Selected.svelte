<!-- All the words of the card that the GM is judging, which the card may have no room for. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { limitsOfDanger, type PipPlayerShown, type ThreatShown } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';

  const { card }: { card: ThreatShown | PipPlayerShown } = $props();
  const room = getRoom();
</script>

<p class="typed">
  {#if 'who' in card}
    <bdi class="display">{card.who.name}</bdi>
    <bdi>{card.turn?.text}</bdi>
  {:else}
    {const limits = $derived(limitsOfDanger(room.view, card.source))}
    <bdi class="display">{card.danger}</bdi>
    {#if card.target}<span>against <bdi>{card.target.name}</bdi>{card.text ? ':' : ''}</span>{/if}
    <bdi>{card.text}</bdi>
    {#if limits}
      <span class="hint">
        <EyeOff size={12} role="img" aria-label="For your eyes only" />
        <bdi>{limits}</bdi>
      </span>
    {/if}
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
