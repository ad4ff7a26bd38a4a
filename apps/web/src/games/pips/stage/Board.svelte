<!--
  Two ranks that face each other: the dangers above, the characters below, and between them who
  threatens and who counters whom. It takes the height that it is given, and says more as that grows.
-->
<script lang="ts">
  import { byId, type PipsShown } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import type { StageProps } from '../../game.ts';
  import { pipControlsOf } from '../controls.svelte.ts';
  import { threatsInHand } from '../threats-in-hand.ts';
  import Dangers from './Dangers.svelte';
  import Links from './Links.svelte';
  import PhaseHeading from './PhaseHeading.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import { middleOf, overTheirTargets } from './standing.ts';
  import ThreatCard from './ThreatCard.svelte';
  import Words from './Words.svelte';

  const { moment, pips, table, portrait }: StageProps & { pips: PipsShown } = $props();
  const room = getRoom();

  const players = $derived(pips.players);
  const threats = $derived(overTheirTargets(pips));
  const idle = $derived(
    pips.dangers.filter(({ id }) => !threats.some(({ source }) => source === id)),
  );
  /** Dice or a debt have the stage, and the board makes room. */
  const aside = $derived(moment.kind !== 'scene');
  const asking = $derived(pips.phase === 'questions' && !aside);
  const judging = $derived(table && room.isGm && pips.phase === 'judgement');
  const acting = $derived(table ? byId(moment.up, room.character?.id) : undefined);
  const judged = $derived(table && pips.phase === 'judgement' ? room.character?.id : undefined);
  const inHand = $derived(acting ? threatsInHand(room, acting.id) : []);

  const marking = $derived(judging && pipControlsOf(room).selected !== null);
  $effect(() => {
    room.isMarking = marking;
    return () => (room.isMarking = false);
  });
</script>

