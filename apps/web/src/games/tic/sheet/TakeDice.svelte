<script lang="ts">
  import { claimableCharacters, type Character } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import DiceStrip from './DiceStrip.svelte';
  import SpreadFields from './SpreadFields.svelte';
  import { FIRST_SPREAD } from './spreads.ts';

  const room = getRoom();

  let name = $state(untrack(() => (room.character ? '' : (room.actor?.name ?? ''))));
  let spread = $state.raw(FIRST_SPREAD);

  const playerOf = ({ id }: Character) => room.view.formerPlayers[id];
  const isOwn = (character: Character) =>
    playerOf(character)?.toLowerCase() === room.actor?.name.toLowerCase();

  function rank(character: Character): number {
    if (isOwn(character)) return 0;
    return playerOf(character) ? 1 : 2;
  }

  const readyMade = $derived(claimableCharacters(room.view).sort((a, b) => rank(a) - rank(b)));
  // After an import, most who join have come back to a character of their own.
  let browsing = $state(untrack(() => !room.character && readyMade.some(playerOf)));
</script>

<div class="stack take">
  {#if room.character}
    <p class="display"><bdi>{room.character.name}</bdi>’s story is over. Who do you play next?</p>
  {/if}

  {#if browsing && readyMade.length > 0}
    <ul class="bare-list">
      {#each readyMade as character (character.id)}
        <li class="card stack">
          <DiceStrip sheet={character.sheet} />
          {#if playerOf(character)}
            <p class="hint">Played before by <bdi>{playerOf(character)}</bdi></p>
          {/if}
          <CommandButton
            variant={isOwn(character) ? 'primary' : 'plain'}
            command={{ type: 'cast.claim', character: character.id }}
          >
            <span>Play <bdi>{character.name}</bdi></span>
          </CommandButton>
        </li>
      {/each}
    </ul>
    <Button variant="quiet" onclick={() => (browsing = false)}>Make my own</Button>
  {:else}
    <SpreadFields bind:name bind:spread />
    <div class="row">
      <p class="hint">A bigger die succeeds more often. Tap two to swap them.</p>
      {#if readyMade.length > 0}
        <Button onclick={() => (browsing = true)}>Ready-made ({readyMade.length})</Button>
      {/if}
      <CommandButton variant="primary" command={{ type: 'cast.create', name, spread }}>
        Use these dice
      </CommandButton>
    </div>
  {/if}
</div>

<style>
  .take,
  li {
    gap: var(--space-2);
  }

  /* A phone on its side scrolls the form, and must still show its button. */
  .row {
    position: sticky;
    bottom: calc(-1 * var(--space-2));
    justify-content: flex-end;
    margin-bottom: calc(-1 * var(--space-2));
    padding-bottom: var(--space-2);
    background: var(--surface);
  }

  .row .hint {
    flex: 1 1 9rem;
    line-height: 1.25;
  }

  :global([data-squeeze~='hints']) .row .hint {
    display: none;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-2);
  }
</style>
