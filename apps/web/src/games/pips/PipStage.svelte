<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const room = getRoom();
  const scene = $derived(room.game.pips.scene);
</script>

{#if scene}<Lazy load={() => import('./stage/Board.svelte')} props={{ scene }} />{/if}
