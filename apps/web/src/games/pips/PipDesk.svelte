<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Desk from './desk/Desk.svelte';

  const room = getRoom();
  const scene = $derived(room.game.pips.scene);
</script>

{#if scene}{#key scene.id}<Desk {scene} />{/key}{/if}
