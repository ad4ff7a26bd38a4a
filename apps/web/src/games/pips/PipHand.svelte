<script lang="ts">
  import type { Character } from '@open-stakes/rules';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const { character }: { character: Character } = $props();
  const room = getRoom();
  const scene = $derived(room.game.pips.scene);
</script>

{#if scene}<Lazy load={() => import('./hand/Hand.svelte')} props={{ scene, character }} />{/if}
