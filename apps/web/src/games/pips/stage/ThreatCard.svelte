<script lang="ts">
  import { byId, type Mention, type PipsShown, type ThreatShown } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Lazy from '../../../ui/Lazy.svelte';
  import type { StageProps } from '../../game.ts';
  import Card from './Card.svelte';
  import CounterButton from './CounterButton.svelte';
  import DangerFace from './DangerFace.svelte';
  import { stateOf, threatStanding } from './standing.ts';
  import Status from './Status.svelte';
  import Track from './Track.svelte';

  interface Props extends Pick<StageProps, 'table' | 'portrait'> {
    pips: PipsShown;
    threat: ThreatShown;
    up: Mention[];
  }

  const { pips, threat, up, table, portrait }: Props = $props();
  const room = getRoom();

  const me = $derived(table ? room.character?.id : undefined);
  const myTurn = $derived(byId(up, me));
  const judging = $derived(table && room.isGm && pips.phase === 'judgement');

  const danger = $derived(byId(pips.dangers, threat.source));
  const standing = $derived(threatStanding(pips, threat));
  const aim = $derived(threat.target && (threat.target.id === me ? 'you' : threat.target.name));
</script>

{#snippet marks()}
  {#if danger}
    <Lazy load={() => import('../desk/ThreatMarks.svelte')} props={{ threat, danger }} />
  {/if}
{/snippet}

<Card id={threat.id} rank="upper" select={judging ? `Judge ${threat.danger}` : null} {marks}>
  <div class={['plate', 'threat', stateOf(pips, threat), { myTurn }]}>
    <div class="title">
      {#if danger}<DangerFace {danger} {portrait} />{/if}
      <bdi class="display">{threat.danger}</bdi>
    </div>
    {#if aim}<span class="visually-hidden">at {aim}</span>{/if}
    {#if threat.text}<p class="typed words">{threat.text}</p>{/if}
    <div class="foot">
      {#if danger}<Track {danger} />{/if}
      {#if standing}<Status {standing} />{/if}
    </div>
  </div>
  {#if myTurn}<CounterButton {threat} character={myTurn.id} />{/if}
</Card>

<style>
  .threat {
    --portrait-size: clamp(1.5em, min(20cqw, 10cqh), 3em);
    --edge: var(--bad);

    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    gap: 0.15em;
    padding: clamp(0.2em, 2cqh, 0.55em) clamp(0.1em, 6cqw - 0.2em, 0.7em);
    border-color: var(--edge);
    background:
      linear-gradient(transparent, color-mix(in srgb, var(--edge) 14%, transparent)), var(--plate);
    text-align: center;
    animation: loom 300ms ease-out;
  }

  .myTurn {
    padding-bottom: 0.9em;
  }

  .lands {
    box-shadow:
      0 0 0 1px var(--bad),
      0 0 1.2em var(--red-die);
  }

  .blunted {
    --edge: var(--caution);
  }

  .countered {
    --edge: var(--good);
  }

  .stopped,
  .defeated {
    --edge: var(--line-strong);

    border-style: dashed;
    color: var(--text-soft);
  }

  .stopped :global(.face) {
    filter: grayscale(1);
  }

  .defeated {
    rotate: -3deg;
  }

  .defeated .display {
    text-decoration: line-through;
  }

  .title,
  .foot {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15em 0.5em;
    max-width: 100%;
  }

  .display,
  .words {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .display {
    font-size: clamp(0.6875rem, 13cqw, 1em);
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }

  .words {
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  @container card (width >= 9em) {
    .title {
      flex-direction: row;
      text-align: start;
    }

    .foot {
      flex-flow: row wrap;
      justify-content: center;
    }

    /* A long track narrows, and then takes a line of its own, before the verdict loses a letter. */
    .foot > :global(.track) {
      flex: 1 1 4.5em;
      min-width: 0;
      max-width: max-content;
    }
  }

  :global(section:not([data-squeeze~='lines'])) .words {
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  /* A TV has no feed to give the rest. */
  :global(section:not(.seated, [data-squeeze~='lines'])) .words {
    -webkit-line-clamp: none;
    line-clamp: none;
  }

  :global(section[data-squeeze~='words']:not(.seated)) .words {
    display: none;
  }

  @container board (width < 36em) or (height < 24em) {
    .words {
      display: none;
    }
  }

  @container card (width < 9em) {
    @container board (height < 22em) {
      .title > :global(.face) {
        display: none;
      }
    }
  }

  @container board (height < 13em) {
    .threat {
      --portrait-size: 1.6em;

      justify-content: center;
    }
  }

  @container board (height < 11em) {
    .foot {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @keyframes loom {
    from {
      opacity: 0;
      scale: 1.1;
    }
  }
</style>
