<script lang="ts">
  import { CHOICE_NAMES, STAKES_NAMES, type StakesShown } from '@open-stakes/rules';
  import { stakesDiceOf } from './stakes-dice.ts';

  const { stakes }: { stakes: StakesShown } = $props();

  const dice = $derived(stakesDiceOf(stakes));
  /** The standing die comes first, so that the words after the other are about that one. */
  const sizes = $derived(
    dice
      .map(({ sides }) => sides)
      .toSorted((one, other) => Number(other === stakes.stakes) - Number(one === stakes.stakes)),
  );

  const about = $derived.by(() => {
    const [first] = sizes;
    if (sizes.length === 1 && first) return `· ${STAKES_NAMES[first]}`;
    const [choice, ...more] = dice.flatMap((die) => (die.sides === first ? [] : die.choices));
    return choice && more.length === 0 ? `for ${CHOICE_NAMES[choice]}` : '';
  });
</script>

<p class="eyebrow">
  {stakes.healing ? 'Healing Stakes' : 'Stakes'}
  <span>
    {#if stakes.resisted}
      · the die that resists
    {:else}
      {sizes.map((sides) => `d${sides}`).join(' · ')}
      {#if stakes.resistedWith}
        · resisting with {CHOICE_NAMES[stakes.resistedWith]}
      {:else if about}
        <span class="name">{about}</span>
      {/if}
    {/if}
  </span>
</p>

<style>
  p {
    color: var(--gold);
  }

  span {
    letter-spacing: 0.02em;
    text-transform: none;
  }

  @container stage (width < 22rem) {
    .name {
      display: none;
    }
  }
</style>
