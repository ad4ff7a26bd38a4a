<script lang="ts">
  import type { Snippet } from 'svelte';
  import FreePlay from '../../features/people/FreePlay.svelte';
  import NewHandout from '../../features/prep/handouts/NewHandout.svelte';
  import PreviouslyOffer from '../../features/previously/PreviouslyOffer.svelte';
  import Stage from '../../features/stage/Stage.svelte';
  import Tray from '../../features/tray/Tray.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';

  const { children }: { children?: Snippet } = $props();
  const room = getRoom();
</script>

<div class="box">
  <Stage moment={room.moment} table={room.actor !== null}>
    {#snippet idle()}<FreePlay />{/snippet}
    <PreviouslyOffer />
    {#if !room.game.scene && room.view.gm?.prep.scenes.length}
      <Lazy load={() => import('../../features/prep/scenes/UpNext.svelte')} props={{}} />
    {/if}
    <Tray table />
    {@render children?.()}
  </Stage>
  <NewHandout />
</div>

<style>
  .box {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 5rem;
  }
</style>
