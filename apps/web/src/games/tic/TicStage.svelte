<script lang="ts">
  import {
    announcementOf,
    awaitedResister,
    isRolled,
    rollOnStage,
    rollsBeside,
    type FeedEntry,
  } from '@open-stakes/rules';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import StagedCall from './stage/StagedCall.svelte';
  import StagedCommitment from './stage/StagedCommitment.svelte';
  import StagedRoll from './stage/StagedRoll.svelte';
  import StakesFigure from './stage/StakesFigure.svelte';

  const room = getRoom();
  const { tic, scene } = $derived(room.game);

  const inTheAir = $derived(room.rolling.findLast(takesTheStage));
  const shownRoll = $derived(rollOnStage(room.game));
  const earlier = $derived(rollsBeside(room.game));
  const figures = $derived(tic.calls.length + (shownRoll ? 1 : 0));
  const compact = $derived(scene?.game === 'pips' || figures > 1);

  function takesTheStage({ body }: FeedEntry): boolean {
    return body.kind !== 'tic.roll-off' && body.kind.startsWith('tic.');
  }
</script>

{#if inTheAir || figures > 0 || scene?.game === 'tic'}
  <div class={['stack', 'tic', { compact }]}>
    {#if inTheAir?.body.kind === 'tic.roll'}
      {#key inTheAir.id}<StagedRoll roll={inTheAir.body} tumbling />{/key}
    {:else if inTheAir && 'dice' in inTheAir.body}
      {const body = $derived(inTheAir.body)}
      {#key inTheAir.id}
        <StakesFigure dice={body.dice} terms={body.kind === 'tic.stakes' ? body : null} tumbling>
          <p class="display prompt">The die is cast…</p>
        </StakesFigure>
      {/key}
    {:else}
      {#if shownRoll}<StagedRoll roll={shownRoll} recent={shownRoll} />{/if}
      {#each tic.calls as call (call.id)}
        {const terms = $derived(announcementOf(room.game, call))}
        <StakesFigure
          dice={isRolled(call) ? call.results : []}
          {terms}
          resisted={awaitedResister(room.game, call) !== undefined}
        >
          <StagedCall {call} />
        </StakesFigure>
      {/each}
      {#if earlier.length > 0}
        <Lazy load={() => import('./stage/EarlierRolls.svelte')} props={{ rolls: earlier }} />
      {/if}
      {#if figures === 0}
        <StakesFigure dice={[]} terms={{ ...tic, closed: [], healing: false }}>
          <p class="hint">
            {room.isGm
              ? 'When someone tries something that could go wrong, roll the Stakes.'
              : 'When something could go wrong, the GM rolls this die. It is the number to beat.'}
          </p>
        </StakesFigure>
      {/if}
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
