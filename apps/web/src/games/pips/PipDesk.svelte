<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import type { DeskProps } from '../game.ts';
  import Desk from './desk/Desk.svelte';

  const { endScene }: DeskProps = $props();
  const room = getRoom();
  const scene = $derived(room.game.pips.scene);
</script>

{#if scene}{#key scene.id}<Desk {scene} {endScene} />{/key}{/if}
