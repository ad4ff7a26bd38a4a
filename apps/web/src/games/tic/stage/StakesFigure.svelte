<script lang="ts">
  import {
    CHOICE_NAMES,
    DIE_SIZES,
    openChoices,
    STAKES_NAMES,
    stakesDieFor,
    type StakesShown,
  } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Die from '../../../ui/dice/Die.svelte';
  import ChoiceIcon from '../ChoiceIcon.svelte';
  import Figure from './Figure.svelte';

  interface Props {
    stakes: StakesShown;
    tumbling?: boolean;
    children: Snippet;
  }

  const { stakes, tumbling = false, children }: Props = $props();
  const { dice: rolled, resisted, healing } = $derived(stakes);

  const shown = $derived(
    DIE_SIZES.map((sides) => ({
      sides,
      face: rolled.find((die) => die.sides === sides)?.face ?? null,
      choices: openChoices(stakes).filter((each) => stakesDieFor(stakes, each) === sides),
    })).filter(({ face, choices }) => face !== null || choices.length > 0),
  );
  const only = $derived(shown.length === 1 ? shown[0] : undefined);
  const sizes = $derived.by(() => {
    if (resisted) return '· the die that resists';
    if (only) return `d${only.sides} · ${STAKES_NAMES[only.sides]}`;
    return shown.map(({ sides }) => `d${sides}`).join(' · ');
  });
</script>

<Figure>
  {#snippet dice()}
    <div class="dice">
      {#each shown as { sides, face, choices } (sides)}
        <div class={['die', { lit: face !== null }]}>
          <Die
            {sides}
            {face}
            symbol={face === null ? '?' : undefined}
            label={resisted ? 'An unknown die' : undefined}
            {tumbling}
            gold
            size={only ? 'var(--figure-die)' : 'calc(var(--figure-die) * 0.75)'}
          />
          {#if !only}
            {const names = $derived(choices.map((choice) => CHOICE_NAMES[choice]).join(', '))}
            <span class="faced-by" role="img" aria-label="for {names}" title={names}>
              {#each choices as choice (choice)}<ChoiceIcon {choice} size={14} />{/each}
            </span>
          {/if}
        </div>
      {/each}
    </div>
  {/snippet}
  <p class="eyebrow">
    {healing ? 'Healing Stakes' : 'Stakes'}
    <span>{sizes}</span>
  </p>
  {@render children()}
</Figure>

<style>
  /* Beside a long clash, the number to beat stays in sight. */
  .dice {
    position: sticky;
    inset-block: 0;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    max-width: 45cqw;
  }

  .die {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: var(--space-1);
  }

  .lit > :global(svg) {
    filter: drop-shadow(0 0 1rem var(--glow)) drop-shadow(0 0 2rem var(--glow));
  }

  .faced-by {
    display: flex;
    gap: 2px;
  }

  .eyebrow {
    color: var(--gold);
  }

  .eyebrow span {
    text-transform: none;
  }
</style>
