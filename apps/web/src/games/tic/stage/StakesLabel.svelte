<script lang="ts">
  import { STAKES_NAMES, type StakesShown } from '@open-stakes/rules';
  import { stakesDiceOf } from './stakes-dice.ts';

  const { stakes }: { stakes: StakesShown } = $props();

  const sizes = $derived(stakesDiceOf(stakes).map(({ sides }) => sides));
  const only = $derived(sizes.length === 1 ? sizes[0] : undefined);
</script>

<p class="eyebrow">
  {stakes.healing ? 'Healing Stakes' : 'Stakes'}
  <span>
    {#if stakes.resisted}
      · the die that resists
    {:else}
      {sizes.map((sides) => `d${sides}`).join(' · ')}
      {#if only}<span class="name">· {STAKES_NAMES[only]}</span>{/if}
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
