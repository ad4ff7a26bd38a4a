<script lang="ts">
  import { pipHandOf, pipRollOf } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import PipCount from './PipCount.svelte';
  import RolledDice from './RolledDice.svelte';

  const { character, size }: { character: string; size: string } = $props();
  const room = getRoom();

  const hand = $derived(pipHandOf(room.game, character));
  const inTheAir = $derived(
    room.rolling.flatMap(({ body }) =>
      body.kind === 'pips.rolled' && body.who.id === character ? [pipRollOf(body.dice)] : [],
    )[0],
  );
</script>

{#if hand?.pips}
  <PipCount pips={hand.pips} {size} />
{:else}
  <RolledDice roll={inTheAir ?? hand?.roll ?? null} tumbling={inTheAir !== undefined} {size} />
{/if}
