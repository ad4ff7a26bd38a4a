<script lang="ts">
  import { inTurnOrder, pipPhaseOf, type PipScene } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Dangers from './Dangers.svelte';
  import Moment from './Moment.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import ThreatCard from './ThreatCard.svelte';

  const { scene }: { scene: PipScene } = $props();
  const room = getRoom();

  const phase = $derived(pipPhaseOf(room.view) ?? scene.phase);
  const round = $derived(scene.round);
  const troupe = $derived(inTurnOrder(room.view));
  const idle = $derived(
    scene.dangers.filter(({ id }) => !round?.threats.some(({ danger }) => danger === id)),
  );
  const marking = $derived(room.isGm && phase === 'judgement');
</script>

<div class="stack board">
  <Moment {scene} {phase} />
  <div class={['sides', { marking, both: scene.dangers.length > 0 }]}>
    {#if scene.dangers.length > 0}
      <div class="stack side">
        {#if round && round.threats.length > 0}
          <ul class="bare-list cards" aria-label="Threats">
            {#each round.threats as threat (threat.id)}
              <ThreatCard {scene} {round} {threat} judging={phase === 'judgement'} />
            {/each}
          </ul>
        {/if}
        <Dangers dangers={idle} prominent={!round || round.threats.length === 0} />
      </div>
    {/if}
    {#if troupe.length > 0}
      <ol class="bare-list cards" aria-label="Turn order">
        {#each troupe as character (character.id)}<PlayerCard {scene} {phase} {character} />{/each}
      </ol>
    {/if}
  </div>
</div>

<style>
  .board {
    gap: var(--space-2);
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

  .side {
    gap: var(--space-2);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    gap: 0.375rem;
  }

  .marking .cards {
    grid-template-columns: minmax(0, 1fr);
  }

  @container stage (width > 34rem) {
    .sides {
      grid-template-columns: minmax(0, 26rem);
      justify-content: center;
    }

    .both {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .cards {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
