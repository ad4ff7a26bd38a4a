<!-- The Stakes of the next call. They swell for a moment when their size changes. -->
<script lang="ts">
  import type { StakesShown } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Die from '../../../ui/dice/Die.svelte';
  import StakesLabel from './StakesLabel.svelte';

  const { stakes }: { stakes: StakesShown } = $props();

  // The badge comes and goes with each call, which must not look like an escalation.
  const firstSize = untrack(() => stakes.stakes);
  let hasChanged = $state(false);
  $effect.pre(() => {
    if (stakes.stakes !== firstSize) hasChanged = true;
  });
</script>

<div class="plate">
  {#key stakes.stakes}
    <span class={{ swelling: hasChanged }} aria-hidden="true">
      <Die sides={stakes.stakes} symbol="" gold size="1.15em" />
    </span>
  {/key}
  <StakesLabel {stakes} />
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
    padding: 0.3em 0.7em 0.3em 0.5em;
    white-space: nowrap;
  }

  span {
    display: flex;
  }

  .swelling {
    animation: swell 700ms ease-out;
  }

  @keyframes swell {
    35% {
      transform: scale(1.7);
    }
  }
</style>
