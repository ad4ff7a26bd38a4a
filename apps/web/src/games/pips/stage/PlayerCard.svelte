<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import {
    byId,
    isAction,
    totalPips,
    type Mention,
    type PipPlayerShown,
    type PipsShown,
  } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Lazy from '../../../ui/Lazy.svelte';
  import type { StageProps } from '../../game.ts';
  import { isAway } from '../cast.ts';
  import PipCount from '../PipCount.svelte';
  import RolledDice from '../RolledDice.svelte';
  import Card from './Card.svelte';
  import { isOut, playerStanding, wordsOf } from './standing.ts';
  import Status from './Status.svelte';

  interface Props extends Pick<StageProps, 'table' | 'portrait'> {
    pips: PipsShown;
    player: PipPlayerShown;
    up: Mention[];
  }

  const { pips, player, up, table, portrait }: Props = $props();
  const room = getRoom();

  const { who, turn } = $derived(player);
  const isUp = $derived(byId(up, who.id) !== undefined);
  const out = $derived(isOut(player));
  const spent = $derived(player.pips?.length === 0 && !turn);
  const facing = $derived(pips.threats.length > 0);
  const words = $derived(wordsOf(player));
  const standing = $derived(playerStanding(pips, player));

  const judged = $derived(pips.phase === 'judgement' && turn && isAction(turn) ? turn : null);
  const select = $derived.by(() => {
    if (!table || !room.isGm || pips.phase === 'questions') return null;
    if (judged) return `Judge ${who.name}`;
    const awaited = (!player.pips && !out) || (isUp && up.length > 1);
    return awaited ? `Attend to ${who.name}` : null;
  });
</script>

{#snippet marks()}
  {#if judged}
    <Lazy load={() => import('../desk/ActionMarks.svelte')} props={{ turn: judged, who }} />
  {/if}
{/snippet}

<Card id={who.id} rank="lower" {select} marks={judged ? marks : undefined}>
  <div class={['player', { up: isUp, out: out || spent, facing, marked: turn?.mark }]}>
    <div class="face">
      {@render portrait(who)}
      {#if player.pips}
        <strong class="display left" data-pips={totalPips(player.pips)} aria-hidden="true"></strong>
      {/if}
      {#if table && isAway(room, who.id)}
        <span class="away" title="Away">
          <WifiOff size="0.8em" aria-hidden="true" /><span class="visually-hidden">Away</span>
        </span>
      {/if}
    </div>
    <div class="plate about">
      <bdi class="display name">{who.name}</bdi>
      {#if player.pips}
        <span class="pips"><PipCount pips={player.pips} size="1.3em" /></span>
      {:else if pips.phase !== 'questions' && !out}
        <RolledDice roll={player.roll} tumbling={player.tumbling} size="min(1.7em, 28cqw)" />
      {/if}
      {#if standing}<Status {standing} />{/if}
      {#if words}<p class="typed words">{words}</p>{/if}
    </div>
  </div>
</Card>

<style>
  .player {
    --portrait-size: clamp(2em, min(17cqh, 72cqw), 4.6em);

    display: flex;
    flex-direction: column;
    align-items: center;
  }

  .face {
    position: relative;
    display: flex;
    border-radius: var(--radius-round);
    box-shadow: 0 0 0 0.12em var(--plate);
  }

  .up .face {
    box-shadow:
      0 0 0 0.18em var(--gold-fill),
      0 0 1.2em 0.2em var(--gold-fill);
  }

  .out .face {
    filter: grayscale(1) brightness(0.8);
  }

  .left,
  .away {
    position: absolute;
    top: 0;
    display: grid;
    place-items: center;
    min-width: 1.3em;
    height: 1.3em;
    border: 1px solid var(--line-strong);
  }

  .left {
    left: 72%;
    font-size: clamp(0.6875rem, var(--portrait-size) * 0.34, 1.1em);
    border-radius: 0.3em;
    background: var(--white-die);
    color: var(--white-die-ink);
    line-height: 1;
  }

  .left::before {
    content: attr(data-pips);
  }

  .away {
    left: -0.4em;
    border-radius: var(--radius-round);
    background: var(--raised);
  }

  .about {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: start center;
    align-items: center;
    gap: 0.12em 0.5em;
    width: 100%;
    margin-top: calc(var(--portrait-size) / -3);
    padding: calc(var(--portrait-size) / 3 + 0.2em) clamp(0px, 6cqw - 0.25em, 0.5em) 0.3em;
    text-align: center;
  }

  .up .about {
    border-color: var(--gold);
  }

  .out .about {
    border-style: dashed;
    color: var(--text-soft);
  }

  .name,
  .words {
    display: -webkit-box;
    width: 100%;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .name {
    font-size: clamp(0.6875rem, 14cqw, 1em);
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }

  .words {
    font-size: var(--text-xs);
    font-style: italic;
    line-height: 1.25;
  }

  /* Pips are shown once: as a number on the portrait, or as dice where there is room. */
  .pips {
    position: absolute;
    display: flex;
    clip-path: inset(50%);
  }

  @container board (height >= 20em) {
    @container card (width >= 5.5em) {
      .pips {
        position: static;
        clip-path: none;
      }

      .left {
        display: none;
      }
    }

    /* Side by side, "4" and "Counters" would read as four counters. */
    @container card (width >= 9em) {
      .pips + :global(.status:not(.long)) {
        padding-inline-start: 0.6em;
        border-inline-start: 1px solid var(--line-strong);
      }

      .pips + :global(.long) {
        flex-basis: 100%;
      }
    }
  }

  /* A TV has no feed to give the rest. Where not all fit whole, the latest stand under the cards. */
  :global(section:not(.seated)) .words {
    -webkit-line-clamp: none;
    line-clamp: none;
  }

  :global(section[data-squeeze~='lines']:not(.seated)) .words {
    display: none;
  }

  @container board (width < 36em) or (height < 24em) {
    .words {
      display: none;
    }
  }

  @container board (height < 19em) {
    .name {
      display: block;
      white-space: nowrap;
    }
  }

  /* Once threats are up, a low board keeps its height for them, and for verdicts. */
  @container board (height < 12em) {
    .facing:not(.marked) .about > :global(.status) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  /* A crowded stage keeps the faces, and gives up first how each stands and then their names. */
  :global([data-squeeze~='rulings']) .about > :global(.status),
  :global([data-squeeze~='past']) .about {
    position: absolute;
    clip-path: inset(50%);
  }

  @container board (height < 8.5em) {
    .facing .about,
    .about > :global(.status) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
