<script lang="ts">
  import { percentagesOf, type Odds } from '@open-stakes/rules';
  import { BRIEF_OUTCOMES, OUTCOME_COLORS } from '../look.ts';

  const { odds }: { odds: Odds } = $props();

  const percentages = $derived(percentagesOf(odds));
  const shares = $derived([
    { outcome: 'clean', count: odds.extra + odds.clean },
    { outcome: 'cost', count: odds.cost },
    { outcome: 'failure', count: odds.failure },
    { outcome: 'fumble', count: odds.fumble },
  ] as const);
</script>

<div>
  <div class="bar">
    {#each shares.filter(({ count }) => count > 0) as { outcome, count } (outcome)}
      <span style:flex-grow={count} style:color={OUTCOME_COLORS[outcome]}></span>
    {/each}
  </div>
  <ul class="bare-list" aria-label="Odds">
    {#each shares as { outcome, count } (outcome)}
      <li title="{count} in {odds.outOf}">
        <b style:color={OUTCOME_COLORS[outcome]}>{percentages[outcome]}%</b>
        {BRIEF_OUTCOMES[outcome]}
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
