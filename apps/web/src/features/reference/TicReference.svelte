<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    OUTCOME_NAMES,
    OUTCOMES,
    type Choice,
    type Outcome,
  } from '@open-stakes/rules';
  import ChoiceIcon from '../../games/tic/ChoiceIcon.svelte';
  import { CHOICE_MEANINGS, colorOf, OUTCOME_COLORS } from '../../games/tic/look.ts';
  import Section from './Section.svelte';
  import { TIC_RULES } from './tic-rules.ts';

  const TESTS: Record<Outcome, string> = {
    extra: 'You beat the Stakes with your die’s top face.',
    clean: 'You beat the Stakes, and get what you were after.',
    cost: 'You tie. You get it, and the GM adds a price.',
    failure: 'You fall short. It does not work, and the Stakes rise.',
    fumble: 'You roll a 1, whatever the Stakes show. You fail, and your Choice turns on you.',
  };

  const TWISTS: Record<Choice, string> = {
    violence: 'A tie may cost an injury or a witness. A fumble hits a friend.',
    words: 'A tie may cost a promise. A fumble ties you to a lie.',
    patience: 'A tie may let events move on. A fumble freezes you.',
    chaos: 'A tie may cause collateral damage. A fumble lands it on you.',
    absence: 'A tie may leave something or someone behind. A fumble strands you.',
  };
</script>

<Section title="A roll">
  <p>
    Say what you do. If it could go wrong, the GM rolls the Stakes in the open. You pick one of your
    five Choices and roll its die against that number.
  </p>
  <dl>
    {#each OUTCOMES as outcome (outcome)}
      <dt style:color={OUTCOME_COLORS[outcome]}>{OUTCOME_NAMES[outcome]}</dt>
      <dd>{TESTS[outcome]}</dd>
    {/each}
  </dl>
</Section>

<Section title="The five Choices">
  <p>
    You have one each of d4, d6, d8, d10 and d12, and can swap them until you first roll one or
    injure one.
  </p>
  <dl>
    {#each CHOICES as choice (choice)}
      <dt style:color={colorOf(choice)}><ChoiceIcon {choice} /> {CHOICE_NAMES[choice]}</dt>
      <dd>{CHOICE_MEANINGS[choice]}. <span class="hint">{TWISTS[choice]}</span></dd>
    {/each}
  </dl>
</Section>

{#each TIC_RULES as chapter (chapter.title)}<Section {...chapter} />{/each}

<p class="hint">
  These are the rules of <cite>TIC (Today I Choose)</cite>, in our own words. A ruling is our
  decision where the game is silent or unclear, and an option is a setting of the table.
</p>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(6.5rem, 1fr) 3fr;
    gap: var(--space-2) var(--space-3);
  }

  dt {
    font-family: var(--font-display);
    font-weight: 600;
  }
</style>
