<script lang="ts">
  import { CHOICE_NAMES, helpIn, OUTCOME_NAMES, type RollShown } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import ChoiceLine from '../../games/tic/ChoiceLine.svelte';
  import { colorOf, OUTCOME_COLORS } from '../../games/tic/look.ts';

  const { roll, tumbling }: { roll: RollShown; tumbling: boolean } = $props();

  const { choice, committed, dice, against, outcome } = $derived(roll.report);
  const help = $derived(helpIn(roll.report));
</script>

<div>
  <p class="who"><bdi>{roll.roller}</bdi></p>
  <p class={['line', { committed }]}>
    <ChoiceLine {choice} {committed} intent={roll.intent} brief />
  </p>
</div>
<div class="duel">
  <figure>
    <Die {...dice[0]} color={colorOf(choice)} size={committed ? '5.5em' : '4.5em'} {tumbling} />
    <figcaption>
      {CHOICE_NAMES[choice]} d{dice[0].sides}{help > 0 ? ` + ${help}` : ''}
    </figcaption>
  </figure>
  <span class="display against">against</span>
  <figure>
    <Die {...against} gold size="4.5em" />
    <figcaption>Stakes d{against.sides}</figcaption>
  </figure>
</div>
<p class={['outcome display', { tumbling }]} style:color={OUTCOME_COLORS[outcome]}>
  {OUTCOME_NAMES[outcome]}
</p>
{#if roll.result}<p class={['typed result', { tumbling }]}>{roll.result}</p>{/if}

<style>
  .who {
    font-weight: 600;
  }

  .line {
    font-size: 1.5em;
    line-height: 1.2;
    text-wrap: balance;
  }

  .committed {
    font-weight: 700;
    text-shadow: 0 0 1em color-mix(in srgb, currentColor 55%, transparent);
  }

  .duel {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: end;
    gap: 1em;
  }

  .against {
    align-self: center;
    padding-bottom: 1.4em;
    color: var(--text-soft);
  }

  figcaption {
    margin-top: 0.2em;
    color: var(--text-soft);
    font-size: 0.85em;
  }

  .outcome {
    font-size: 1.8em;
    font-weight: 650;
    text-wrap: balance;
  }

  .result {
    display: -webkit-box;
    max-width: min(36em, 100%);
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .tumbling {
    visibility: hidden;
  }
</style>
