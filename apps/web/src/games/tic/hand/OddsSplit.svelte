<script lang="ts">
  import type { Odds } from '@open-stakes/rules';
  import { OUTCOME_COLORS, percent } from '../look.ts';

  const { odds }: { odds: Odds } = $props();

  const shares = $derived([
    { name: 'clean', count: odds.extra + odds.clean, color: OUTCOME_COLORS.clean },
    { name: 'with cost', count: odds.cost, color: OUTCOME_COLORS.cost },
    { name: 'fail', count: odds.failure, color: OUTCOME_COLORS.failure },
    { name: 'fumble', count: odds.fumble, color: OUTCOME_COLORS.fumble },
  ]);
</script>

<div>
  <div class="bar">
    {#each shares.filter(({ count }) => count > 0) as { name, count, color } (name)}
      <span style:flex-grow={count} style:color></span>
    {/each}
  </div>
  <ul class="bare-list" aria-label="Odds">
    {#each shares as { name, count, color } (name)}
      <li title="{count} in {odds.outOf}">
        <b style:color>{percent(count, odds.outOf)}</b>
        {name}
      </li>
    {/each}
  </ul>
</div>

<style>
  .bar {
    display: flex;
    gap: 2px;
    height: 0.375rem;
    margin-bottom: 2px;
  }

  .bar span {
    border-radius: var(--radius-round);
    background: currentColor;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: var(--space-2);
    color: var(--text-soft);
    font-size: var(--text-xs);
  }
</style>
