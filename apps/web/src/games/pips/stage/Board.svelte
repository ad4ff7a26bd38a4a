<script lang="ts">
  import { inTurnOrder, type PipScene } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Dangers from './Dangers.svelte';
  import PhaseHeading from './PhaseHeading.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import ThreatCard from './ThreatCard.svelte';

  const { scene }: { scene: PipScene } = $props();
  const room = getRoom();

  const phase = $derived(room.moment.pips?.phase ?? scene.phase);
  const round = $derived(scene.round);
  const troupe = $derived(inTurnOrder(room.view));
  const idle = $derived(
    scene.dangers.filter(({ id }) => !round?.threats.some(({ danger }) => danger === id)),
  );
  const threatened = $derived(round !== null && round.threats.length > 0);
  const marking = $derived(room.isGm && phase === 'judgement');
</script>

<div class="stack board">
  <PhaseHeading {scene} {phase} />
  <div class={['sides', { marking, both: scene.dangers.length > 0, threatened }]}>
    {#if round && threatened}
      <ul class="bare-list cards" aria-label="Threats">
        {#each round.threats as threat (threat.id)}
          <ThreatCard {scene} {round} {threat} judging={phase === 'judgement'} />
        {/each}
      </ul>
    {:else}
      <Dangers dangers={idle} prominent />
    {/if}
    {#if troupe.length > 0}
      <ol class="bare-list cards" aria-label="Turn order">
        {#each troupe as character (character.id)}<PlayerCard {scene} {phase} {character} />{/each}
      </ol>
    {/if}
    {#if threatened}<Dangers dangers={idle} />{/if}
  </div>
</div>

<style>
  .board {
    gap: clamp(var(--space-1), 6cqh - 1rem, var(--space-5));
    width: 100%;
    max-width: 56rem;
    margin-inline: auto;
  }

  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-2) var(--space-4);
  }

  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  .cards > :global(li) {
    flex: 1 1 auto;
    min-width: 0;
  }

  .marking .cards > :global(li) {
    flex-basis: 100%;
  }

  @container stage (width > 34rem) {
    .sides {
      grid-template-columns: minmax(0, 26rem);
      justify-content: center;
    }

    .both {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .threatened {
      grid-template-rows: auto 1fr;
    }

    .threatened ol {
      grid-row: span 2;
    }

    .cards > :global(li) {
      flex-basis: 100%;
    }
  }
</style>
