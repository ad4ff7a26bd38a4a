<!-- Lets the GM play a character's hand. The feed says that they did. -->
<script lang="ts">
  import { callFor, isInPlay, type Call } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import TicHand from '../TicHand.svelte';

  const { call, onclose }: { call: Call; onclose: () => void } = $props();
  const room = getRoom();

  const cast = $derived(
    room.game.characters.filter((each) => isInPlay(each) || call.characters.includes(each.id)),
  );
  let chosen = $state(untrack(firstAwaited));

  function firstAwaited(): string | null {
    const awaited = room.waitingOn.map(({ character }) => character);
    const answering = awaited.find((id) => id !== null && callFor(room.game, id) === call);
    return answering ?? call.attempts[0]?.lead.character ?? cast[0]?.id ?? null;
  }

  // The dialog would hide the dice as they land.
  $effect(() => {
    if (room.rolling.length > 0) onclose();
  });
</script>

<Dialog title="Act for a player" shape="wide" {onclose}>
  <div class="stack stand-in">
    <Segmented
      label="Character"
      hideLabel
      options={cast.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={chosen}
    />
    {#each cast.filter(({ id }) => id === chosen) as character (character.id)}
      <p class="hint clamped who"><bdi>{character.name}</bdi></p>
      <TicHand {character} />
    {/each}
  </div>
</Dialog>

<style>
  .stand-in {
    --margin: var(--space-4);

    gap: var(--space-2);
    container: dock / inline-size;
  }

  .who {
    --lines: 1;

    display: none;
  }

  /* Five dice need nearly all of a small phone's width. */
  @media (width < 24rem) {
    .stand-in {
      --margin: var(--space-1);

      margin-inline: calc(var(--margin) - var(--space-4));
    }
  }

  /* Long names would push the dice out of a phone's view. */
  @media (width < 34rem), (height < 30rem) {
    .stand-in > :global(fieldset) {
      min-width: 0;
    }

    .stand-in > :global(fieldset label) {
      flex-basis: 5rem;
    }

    .stand-in > :global(fieldset bdi) {
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  /* A low screen shows what is to be chosen. Each die still has its odds. */
  @media (height < 30rem) {
    .stand-in {
      gap: var(--space-1);
      margin-top: calc(-1 * var(--space-3));
    }

    .stand-in :global(.odds) {
      display: none;
    }
  }

  /* On a phone's side the dialog is wide, so the words fit beside Roll and the defeats on one line. */
  @media (height < 30rem) and (width >= 34rem) {
    .stand-in :global(.acts > .answers.row) {
      flex-basis: 12rem;
    }

    .stand-in :global([role='group'] > .label) {
      display: none;
    }
  }

  /* While a phone's keyboard is up, the dialog is about the one whose words are being typed. */
  @media (height < 26rem) and (width < 34rem) {
    .stand-in > :global(fieldset:not(:focus-within)) {
      position: absolute;
      clip-path: inset(50%);
    }

    :global(fieldset:not(:focus-within)) + .who {
      display: -webkit-box;
    }
  }

  /* Roll stays in view from the first name on, so the hand's own box must not hold it back. */
  .stand-in > :global(.hand) {
    display: contents;
  }

  .stand-in :global(.acts) {
    position: sticky;
    z-index: 2;
    bottom: calc(-1 * var(--space-4));
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--margin)) calc(-1 * var(--space-4));
    padding: var(--space-2) var(--margin);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  /* What takes the focus scrolls clear of that row. */
  .stand-in :global(:is(button, input):not(.acts *)) {
    scroll-margin-bottom: 10rem;
  }
</style>
