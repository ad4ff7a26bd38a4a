<!-- A roll as a confrontation: the character and their die against the Stakes and the opponent. -->
<script lang="ts">
  import {
    byId,
    helpIn,
    isolateNames,
    runTogether,
    outcomeByDice,
    reversibleSteps,
    type RollShown,
  } from '@open-stakes/rules';
  import Lazy from '../../../ui/Lazy.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import ChoiceLine from '../ChoiceLine.svelte';
  import { colorOf } from '../look.ts';
  import type { Cast } from './cast.ts';
  import Duel from './Duel.svelte';
  import Name from './Name.svelte';
  import Opposition from './Opposition.svelte';
  import RolledDie from './RolledDie.svelte';
  import RollSteps from './RollSteps.svelte';
  import Side from './Side.svelte';
  import Verdict from './Verdict.svelte';

  const FATES = {
    extra: 'beaten',
    clean: 'beaten',
    cost: undefined,
    failure: 'prevails',
    fumble: 'prevails',
  } as const;

  interface Props {
    roll: RollShown;
    cast: Cast;
    table: boolean;
    tumbling: boolean;
    /** The story has moved on. */
    passed: boolean;
    slim: boolean;
    /** There is no room to say why it came out so. The feed does. */
    brief: boolean;
    small: boolean;
    /** A call or a declaration waits under it. */
    followed: boolean;
    /** It stays only for a sentence or a ruling that is being written on it. */
    outstays: boolean;
    onwriting: (isWriting: boolean) => void;
  }

  const {
    roll,
    cast,
    table,
    tumbling,
    passed,
    slim,
    brief,
    small,
    followed,
    outstays,
    onwriting,
  }: Props = $props();
  const room = getRoom();

  const { id, report, roller, intent, result, stakes } = $derived(roll);
  const { who, choice, committed, opponent } = $derived(report);
  const outcome = $derived(tumbling ? undefined : report.outcome);
  const isOverruled = $derived(report.outcome !== outcomeByDice(report));
  const party = $derived(helpIn(report) > 0 ? [who, ...report.helpers] : [who]);
  /** The explanation ends with the steps, which are drawn apart. */
  const reasons = $derived(
    roll.explanation.slice(0, roll.explanation.length - report.steps.length),
  );

  const rules = $derived(table && room.isGm);
  /** The roll as the room keeps it for rulings. It has none while the die tumbles. */
  const recent = $derived(rules ? room.game.tic.rolls[id] : undefined);
  const mayWrite = $derived(rules || (table && room.character?.id === who.id));
  const entry = $derived(mayWrite ? byId(room.feed, id) : undefined);
</script>

