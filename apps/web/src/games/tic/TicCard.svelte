<script lang="ts">
  import {
    OUTCOME_NAMES,
    rollAsRuled,
    tellComparison,
    tellingOf,
    tellRulings,
    tellSetting,
    tellStep,
    type FeedEntry,
  } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import DescribeButton from '../../room/purpose/DescribeButton.svelte';
  import EntryWords from '../../room/EntryWords.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import ChoiceLine from './ChoiceLine.svelte';
  import { colorOf, OUTCOME_COLORS } from './look.ts';
  import RollFaces from './RollFaces.svelte';
  import { rulingsIn } from './rulings/rulings-in.ts';

  const { entry }: { entry: FeedEntry } = $props();
  const body = $derived(entry.body);
  const { nameOf } = $derived(tellingOf(entry));
  const room = getRoom();

  const recent = $derived(room.game.tic.rolls[entry.id]);
</script>

<DescribeButton {entry} />
{#if body.kind === 'tic.roll'}
  {const roll = $derived(recent ?? rollAsRuled(body, rulingsIn(room.feed).get(entry.id)))}
  <p class="line">
    <bdi class="who">{nameOf(body.who)}</bdi>
    <ChoiceLine choice={body.choice} committed={body.committed} intent={body.intent} />
  </p>
  <div class="stack roll">
    <div class="beside">
      <RollFaces {roll} size="2.5rem" />
      <strong class="display" style:color={OUTCOME_COLORS[roll.outcome]}>
        {OUTCOME_NAMES[roll.outcome]}
        {#if roll.outcome !== body.outcome}<small>by ruling</small>{/if}
      </strong>
    </div>
    {#if body.result}<p class="typed">{body.result}</p>{/if}
    <p class="hint typed">
      {[
        tellComparison(roll),
        ...tellRulings(roll),
        ...tellSetting(roll),
        ...roll.steps.map((step) => tellStep(step, body.choice)),
      ].join(' ')}
    </p>
    {#if recent && room.isGm}
      <Lazy load={() => import('./rulings/CardRulings.svelte')} props={{ roll: recent }} />
    {/if}
  </div>
{:else if body.kind === 'tic.committed'}
  <p>
    <bdi class="who">{nameOf(body.who)}</bdi>
    <ChoiceLine choice={body.choice} committed />
  </p>
{:else if 'dice' in body}
  {const look = $derived(
    body.kind === 'tic.roll-off' ? { color: colorOf(body.choice) } : { gold: true },
  )}
  <div class={body.dice.length > 2 ? 'stack roll' : 'beside'}>
    <div class="row dice">
      {#each body.dice as die, index (index)}<Die {...die} {...look} />{/each}
    </div>
    <div class="words"><EntryWords {entry} /></div>
  </div>
{:else}
  <EntryWords {entry} />
{/if}

<style>
  .roll {
    gap: var(--space-2);
  }

  .line {
    margin-bottom: var(--space-2);
  }

  .who {
    display: block;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .beside {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .dice {
    flex: none;
    gap: var(--space-1);
  }

  .words {
    min-width: 0;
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
