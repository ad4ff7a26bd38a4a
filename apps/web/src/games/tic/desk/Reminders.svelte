<!-- What the rules have done, or can no longer do, that the GM should know of. -->
<script lang="ts">
  import { isolateNames, isGone, tellExpiry, type Expiry } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { rulingsNeedTheRoom } from '../../../room/crowding.ts';
  import { getRoom } from '../../../room/room.svelte.ts';

  const room = getRoom();
  const { tic, characters } = $derived(room.game);
  // The offer lasts until the scene's first roll.
  const isFresh = $derived(tic.calls.length === 0 && Object.keys(tic.rolls).length === 0);
  const lost = $derived(
    isFresh ? characters.filter((each) => each.tags.includes('lost') && !isGone(each)) : [],
  );

  /** The offer can stand for a while, so it says what ended. */
  function endingOf({ injuries }: Expiry): string {
    return injuries.some(({ lasts }) => lasts === 'scene')
      ? 'From the last scene'
      : 'From the last session';
  }
</script>

{#if tic.atCeiling}
  <div class="row">
    <p class="ceiling">The Stakes can rise no further. Land the threat, or change the scene.</p>
    {#if !rulingsNeedTheRoom(room)}
      <CommandButton small variant="quiet" command={{ type: 'tic.setStakes' }}>
        Carry on
      </CommandButton>
    {/if}
  </div>
{/if}
{#if tic.expired.length + lost.length > 0}<div class="stack carried">
    {#each lost as { id, name } (id)}
      <div class="row">
        <p class="hint"><bdi>{name}</bdi> is still lost.</p>
        <CommandButton
          small
          variant="quiet"
          command={{ type: 'cast.tag', character: id, tag: 'lost', on: false }}
        >
          <span>Bring <bdi>{name}</bdi> back</span>
        </CommandButton>
      </div>
    {/each}
    {#each tic.expired as expiry, place (expiry.character + expiry.choice)}
      {const { character, choice } = $derived(expiry)}
      <div class="row">
        <p class="hint typed">{endingOf(expiry)}: {isolateNames(tellExpiry(room.game, expiry))}.</p>
        {#if place === 0}
          <CommandButton small variant="quiet" command={{ type: 'tic.acceptExpiries' }}>
            {tic.expired.length === 1 ? 'Dismiss' : 'Dismiss all'}
          </CommandButton>
        {/if}
        <CommandButton
          small
          variant="quiet"
          command={{ type: 'tic.reverseExpiry', character, choice }}
        >
          Let it last
        </CommandButton>
      </div>
    {/each}
  </div>{/if}

<style>
  /* A game session can end with a line for every die. They scroll, so that the panel stays in view. */
  .carried {
    gap: var(--space-1);
    max-height: max(4.25rem, 100vh - 36rem);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  p {
    flex: 1 1 10rem;
  }

  @container dock (width < 30rem) {
    .carried .row {
      flex-wrap: nowrap;
      gap: 0;
    }

    .carried p,
    .carried :global(.button.small) {
      font-size: var(--text-xs);
      line-height: 1.25;
    }

    .carried :global(.button.small) {
      flex: 0 1 auto;
      padding-inline: var(--space-1);
    }
  }

  .ceiling {
    color: var(--caution);
    font-size: var(--text-sm);
    font-weight: 550;
  }
</style>
