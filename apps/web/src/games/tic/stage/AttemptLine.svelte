<script lang="ts">
  import {
    CHOICE_NAMES,
    inOrder,
    intentOfAttempt,
    listOf,
    successesIn,
    tellDefeat,
    type Declaration,
  } from '@open-stakes/rules';
  import ChoiceLine from '../ChoiceLine.svelte';
  import { percent } from '../look.ts';
  import type { Cast } from './cast.ts';

  interface Props {
    declaration: Declaration;
    cast: Cast;
    /** The size of the Stakes is not known yet, and so neither are the odds. */
    resisted: boolean;
    /** Nothing else on the stage competes with it. */
    alone: boolean;
  }

  const { declaration, cast, resisted, alone }: Props = $props();

  const { attempt, prospect } = $derived(declaration);
  const [lead, ...helpers] = $derived(declaration.party);

  const facts = $derived.by(() => {
    const { sides, against, odds } = prospect;
    const die = helpers.length > 0 ? `d${sides} + ${helpers.length}` : `d${sides}`;
    const target = attempt.chaos ? `the Stakes’ ${against.face} for Chaos` : against.face;
    const chance = `${percent(successesIn(odds), odds.outOf)} to succeed`;
    return [
      `${die} against ${target ?? 'the Stakes'}`,
      !resisted && chance,
      helpers.length > 0 && `helped by ${listOf(helpers.map(({ name }) => name))}`,
      attempt.defeat && `aiming for ${tellDefeat(attempt.defeat)}`,
      attempt.heals && `healing ${CHOICE_NAMES[attempt.heals]}`,
      attempt.goesFirst && 'goes first',
    ].filter((fact) => typeof fact === 'string');
  });
</script>

<li class={{ alone }}>
  {#if lead && !alone}{@render cast.portrait(lead)}{/if}
  <div>
    <p class="line">
      {#if !alone}<bdi>{lead?.name}</bdi>{/if}
      <ChoiceLine
        choice={attempt.choice}
        committed={attempt.committed}
        intent={intentOfAttempt(attempt)}
      />
    </p>
    <p class="hint typed">{inOrder(facts.join(' · '))}</p>
  </div>
</li>

<style>
  li {
    --portrait-size: 2.2em;

    display: flex;
    flex: 0 1 19em;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    text-align: start;
    text-wrap: wrap;
  }

  div {
    min-width: 0;
  }

  .line {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.2;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  bdi {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .hint {
    line-height: 1.3;
  }

  .alone {
    flex-basis: auto;
    text-align: center;
    text-wrap: balance;
  }

  .alone .line {
    margin-bottom: 0.15em;
    font-size: var(--voice);
  }
</style>
