<!-- The dangers that have not acted. They stand back in a line once another threatens. -->
<script lang="ts">
  import type { Danger, PipsShown } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Lazy from '../../../ui/Lazy.svelte';
  import type { StageProps } from '../../game.ts';
  import DangerFace from './DangerFace.svelte';
  import { wordsOf } from './standing.ts';
  import Track from './Track.svelte';

  /** More than these would not fit as cards. */
  const MOST_CARDS = 6;

  interface Props extends Pick<StageProps, 'table' | 'portrait'> {
    pips: PipsShown;
    dangers: Danger[];
  }

  const { pips, dangers, table, portrait }: Props = $props();
  const room = getRoom();

  const behind = $derived(pips.threats.length > 0);
  const cards = $derived(!behind && dangers.length <= MOST_CARDS);
  const judging = $derived(table && room.isGm && pips.phase === 'judgement');
  const mayFill = ({ progress, defeated }: Danger) => judging && !!progress && !defeated;
  const fills = $derived(dangers.some(mayFill));
  const asking = $derived(pips.phase === 'questions');
  const haggling = $derived(pips.players.some(wordsOf));
</script>

{#if dangers.length > 0}
  <ul
    class={[
      'bare-list',
      cards ? 'cards' : 'plate line',
      { behind, judging, fills, asking, haggling },
    ]}
    aria-label="Dangers"
  >
    {#each dangers as danger (danger.id)}
      <li class={{ plate: cards, defeated: danger.defeated, fills: mayFill(danger) }}>
        <DangerFace {danger} {portrait} />
        <bdi class="display">{danger.name}</bdi>
        <Track {danger} />
        {#if danger.defeated}
          <span class="visually-hidden">, defeated</span>
        {:else if mayFill(danger)}
          <Lazy load={() => import('../desk/FillButton.svelte')} props={{ danger }} />
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    justify-content: center;
    max-width: 100%;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em 0.4em;
    min-width: 0;
  }

  .defeated bdi {
    color: var(--text-soft);
    text-decoration: line-through;
  }

  .line {
    --portrait-size: 1.2em;

    flex-wrap: wrap;
    gap: 0 1em;
    margin-bottom: 0.4em;
    padding: 0.2em 0.8em;
    font-size: var(--text-xs);
  }

  .cards {
    --portrait-size: clamp(1.3em, min(13cqh, 7cqw), 3.4em);

    gap: clamp(2px, 0.9cqw, 0.8em);
    width: 100cqw;
    max-width: none;
  }

  .cards li {
    flex: 0 1 11em;
    flex-direction: column;
    padding: clamp(0.2em, 2cqh, 0.6em) 0.2em;
    text-align: center;
  }

  .cards bdi {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    font-size: clamp(0.6875rem, 2.2cqw, 1.05em);
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  /* A low board has one line for them, or for the tracks that its GM can fill. Adjust has those too. */
  @container board (height < 21em) {
    .behind:not(.fills) {
      display: block;
      max-width: calc(100% - 0.4em);
      margin: 0.1em 0 0 0.4em;
      padding: 0.1em 0.5em;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .behind:not(.fills) li {
      display: inline;
    }

    .behind:not(.fills) li + li {
      margin-inline-start: 0.6em;
    }

    .behind:not(.fills) :global(.face) {
      display: inline-grid;
      vertical-align: text-bottom;
    }

    .behind.fills {
      margin-bottom: 0.15em;
      padding-block: 0;
    }

    .behind.fills li:not(.fills) {
      display: none;
    }
  }

  /* The GM's marks have taken the heading's row. */
  @container board (height < 14em) {
    ul.behind.judging {
      display: none;
    }
  }

  @container board (height < 17em) {
    .behind.fills,
    .cards :global(.face) {
      display: none;
    }

    .cards bdi {
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  /* The words of an offer stand under the characters, and need the room. */
  @container board (height < 24em) {
    .cards.haggling :global(.face) {
      display: none;
    }

    .haggling bdi {
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  @container board (12.5em <= height < 14.5em) {
    .haggling:not(.behind) {
      display: none;
    }
  }

  /* Until the roll is called, the characters have no dice to make room for. */
  @container board (height < 11.5em) {
    ul:not(.asking),
    ul.behind:not(.fills) {
      display: none;
    }
  }

  /* Beside dice, the board is given no room for them. */
  @container board (height < 7em) {
    :global(.board.aside) .asking {
      display: none;
    }
  }
</style>