<div class={['board', { aside, asking, judging, marking }]}>
  <div
    class={[
      'layout',
      { facing: threats.length > 0, endangered: idle.length > 0, countering: acting && !aside },
    ]}
    style:--threats={threats.length}
    style:--players={players.length}
  >
    <div class="half">
      <PhaseHeading {moment} {pips} {table} />
      <Dangers {pips} dangers={idle} {table} {portrait} />
      {#if threats.length > 0}
        <ul class="bare-list rank" aria-label="Threats">
          {#each threats as threat, index (threat.id)}
            <li style:--middle="{middleOf(index, threats)}%">
              <ThreatCard {pips} {threat} up={aside ? [] : moment.up} {table} {portrait} />
            </li>
          {/each}
        </ul>
      {/if}
    </div>
    <Links {pips} {threats} />
    <div class="half">
      {#if players.length > 0}
        <ol class="bare-list rank" aria-label="Turn order" data-must-fit>
          {#each players as player, index (player.who.id)}
            <li
              style:--middle="{middleOf(index, players)}%"
              aria-current={byId(moment.up, player.who.id) ? 'step' : undefined}
            >
              <PlayerCard {pips} {player} up={moment.up} {table} {portrait} />
            </li>
          {/each}
        </ol>
      {/if}
      <Words {pips} reader={acting?.id ?? judged} {inHand} {judging} />
    </div>
  </div>
</div>

<style>
  .board {
    flex: 1 1 0;
    width: 100%;
    min-height: 5em;
    container: board / size;
  }

  .aside {
    min-height: 0;
    max-height: 15em;
  }

  /* A call shortens its lines before the round behind it loses its ranks. */
  @container moment (height > 10.5em) {
    :global([data-moment='calls'] > :not([data-squeeze~='rise'])) .aside:not(.judging, .asking) {
      min-height: 4.75em;
    }
  }

  /* A debt waits on the GM for as long as they like, so the round must go on in sight. */
  @container moment (height > 13em) {
    :global([data-moment='debt']) .board:not(.judging) {
      min-height: 7em;
    }
  }

  @container moment (height > 20em) {
    :global([data-moment='debt']) .board:not(.judging) {
      min-height: 12.5em;
    }
  }

  /* The scene's description scrolls, down to a line, so that the dangers stay in sight. */
  .asking {
    min-height: clamp(3em, 100cqh - 3.6em, 10em);
  }

  /* Where not even that line fits beside them, it is left to the feed. */
  @container moment (height < 6em) {
    :global([data-moment='scene'][data-phase='questions'] .moment > article) {
      display: none;
    }
  }

  /* The GM's marks open between the ranks, which leave room for them. */
  .judging {
    --gap-for-buttons: calc(var(--target) + 6px);

    min-height: calc(3 * var(--target) + 6px);
  }

  .aside.judging {
    max-height: 18.5em;
  }

  /* Beside dice, that room is asked for only once a card is selected. */
  .aside.judging:not(.marking) {
    --gap-for-buttons: clamp(
      var(--least-gap, 0px),
      100cqh - 2 * var(--target),
      var(--target) + 6px
    );

    min-height: calc(2 * var(--target));
  }

  /* The next round waits for an open call, so its dice come before the cards. */
  :global([data-moment='calls'] > [data-squeeze~='cards']:not([data-squeeze~='past']))
    .aside.judging:not(.marking) {
    min-height: 0;
    max-height: 4em;
  }

  /* Where even the cards do not fit, they are left out whole. */
  :global([data-squeeze~='caption']) .board:not(.asking, .judging),
  :global([data-squeeze~='caption']) .aside.judging:not(.marking) {
    min-height: 0;
  }

  .layout {
    --reach: 2.5em;

    display: grid;
    grid-template: max-content minmax(min-content, var(--reach)) max-content / 100%;
    align-content: safe center;
    width: min(100%, max(var(--threats) * 16em, var(--players) * 11em, 26em));
    height: 100%;
    margin-inline: auto;
  }

  .facing {
    --reach: 6em;
  }

  /* Flatter arrows would run together, and no longer say who faces what. */
  @container moment (height > 13em) {
    .board {
      --least-gap: 1.3em;
    }
  }

  @container board (height >= 24em) {
    :global(section:not(.seated)) .facing {
      --least-gap: 3em;
    }
  }

  /* The Counter buttons hang into the gap between the ranks, and the arrows must show below them. */
  .facing.countering {
    --gap-for-buttons: min(2em, 22cqh);
  }

  /* The buttons say whose turn it is. */
  @container board (height < 11.5em) {
    .facing.countering :global(.phase) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  /* A rank that is stretched or flexed keeps its old height in Chromium when one of its cards grows. */
  .half {
    display: grid;
    grid-template-columns: 100%;
    place-items: start center;
    align-self: start;
  }

  /* On a low board, the dangers that have not acted stand beside the heading. */
  @container board (height < 21em) {
    .facing.endangered .half:first-child {
      grid-auto-flow: dense;
      grid-template-columns: 1fr max-content minmax(0, max-content) 1fr;
    }

    .facing.endangered .half:first-child > :global(*) {
      grid-column: 1 / -1;
    }

    .facing.endangered .half:first-child > :global(.phase) {
      grid-column: 2;
      max-width: calc(100cqw - 3em);
    }

    .facing.endangered .half:first-child > :global(.behind:not(.fills)) {
      grid-column: 3;
    }
  }

  /* Equal columns, so that the links know where each card stands without measuring it. */
  .rank {
    position: relative;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    width: 100%;
  }

  li {
    display: flex;
    justify-content: center;
    padding-inline: clamp(1px, 0.45cqw, 0.4em);
  }

  /* With no room for the ranks, the heading still says where the round stands. */
  @container board (height < 4.5em) {
    .board:not(.asking) .layout {
      grid-template-rows: max-content;
    }

    .board:not(.asking) .layout > :global(:not(:first-child)),
    .board:not(.asking) .half > :global(:not(.phase)) {
      display: none;
    }

    .board:not(.asking) .half > :global(.phase.plate) {
      position: static;
      width: auto;
      margin: 0;
      clip-path: none;
    }
  }

  @container board (height < 1.7em) {
    .board:not(.asking) .layout {
      display: none;
    }
  }

  /* Before the roll, the dangers are the news. The cast gives up its faces, and then its names. */
  @container board (height < 7em) {
    .asking .endangered ol :global(.player) {
      --portrait-size: 0px;
    }

    .asking .endangered ol :global(.face) {
      display: none;
    }
  }

  @container board (height < 4.5em) {
    .asking ol :global(.player) {
      --portrait-size: 0px;
    }

    .asking ol :global(.face) {
      display: none;
    }
  }

  @container board (height < 5em) {
    .asking .endangered ol {
      position: absolute;
      top: 0;
      clip-path: inset(50%);
    }
  }
</style>
