<script lang="ts">
  import { attemptWith } from '@open-stakes/rules';
  import { PIPS, TIC } from '../../games/index.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';

  const room = getRoom();

  // Once a Choice is made, its roll comes before anything else.
  const isRolling = $derived(
    room.game.tic.calls.some((call) => room.character && attemptWith(call, room.character.id)),
  );
</script>

<section class="stack" aria-label="Your hand">
  {#if room.character}
    <div hidden={isRolling}><PIPS.Hand character={room.character} /></div>
    <TIC.Hand character={room.character} />
  {:else}
    <Lazy load={() => import('../../games/tic/sheet/TakeDice.svelte')} props={{}} />
  {/if}
</section>

<style>
  section {
    gap: var(--space-1);
    max-width: 52rem;
    margin-inline: auto;
  }

  div {
    display: contents;
  }
</style>
