<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import type { OverlayPart } from '../../features/audience/overlay-parts.ts';
  import CharacterSummary from '../../features/audience/CharacterSummary.svelte';
  import { playedCharacters } from '../../features/audience/players.ts';
  import DebtMoment from '../../features/ledger/DebtMoment.svelte';
  import Entrance from '../../features/stage/Entrance.svelte';
  import DiceWarning from '../../features/verification/DiceWarning.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Captions from './Captions.svelte';
  import LatestRoll from './LatestRoll.svelte';
  import StakesPlate from './StakesPlate.svelte';

  const { parts }: { parts: readonly OverlayPart[] } = $props();
  const room = getRoom();
</script>

<div class="frame">
  <div class="notices stack">
    <DiceWarning unattended />
    {#if room.connection.status !== 'online'}
      <p class="plate" role="status">Reconnecting…</p>
    {/if}
  </div>

  <div class="side">
    {#if parts.includes('cast')}
      <ul class="bare-list" aria-label="Cast">
        {#each playedCharacters(room.view) as character (character.id)}
          <CharacterSummary {character} />
        {/each}
      </ul>
    {/if}
    {#if parts.includes('stakes')}<StakesPlate />{/if}
  </div>

  <div class="middle">
    {#if parts.includes('stakes') && room.moment.kind === 'previously'}
      <div class="plate previously">
        <Lazy
          load={() => import('../../features/previously/Showing.svelte')}
          props={{ showing: room.moment.showing }}
        />
      </div>
    {:else if parts.includes('stakes')}
      {#if room.moment.entrance}
        <Entrance entrance={room.moment.entrance} compact />
      {/if}
      {#if room.moment.kind === 'debt'}<DebtMoment shown={room.moment} table={false} />{/if}
      <LatestRoll />
    {/if}
  </div>

  <div class="side">
    {#if parts.includes('feed')}<Captions />{/if}
  </div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 19rem) minmax(0, 1fr) minmax(0, 19rem);
    gap: var(--space-4);
    height: 100%;
  }

  .notices {
    position: absolute;
    top: var(--space-5);
    right: var(--space-5);
    align-items: end;
    max-width: 50%;
  }

  .side,
  .middle {
    display: flex;
    flex-direction: column;
    justify-content: end;
    gap: var(--space-3);
  }

  .middle {
    --debt-size: 1rem;

    align-items: center;
  }

  .frame .middle .previously {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    height: min(24rem, 100%);
    padding: 0;
    overflow: hidden;
  }

  /* A large cast flows into a second column, and never under the Stakes. */
  ul {
    display: flex;
    flex: 1;
    flex-flow: column wrap;
    align-content: start;
    gap: var(--space-2);
    min-height: 0;
  }

  ul > :global(li) {
    width: 14rem;
  }
</style>
