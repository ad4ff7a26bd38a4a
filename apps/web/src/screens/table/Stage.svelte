<script lang="ts">
  import Ledger from '../../features/ledger/Ledger.svelte';
  import FreePlay from '../../features/people/FreePlay.svelte';
  import WaitingOn from '../../features/people/WaitingOn.svelte';
  import ClocksAndHandouts from '../../features/prep/ClocksAndHandouts.svelte';
  import NewHandout from '../../features/prep/handouts/NewHandout.svelte';
  import PreviouslyOffer from '../../features/previously/PreviouslyOffer.svelte';
  import Stage from '../../features/stage/Stage.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const room = getRoom();
</script>

<div class="box">
  <Stage moment={room.moment} table={room.actor !== null}>
    {#snippet idle()}<FreePlay />{/snippet}
    <PreviouslyOffer />
    <ClocksAndHandouts />
    <Ledger />
    <WaitingOn />
  </Stage>
  <NewHandout />
</div>

<style>
  .box {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 8rem;
  }
</style>
