<script lang="ts">
  import {
    CHOICE_NAMES,
    isolateNames,
    listOf,
    successesIn,
    tellDefeat,
    type Declaration,
  } from '@open-stakes/rules';
  import ChoiceLine from '../ChoiceLine.svelte';
  import { colorOf, percent } from '../look.ts';
  import type { Cast } from './cast.ts';

  interface Props {
    declaration: Declaration;
    cast: Cast;
    /** The size of the Stakes is not known yet, and so neither are the odds. */
    resisted: boolean;
    /** The Stakes show a number, which only the first in a clash faces. */
    rolled: boolean;
    /** Nothing else on the stage competes with it. */
    alone: boolean;
    /** Others face the same Stakes, so each is told in short. */
    among: boolean;
  }

  const { declaration, cast, resisted, rolled, alone, among }: Props = $props();

  const { attempt, intent, prospect } = $derived(declaration);
  const [lead, ...helpers] = $derived(declaration.party);

  const facts = $derived.by(() => {
    const { sides, against, odds } = prospect;
    const die = helpers.length > 0 ? `d${sides} + ${helpers.length}` : `d${sides}`;
    const target = attempt.chaos ? `the Stakes’ ${against.face} for Chaos` : against.face;
    const chance = `${percent(successesIn(odds), odds.outOf)} to succeed`;
    return [
      `${die} against ${target ?? (rolled ? 'new Stakes' : 'the Stakes')}`,
      !resisted && chance,
      among && attempt.committed && 'Total Commitment',
      helpers.length > 0 && `helped by ${listOf(helpers.map(({ name }) => name))}`,
      attempt.defeat && `aiming for ${tellDefeat(attempt.defeat)}`,
      attempt.heals && `healing ${CHOICE_NAMES[attempt.heals]}`,
      attempt.goesFirst && (attempt.wonRollOff ? 'won the roll-off' : 'goes first'),
    ].filter((fact) => typeof fact === 'string');
  });
</script>

<li class={{ alone, among }}>
  {#if lead && among}{@render cast.portrait(lead)}{/if}
  <div>
    <p class="line clamped">
      {#if !alone}<bdi>{lead?.name}</bdi>{/if}
      {#if among}
        <b class="display" style:color={colorOf(attempt.choice)}>{CHOICE_NAMES[attempt.choice]}</b>
        {#if helpers.length > 0}<span class="helpers">+{helpers.length}</span>{/if}
        {#if attempt.committed}<span class="committed">d20</span>{/if}
        <i class="display" dir="auto">{intent}</i>
      {:else}
        <ChoiceLine choice={attempt.choice} committed={attempt.committed} {intent} />
      {/if}
    </p>
    <p class="hint typed">{isolateNames(facts.join('\u00a0· '))}</p>
  </div>
</li>

<style>
  /* The last letter leans out of its box. */
  i {
    padding-inline-end: 0.1em;
  }

  li {
    --portrait-size: 1.7em;

    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    max-width: 100%;
    text-align: start;
    text-wrap: wrap;
  }

  div {
    min-width: 0;
  }

  .line {
    line-height: 1.2;
  }

  bdi,
  .helpers,
  .committed {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  /* A long name must not push the Choice out of sight. */
  bdi {
    display: inline-block;
    max-width: 38cqw;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }

  .hint {
    line-height: 1.3;
  }

  .among div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.7em;
  }

  /* On a short phone there is room for who chose what. Each player's hand has their own odds. */
  @container moment (width < 30rem) and (height < 11rem) {
    .among .hint {
      display: none;
    }
  }

  @container moment (width < 30rem) and (height < 19rem) {
    :global(.boarded) .among .hint {
      display: none;
    }

    .among .line {
      --lines: 1;
    }
  }

  @container moment (width < 30rem) and (height < 16rem) {
    .among > :global(.portrait) {
      display: none;
    }

    .among bdi {
      max-width: 20cqw;
    }
  }

  .alone {
    text-align: center;
    text-wrap: balance;
  }

  .alone .line {
    margin-bottom: 0.15em;
    font-size: var(--voice);
  }

  :global([data-squeeze~='lines']) .line {
    --lines: 1;
  }

  :global([data-squeeze~='lines']) .among .hint,
  :global([data-squeeze~='past']) .hint,
  :global([data-squeeze~='words']) .among i,
  :global([data-squeeze~='words']) .among > :global(.portrait) {
    display: none;
  }

  :global([data-squeeze~='lines']) li:not(.among) bdi {
    max-width: 26cqw;
  }

  :global([data-squeeze~='words']) .among bdi {
    max-width: 18cqw;
  }

  :global([data-squeeze~='names']) .among bdi {
    max-width: 11cqw;
  }

  :global([data-squeeze~='who']) .among bdi {
    display: none;
  }

  /* Under a result, with the keyboard up, one line is left for all the Choices. */
  @container moment (height < 6rem) {
    :global([data-squeeze~='details']:not([data-squeeze~='past']) .duel + .duel) bdi {
      display: none;
    }
  }

  :global([data-squeeze~='lines']) .hint {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
