<script lang="ts">
  import {
    OUTCOME_NAMES,
    rollAsRuled,
    runTogether,
    tellComparison,
    tellingOf,
    tellRulings,
    tellSetting,
    tellStep,
    traitsOf,
    type FeedEntry,
  } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { settled } from '../../ui/settled.svelte.ts';
  import Time from '../../ui/Time.svelte';
  import EntryWords from '../../room/EntryWords.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import ChoiceLine from './ChoiceLine.svelte';
  import { colorOf, OUTCOME_COLORS } from './look.ts';
  import RollFaces from './RollFaces.svelte';
  import { rulingsIn } from './rulings/rulings-in.ts';
  import WaitingIntents from './WaitingIntents.svelte';

  const { entry }: { entry: FeedEntry } = $props();
  const body = $derived(entry.body);
  const { nameOf } = $derived(tellingOf(entry));
  const room = getRoom();

  const kept = settled(() => room.game.tic.rolls[entry.id]);
  const rulings = settled(() => rulingsIn(room.feed).get(entry.id));
  const recent = $derived(kept.current);

  function lookOf(die: number) {
    if (body.kind !== 'tic.roll-off') return { gold: true };
    const choice = body.choices?.[die];
    return choice ? { color: colorOf(choice) } : {};
  }
</script>

{#if body.kind === 'tic.roll'}
  {const roll = $derived(recent ?? rollAsRuled(body, rulings.current))}
  <p class="byline"><bdi>{nameOf(body.who)}</bdi> <Time at={entry.at} /></p>
  <p class="line">
    <ChoiceLine choice={body.choice} committed={body.committed} intent={body.intent} />
  </p>
  <div class="stack roll">
    <div class="beside">
      <RollFaces {roll} size="2rem" />
      <strong class="display" style:color={OUTCOME_COLORS[roll.outcome]}>
        {OUTCOME_NAMES[roll.outcome]}
        {#if roll.outcome !== body.outcome}<small>by ruling</small>{/if}
      </strong>
    </div>
    {#if body.result}<p class="display typed">{body.result}</p>{/if}
    <p class="workings typed">
      {runTogether([
        tellComparison(roll),
        ...tellRulings(roll),
        ...tellSetting(roll),
        ...roll.steps.map((step) => tellStep(step, body)),
      ])}
    </p>
    {#if recent && room.isGm}
      <Lazy load={() => import('./rulings/CardRulings.svelte')} props={{ roll: recent }} />
    {/if}
  </div>
{:else if body.kind === 'tic.committed'}
  <p class="byline"><bdi>{nameOf(body.who)}</bdi></p>
  <p class="line">
    <ChoiceLine choice={body.choice} committed />
  </p>
{:else if 'dice' in body}
  <div class={['dice', { one: body.dice.length === 1 }]}>
    {#each body.dice as die, index (index)}<Die {...die} {...lookOf(index)} size="2rem" />{/each}
  </div>
  <div class="stakes"><EntryWords {entry} /></div>
{:else}
  <EntryWords {entry} />
{/if}
{#if traitsOf(body).call && body.kind !== 'tic.roll'}<WaitingIntents entry={entry.id} />{/if}

<style>
  .roll {
    gap: var(--space-1);
  }

  .byline {
    font-size: var(--text-xs);
  }

  bdi {
    margin-inline-end: var(--space-1);
    font-weight: 600;
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }

  .line {
    margin-bottom: var(--space-1);
    font-size: 1.0625rem;
  }

  .beside {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .workings {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  .roll > :global(details > summary) {
    font-size: var(--text-xs);
  }

  @media (pointer: fine) {
    .roll > :global(details > summary) {
      min-height: 1.75rem;
    }
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  /* A single die stands in the feed's margin, as the face of the Stakes. */
  .one {
    position: absolute;
    margin-inline-start: calc(-1 * var(--gutter));
  }

  .stakes {
    display: grid;
    align-content: center;
    min-height: 2rem;
  }

  small {
    color: var(--text-soft);
    font: var(--text-xs) var(--font-plain);
    white-space: nowrap;
  }

  strong {
    font-size: 1.125rem;
    font-weight: 600;
  }
</style>
