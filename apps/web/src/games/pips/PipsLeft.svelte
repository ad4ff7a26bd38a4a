<script lang="ts">
  import { pipHandOf, sitsOut, type Character } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import PipCount from './PipCount.svelte';

  const { character }: { character: Character } = $props();
  const room = getRoom();
  const pips = $derived(pipHandOf(room.game, character.id)?.pips);
</script>

{#if pips}<PipCount {pips} size="1.375rem" unit />{/if}
{#if sitsOut(room.game, character.id)}<div><Badge>Sitting out</Badge></div>{/if}