{#snippet caption()}<Name name={roller} />{/snippet}

{#snippet tools()}
  <div class={['tools', { followed }]}>
    {#if entry}
      <Lazy
        load={() => import('./RollWords.svelte')}
        props={{ entry, folded: slim && (passed || followed || small || !rules), onwriting }}
      />
    {/if}
    {#if recent}
      <p class="hint elsewhere">Consequences are in the feed.</p>
      <Lazy
        load={() => import('../rulings/RollRulings.svelte')}
        props={{ roll: recent, staged: true, hidden: outstays, onwriting }}
      />
    {/if}
  </div>
{/snippet}

<Duel
  tools={(entry || recent) && !room.isMarking ? tools : undefined}
  past={followed || room.isMarking}
  tint={colorOf(choice)}
  {outcome}
  grand={committed}
  ruled={rules}
  {slim}
  {small}
>
  {#snippet sides()}
    <Side
      {cast}
      people={slim ? [] : party}
      color={colorOf(choice)}
      caption={slim ? undefined : caption}
    >
      <RolledDie {report} {tumbling} />
    </Side>
    <Opposition {cast} {stakes} {opponent} {slim} fate={outcome && FATES[outcome]} />
  {/snippet}

  <p class={['line', 'clamped', { ruled: recent && !slim, terse: committed && (slim || recent) }]}>
    {#if slim}<bdi>{roller}</bdi>{/if}
    <ChoiceLine {choice} {committed} {intent} />
  </p>
  <Verdict outcome={report.outcome} {tumbling} byRuling={isOverruled} />
  {#if result && !rules}<p class={['display', 'typed', 'result', 'clamped', { tumbling }]}>
      {result}
    </p>{/if}
  {#if !passed}
    <div class={['why', { tumbling, ruled: recent }]}>
      <p class={['hint', 'typed', { 'visually-hidden': brief }]}>
        {isolateNames(runTogether(reasons))}
      </p>
      <RollSteps {roll} {brief} reversible={recent ? reversibleSteps(room.game.tic, recent) : []} />
    </div>
  {/if}
</Duel>

<style>
  .line,
  .result {
    line-height: 1.25;
  }

  .line {
    font-size: var(--voice);
  }

  /* A long name must not push the Choice out of sight. */
  bdi {
    display: inline-block;
    max-width: 26cqw;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .result {
    font-size: calc(var(--voice) * 0.9);
  }

  .why .hint {
    line-height: 1.25;
  }

  .tumbling {
    visibility: hidden;
  }

  /* The Stakes' die grows only once the roll has landed. */
  .tumbling :global(.to) {
    animation: none;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: var(--align, center);
    gap: 0.25em 0.5em;
    width: 100%;
    font-size: 1rem;
    text-wrap: wrap;
  }

  /* On a phone's strip, or above the rulings, a Total Commitment's line would end before its Choice. */
  @container moment (width < 30rem) {
    .terse :global(.opening) {
      display: none;
    }
  }

  /* Helpers' intents follow the roller's own. */
  @container moment ((width < 30rem) and (height > 24rem)) or (height > 40em) {
    .line {
      --lines: 3;
    }
  }

  @container moment (width < 30rem) and (height > 30rem) {
    .line:not(.ruled) {
      --lines: 4;
    }
  }

  /* On a small phone, the GM's rulings need the room. The feed has the rest. */
  @container stage (width < 30rem) and (height < 24rem) {
    .ruled .hint {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    .ruled :global(li.minor) {
      display: none;
    }

    .line.ruled {
      --lines: 1;
    }

    .tools :global(.button.small) {
      font-size: var(--text-xs);
    }
  }

  :global([data-squeeze~='lines']) .line,
  :global([data-squeeze~='lines']) .result {
    --lines: 1;
  }

  /* A TV or a replay has no feed to give the rest. */
  :global(section:not(.seated, [data-squeeze~='words']) .duel:not(.slim)) :is(.line, .result) {
    --lines: 3;
  }

  :global([data-squeeze~='lines']) .why .hint {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  :global([data-squeeze~='words']) .tools :global(bdi) {
    display: inline-block;
    max-width: 22cqw;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }

  :global([data-squeeze~='details']) .tools :global(.button.small) {
    padding-inline: var(--space-1);
    font-size: var(--text-xs);
  }

  /* The GM's rulings matter more than the steps, which the feed tells. */
  :global([data-squeeze~='details']) .why.ruled {
    display: none;
  }

  .elsewhere {
    flex: 1 1 0;
    font-size: var(--text-xs);
  }

  /* The gavel stays, and a line says where the rest are. */
  :global(section:not([data-squeeze~='rulings'])) .elsewhere,
  :global([data-squeeze~='rulings']) .tools :global([role='group'].row > :not(:last-child)) {
    display: none;
  }

  /* Over a call, there is room for that line alone. */
  :global([data-squeeze~='rulings']) .followed:not(:focus-within) > :global(:not(.elsewhere)) {
    display: none;
  }

  /* A phone's keyboard is up. The feed has the rulings too. */
  @container moment (height < 9rem) {
    :global([data-squeeze~='details']) .tools:not(:focus-within),
    :global([data-squeeze~='details']) .tools > :global(:focus-within ~ *) {
      display: none;
    }
  }
</style>
