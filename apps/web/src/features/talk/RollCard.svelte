<script lang="ts">
  import type { FormulaResult } from '@open-stakes/rules';
  import RichText from '../../ui/text/RichText.svelte';
  import FormulaDice from './FormulaDice.svelte';

  const { roll, by }: { roll: FormulaResult & { label: string }; by: string } = $props();
</script>

<p class="hint"><b><bdi>{by}</bdi></b> rolls <bdi dir="ltr">{roll.formula}</bdi></p>
{#if roll.label}<div class="display"><RichText kind="chat" text={roll.label} /></div>{/if}
<div class="result">
  <FormulaDice {roll} />
  <p class="display total"><span>=</span> {String(roll.total).replace('-', '−')}</p>
</div>
{#if roll.capped}<p class="hint">The limit on dice stopped the explosions.</p>{/if}

<style>
  b {
    color: var(--text);
    font-weight: 600;
  }

  .result {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    margin-top: var(--space-2);
  }

  .total {
    font-size: 1.75rem;
    font-weight: 650;
    white-space: nowrap;
  }

  span {
    color: var(--text-soft);
    font-size: var(--text-lg);
    font-weight: 400;
  }
</style>
