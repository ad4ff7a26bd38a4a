<script lang="ts">
  import { countOf, listOf } from '@open-stakes/rules';
  import Die from '../../ui/dice/Die.svelte';
  import { FALSE_ALARM_ODDS, type Chart } from './tally.ts';

  const { chart }: { chart: Chart } = $props();
  const { sides, rolls, tellingRolls, bars } = $derived(chart);

  const strays = $derived(bars.filter((bar) => bar.stray).map((bar) => bar.label));
  const longest = $derived(Math.max(...bars.map((bar) => Math.max(bar.count, bar.high))));
  const share = (count: number) => `${(100 * count) / longest}%`;

  const tooFew = $derived(rolls < tellingRolls);
</script>

<section class="card stack" aria-label="d{sides}">
  <h3 class="row">
    <span aria-hidden="true"><Die {sides} size="2rem" /></span>
    d{sides}
    <span class="hint">{countOf(rolls, 'roll')}</span>
  </h3>
  {#if tooFew}
    <p class="hint">
      Too few rolls to tell. Even a badly loaded die can hide in fewer than {tellingRolls}.
    </p>
  {/if}
  {#if strays.length > 0}
    <p class="hint stray">
      Outside the range: {strays.length > 1 ? 'faces' : 'face'}
      {listOf(strays)}. Fair dice do that too, in up to 1 chart in {FALSE_ALARM_ODDS}.
    </p>
  {:else if !tooFew}
    <p class="hint">Every face is within the range that chance allows.</p>
  {/if}
  <table>
    <thead>
      <tr>
        <th scope="col">Face</th>
        <th scope="col" class="plot"><span class="visually-hidden">Expected</span></th>
        <th scope="col">Rolled</th>
        <th scope="col">Range</th>
      </tr>
    </thead>
    <tbody>
      {#each bars as { label, count, expected, low, high, stray } (label)}
        <tr class={{ stray }}>
          <th scope="row">{label}</th>
          <td class="plot">
            <span class="range" style:left={share(low)} style:width={share(high - low)}></span>
            <span class="bar" style:width={share(count)}></span>
            <span class="expected" style:left={share(expected)}></span>
            <span class="visually-hidden">{expected.toFixed(1)}</span>
          </td>
          <td>
            {#if stray}<small>{stray}</small>{/if}
            {count}
          </td>
          <td class="soft">{low}–{high}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    gap: var(--space-2);
  }

  h3 .hint {
    margin-inline-start: auto;
    font-family: var(--font-plain);
    font-weight: 400;
  }

  table {
    border-spacing: 0 0.1875rem;
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }

  th {
    padding-inline-end: var(--space-2);
    font-weight: 600;
  }

  thead th,
  .soft {
    color: var(--text-soft);
    font-weight: 400;
  }

  :is(th, td):nth-child(n + 3) {
    padding-inline: var(--space-2) 0;
  }

  .plot {
    position: relative;
    width: 100%;
  }

  .range,
  .bar,
  .expected {
    position: absolute;
    inset-block: 0;
  }

  .range {
    border-radius: 2px;
    background: color-mix(in srgb, var(--text) 14%, transparent);
  }

  .bar {
    inset-block: 28%;
    left: 0;
    border-radius: 0 var(--radius-sm) var(--radius-sm) 0;
    background: var(--words);
  }

  .expected {
    inset-block: -2px;
    border-left: 2px solid var(--text);
    translate: -1px;
  }

  .stray {
    color: var(--caution);
  }

  .stray .bar {
    background: currentColor;
  }
</style>
