<script lang="ts">
  import type { StakesShown } from '@open-stakes/rules';
  import { tellSizes } from './stakes-dice.ts';

  const { stakes }: { stakes: StakesShown } = $props();
</script>

<p class="eyebrow">
  {stakes.healing ? 'Healing Stakes' : 'Stakes'}
  <span>{tellSizes(stakes)}</span>
</p>

<style>
  p {
    color: var(--gold);
  }

  span {
    display: inline-block;
    letter-spacing: 0.02em;
    text-transform: none;
  }
</style>
