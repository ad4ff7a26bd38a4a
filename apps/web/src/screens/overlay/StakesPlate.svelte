<script lang="ts">
  import { inOrder } from '@open-stakes/rules';
  import ChoiceLine from '../../games/tic/ChoiceLine.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import PipRound from './PipRound.svelte';
  import StakesLine from './StakesLine.svelte';

  const room = getRoom();

  const moment = $derived(room.moment);
  const { scene, paused, pips, stalled, stakes } = $derived(moment);
  const proposals = $derived(('proposals' in moment && moment.proposals) || []);
</script>

{#if scene || stakes || paused || moment.kind === 'stakes' || proposals.length > 0}
  <section class="plate stack" aria-label="Stakes">
    {#if scene?.title}<h1 class="typed">{scene.title}</h1>{/if}
    {#if paused}<p class="paused">The game is paused</p>{/if}
    {#if pips}<PipRound {pips} />{/if}
    {#if stalled}<p class="typed">{inOrder(stalled)}.</p>{/if}
    {#if moment.kind === 'stakes'}
      <StakesLine stakes={moment.stakes} tumbling={moment.tumbling} />
    {:else if stakes}
      <StakesLine {stakes} called={moment.kind === 'calls' ? moment.calls.at(-1) : undefined} />
    {/if}
    {#each proposals as { character, name, choice, intent } (character)}
      <p><bdi>{name}</bdi>: <ChoiceLine {choice} {intent} brief /></p>
    {/each}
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
