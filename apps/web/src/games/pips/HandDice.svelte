<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import PipCount from './PipCount.svelte';
  import RolledDice from './RolledDice.svelte';

  const { character, size }: { character: string; size: string } = $props();
  const room = getRoom();

  const player = $derived(room.moment.pips?.players.find(({ who }) => who.id === character));
</script>

{#if player?.pips}
  <PipCount pips={player.pips} {size} />
{:else}
  <RolledDice roll={player?.roll ?? null} tumbling={player?.tumbling ?? false} {size} />
{/if}
