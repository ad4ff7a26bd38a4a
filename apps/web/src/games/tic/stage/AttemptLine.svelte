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

  interface Props {
    declaration: Declaration;
    /** The size of the Stakes is not known yet, and so neither are the odds. */
    resisted: boolean;
    /** Nothing else on the stage competes with it. */
    alone: boolean;
  }

  const { declaration, resisted, alone }: Props = $props();

  const { attempt, prospect } = $derived(declaration);
  const [lead, ...helpers] = $derived(declaration.names);

  const facts = $derived.by(() => {
    const { sides, against, odds } = prospect;
    const die = helpers.length > 0 ? `d${sides} + ${helpers.length}` : `d${sides}`;
    const target = attempt.chaos ? `the Stakes’ ${against.face} for Chaos` : against.face;
    const chance = `${percent(successesIn(odds), odds.outOf)} to succeed`;
    return [
      `${die} against ${target ?? 'the Stakes'}`,
      !resisted && chance,
      helpers.length > 0 && `helped by ${listOf(helpers)}`,
      attempt.defeat && `aiming for ${tellDefeat(attempt.defeat)}`,
      attempt.heals && `healing ${CHOICE_NAMES[attempt.heals]}`,
      attempt.goesFirst && 'goes first',
    ].filter((fact) => typeof fact === 'string');
  });
</script>

<p class={{ alone }}>
  <bdi class="who">{lead}</bdi>
  <ChoiceLine
    choice={attempt.choice}
    committed={attempt.committed}
    intent={intentOfAttempt(attempt)}
    brief
  />
</p>
<p class="hint typed">{inOrder(facts.join(' · '))}</p>

<style>
  .who {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .alone {
    font-size: var(--figure-text);
    line-height: 1.2;
  }

  .alone .who {
    display: block;
    margin-block: var(--space-1);
  }
</style>
