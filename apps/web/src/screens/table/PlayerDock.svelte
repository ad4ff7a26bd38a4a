<script lang="ts">
  import PipHand from '../../games/pips/PipHand.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import TicHand from '../../games/tic/TicHand.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  const room = getRoom();
</script>

<section class="stack" aria-label="Your hand">
  {#if room.character}
    <PipHand character={room.character} />
    <TicHand character={room.character} />
  {:else}
    <Lazy load={() => import('../../games/tic/sheet/TakeDice.svelte')} props={{}} />
  {/if}
</section>

<style>
  section {
    max-width: 52rem;
    margin-inline: auto;
  }
</style>
