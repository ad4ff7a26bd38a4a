<script lang="ts">
  import {
    inOrder,
    nameOf,
    OUTCOME_NAMES,
    tellComparison,
    tellSetting,
    tellStep,
    type RecentRoll,
    type RollReport,
  } from '@open-stakes/rules';
  import Lazy from '../../../ui/Lazy.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import ChoiceLine from '../ChoiceLine.svelte';
  import { OUTCOME_COLORS } from '../look.ts';
  import RollFaces from '../RollFaces.svelte';
  import Figure from './Figure.svelte';

  interface Props {
    roll: RollReport;
    /** The roll as the room still keeps it, when the GM can rule on it. */
    recent?: RecentRoll;
    tumbling?: boolean;
  }

  const { roll, recent, tumbling = false }: Props = $props();
  const room = getRoom();

  const explanation = $derived([
    recent?.overruled ? 'By the GM’s ruling.' : tellComparison(roll),
    ...tellSetting(roll),
    ...roll.steps.map((step) => tellStep(step, roll.choice)),
  ]);
</script>

<div class="stack scene">
  <p class="line">
    <bdi>{nameOf(roll.who)}</bdi>
    <ChoiceLine choice={roll.choice} committed={roll.committed} />
  </p>
  <Figure>
    {#snippet dice()}
      <RollFaces {roll} size="calc(var(--figure-die, 6rem) * 0.85)" {tumbling} />
    {/snippet}
    <!-- The verdict holds its place while the die tumbles, so that nothing jumps. -->
    <p class={['display', 'outcome', { tumbling }]} style:color={OUTCOME_COLORS[roll.outcome]}>
      {OUTCOME_NAMES[roll.outcome]}
    </p>
  </Figure>
  <p class={['hint', 'typed', { tumbling }]}>{inOrder(explanation.join(' '))}</p>
  {#if recent && room.isGm}
    <Lazy load={() => import('../rulings/RollRulings.svelte')} props={{ roll: recent }} />
  {/if}
</div>

<style>
  .scene {
    align-items: center;
    gap: var(--space-2);
    max-width: min(100%, 44rem);
    text-align: center;
  }

  .line {
    font-size: calc(var(--figure-text, 1.5rem) * 0.9);
    line-height: 1.2;
  }

  bdi {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .outcome {
    font-size: calc(var(--figure-text, 1.5rem) * 1.2);
    font-weight: 650;
  }

  .hint {
    max-width: 36rem;
    text-wrap: balance;
  }

  .tumbling {
    visibility: hidden;
  }
</style>
