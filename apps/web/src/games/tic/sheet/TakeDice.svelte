<script lang="ts">
  import { claimableCharacters } from '@open-stakes/rules';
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
  let browsing = $state(false);

  const readyMade = $derived(claimableCharacters(room.view));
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
          <CommandButton command={{ type: 'cast.claim', character: character.id }}>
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

  .row {
    justify-content: flex-end;
  }

  .hint {
    flex: 1 1 9rem;
    line-height: 1.25;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-2);
  }
</style>
