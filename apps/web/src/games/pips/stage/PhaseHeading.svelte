<script lang="ts">
  import {
    coinSideOf,
    hasChoiceToRoll,
    isolateNames,
    type Moment,
    type PipsShown,
  } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Coin from '../Coin.svelte';
  import { isOut } from './standing.ts';

  const { moment, pips, table }: { moment: Moment; pips: PipsShown; table: boolean } = $props();
  const room = getRoom();

  const { phase, round, coin, players } = $derived(pips);

  function whoseTurn(): string {
    const [first, ...others] = moment.up;
    if (!first || others.length > 0) return 'The players act';
    if (!table || first.id !== room.character?.id) return `${first.name}'s turn`;
    return hasChoiceToRoll(room.game, first.id) ? 'Your turn, after the roll' : 'Your turn';
  }

  const headline = $derived.by(() => {
    switch (phase) {
      case 'questions':
        return 'Any questions?';
      case 'rolling':
        return pips.invitedAgain ? 'The devil asks once more' : 'Roll, then deduct or bargain';
      case 'dangers':
        return 'The dangers act';
      case 'players':
        return whoseTurn();
      case 'judgement': {
        const goesOn = players.some((player) => !isOut(player) && player.pips?.length);
        return goesOn ? 'Judgement' : 'The last Judgement';
      }
    }
  });
  const marking = $derived(table && room.isGm && phase === 'judgement');
  const fills = $derived(marking && pips.dangers.some(({ progress }) => progress));
</script>

<div class={['plate', 'phase', { marking, fills }]}>
  {#if round}<span class="eyebrow">Round {round}</span>{/if}
  <p class="display">{isolateNames(headline)}</p>
  {#if table && room.isGm && phase === 'dangers' && pips.dangers.length > 0}
    <span class="eyebrow">{pips.threats.length} of {pips.dangerLevel}</span>
  {/if}
  {#if coin}
    {#key coin.id}<Coin dice={coin.dice} tumbling={coin.tumbling} size="1.5em" />{/key}
    <span class={['eyebrow', { tumbling: coin.tumbling }]} aria-hidden="true">
      {coinSideOf(coin.dice)}
    </span>
  {/if}
</div>
{#if moment.stalled}<div class="plate hint typed stalled">
    <p class="clamped">{isolateNames(moment.stalled)}.</p>
  </div>{/if}

<style>
  .phase {
    display: flex;
    align-items: center;
    gap: 0.7em;
    max-width: 100%;
    margin-bottom: clamp(0.25em, 5cqh - 0.5em, 1em);
    padding: 0.1em 1em;
    border-radius: var(--radius-round);
    white-space: nowrap;
  }

  .display {
    overflow: hidden;
    font-size: clamp(1em, min(6.5cqh, 5cqw), 1.6em);
    font-style: italic;
    font-weight: 500;
    line-height: 1.3;
    text-overflow: ellipsis;
  }

  .tumbling {
    visibility: hidden;
  }

  .stalled {
    margin-bottom: 0.25em;
    padding-block: 0.1em;
    text-align: center;
  }

  @container board (height < 8.5em) {
    .phase,
    .stalled {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  /* The tracks that the GM can fill take its place. */
  @container board (height < 21em) {
    .fills {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @container board (height < 14em) {
    .marking {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
