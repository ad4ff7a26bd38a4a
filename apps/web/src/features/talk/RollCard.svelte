<script lang="ts">
  import type { FormulaResult } from '@open-stakes/rules';
  import RichText from '../../ui/text/RichText.svelte';
  import Time from '../../ui/Time.svelte';
  import FormulaDice from './FormulaDice.svelte';

  interface Props {
    roll: FormulaResult & { label: string };
    by: string;
    at: number;
  }

  const { roll, by, at }: Props = $props();
</script>

<p class="byline">
  <b><bdi>{by}</bdi></b> rolls <bdi dir="ltr">{roll.formula}</bdi> · <Time {at} />
</p>
{#if roll.label}<div class="display"><RichText kind="chat" text={roll.label} /></div>{/if}
<div class="result">
  <FormulaDice {roll} />
  <p class="display total"><span>=</span> {String(roll.total).replace('-', '−')}</p>
</div>
{#if roll.capped}<p class="hint">The limit on dice stopped the explosions.</p>{/if}

<style>
  .byline {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  b {
    font-weight: 600;
  }

  .result {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    margin-top: var(--space-1);
  }

  .total {
    font-size: 1.5rem;
    font-weight: 650;
    white-space: nowrap;
  }

  span {
    color: var(--text-soft);
    font-size: var(--text-lg);
    font-weight: 400;
  }
</style>
