<script lang="ts">
  import { PIPS, TIC } from '../../games/index.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';

  const room = getRoom();
</script>

<section class="stack" aria-label="Your hand">
  {#if room.character}
    <PIPS.Hand character={room.character} />
    <TIC.Hand character={room.character} />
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
