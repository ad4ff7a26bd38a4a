<!-- Offers the defeat as soon as an action's mark fills a track, while its card is still selected. -->
<script lang="ts">
  import { byId, type PipPlayerShown } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { hasFullTrack } from './guidance.ts';

  const { player }: { player: PipPlayerShown } = $props();
  const room = getRoom();

  const { pips } = $derived(room.moment);
  const threat = $derived(pips && byId(pips.threats, player.turn?.counters));
  const danger = $derived(pips && byId(pips.dangers, threat?.source));
</script>

{#if danger && hasFullTrack(danger)}
  <CommandButton
    small
    variant="danger"
    aria-label="Track full: defeat {danger.name}"
    command={{ type: 'pips.defeatDanger', danger: danger.id }}
  >
    Track full: defeat
  </CommandButton>
{/if}
