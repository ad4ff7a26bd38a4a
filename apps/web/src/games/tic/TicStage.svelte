<script lang="ts">
  import type { RollShown } from '@open-stakes/rules';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import type { StageProps } from '../game.ts';
  import StagedCall from './stage/StagedCall.svelte';
  import StagedCommitment from './stage/StagedCommitment.svelte';
  import StagedRoll from './stage/StagedRoll.svelte';
  import StakesFigure from './stage/StakesFigure.svelte';

  const { moment, table }: StageProps = $props();
  const room = getRoom();

  const roll = $derived('roll' in moment ? moment.roll : null);
  const proposals = $derived(('proposals' in moment && moment.proposals) || []);
  const figures = $derived(
    (moment.kind === 'calls' ? moment.calls.length : 0) +
      (roll ? 1 : 0) +
      Math.min(proposals.length, 1),
  );
  const diceAreOut = $derived(['stakes', 'calls', 'roll'].includes(moment.kind));
</script>

{#snippet earlierRolls(rolls: RollShown[])}
  {#if rolls.length > 0}
    <Lazy load={() => import('./stage/EarlierRolls.svelte')} props={{ rolls }} />
  {/if}
{/snippet}

{#snippet declared()}
  {#if proposals.length > 0}
    <Lazy load={() => import('./stage/StagedProposals.svelte')} props={{ proposals }} />
  {/if}
{/snippet}

{#if diceAreOut || proposals.length > 0 || (moment.stakes && !moment.entrance && moment.kind !== 'debt')}
  <div class={['stack', 'plate', 'tic', { compact: figures > 1 || moment.pips }]}>
    {#if moment.kind !== 'calls'}{@render declared()}{/if}
    <!-- A roll keeps its place whatever joins it, so that nobody's typing under it is cut off. -->
    {#if roll}
      {#key roll.id}<StagedRoll {roll} tumbling={moment.kind === 'roll' && moment.tumbling} />{/key}
    {/if}
    {#if moment.kind === 'stakes'}
      {#key moment.id}
        <StakesFigure stakes={moment.stakes} tumbling={moment.tumbling}>
          <p class="display prompt">The die is cast…</p>
        </StakesFigure>
      {/key}
    {:else if moment.kind === 'roll'}
      {@render earlierRolls(moment.earlier)}
    {:else if moment.kind === 'calls'}
      {#each moment.calls as called (called.call.id)}
        <StakesFigure stakes={called.stakes}><StagedCall {called} /></StakesFigure>
      {/each}
      {@render declared()}
      {@render earlierRolls(moment.earlier)}
    {:else if moment.stakes && proposals.length === 0}
      <StakesFigure stakes={moment.stakes}>
        <p class="hint">
          {table && room.isGm
            ? 'When someone tries something that could go wrong, roll the Stakes.'
            : 'When something could go wrong, the GM rolls this die. It is the number to beat.'}
        </p>
      </StakesFigure>
    {/if}
  </div>
{/if}
<StagedCommitment />

<style>
  /* Each figure is a die with its words: under it when there is room, beside it when not. */
  .tic {
    --figure-flow: column;
    --figure-align: center;
    --figure-die: clamp(4rem, 24cqh, 9rem);
    --figure-text: clamp(1.25rem, 6cqh, 2.25rem);

    align-items: center;
    align-self: center;
  }

  .compact {
    --figure-flow: row;
    --figure-align: start;
    --figure-die: 3.5rem;
    --figure-text: var(--text-lg);
  }

  @container stage (height < 27rem) {
    .tic {
      --figure-flow: row;
      --figure-align: start;
    }
  }

  @container stage (width < 30rem) and (height < 27rem) {
    .tic {
      --figure-text: 1.125rem;
    }

    .tic:not(.compact) {
      --figure-die: clamp(3.5rem, 22cqh, 5rem);
    }
  }

  .prompt {
    color: var(--text-soft);
    font-size: var(--figure-text);
  }
</style>
