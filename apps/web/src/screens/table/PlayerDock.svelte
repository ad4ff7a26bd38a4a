<script lang="ts">
  import { hasChoiceToRoll, isGone, pipHandOf, waitsInCall } from '@open-stakes/rules';
  import { PIPS, TIC } from '../../games/index.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';

  const room = getRoom();

  // Once a Choice is made, its roll comes before anything else.
  const isRolling = $derived(
    room.character !== null && hasChoiceToRoll(room.game, room.character.id),
  );
  const pipHand = $derived(room.character && pipHandOf(room.game, room.character.id));
  /** While that roll must wait, the GM's price can be answered. */
  const answersPrice = $derived(
    pipHand?.offer?.by === 'gm' && waitsInCall(room.game, pipHand.character),
  );
  /** A price and an answer to a call each have a field. */
  const hasTwoForms = $derived(!!pipHand && !pipHand.pips && room.game.tic.calls.length > 0);
</script>

<section class={['stack', { hasTwoForms }]} aria-label="Your hand">
  <!-- Unlike an `if`, a list lets a hand read its character until the hand itself is gone. -->
  {#each room.character ? [room.character] : [] as character (character.id)}
    <div class={{ gone: isGone(character) }} hidden={isRolling && !answersPrice}>
      <PIPS.Hand {character} />
    </div>
    <TIC.Hand {character} yields={answersPrice} />
  {:else}
    <Lazy load={() => import('../../games/tic/sheet/TakeDice.svelte')} props={{}} />
  {/each}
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

  /* The form for their next character needs the room. */
  :global([data-squeeze~='hints']) .gone {
    display: none;
  }

  /* With a phone's keyboard up, there is room only for the one that is being typed in. */
  @media (height < 26rem) and (width < 34rem) {
    .hasTwoForms:focus-within > :global(div:not(:focus-within)) {
      display: none;
    }
  }
</style>
