<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import PipRound from './PipRound.svelte';
  import StakesLine from './StakesLine.svelte';

  const room = getRoom();

  const { scene, tic, pips } = $derived(room.game);
  const landing = $derived(
    room.rolling.map(({ body }) => body).findLast((body) => body.kind === 'tic.stakes'),
  );
  const call = $derived(tic.calls.at(-1));
</script>

{#if scene || call || landing || room.view.safety.paused}
  <section class="plate stack" aria-label="Stakes">
    {#if scene?.title}<h1 class="typed">{scene.title}</h1>{/if}
    {#if room.view.safety.paused}<p class="paused">The game is paused</p>{/if}
    {#if pips.scene}<PipRound scene={pips.scene} />{/if}
    {#if landing}
      <StakesLine stakes={landing.stakes} results={landing.dice} tumbling />
    {:else if call}
      <StakesLine stakes={call.stakes} results={call.results} {call} />
    {:else if scene?.game === 'tic'}
      <StakesLine stakes={tic.stakes} results={[]} />
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: var(--space-2);
  }

  h1 {
    font-size: var(--text-lg);
  }

  .paused {
    color: var(--caution);
    font-weight: 600;
  }
</style>
