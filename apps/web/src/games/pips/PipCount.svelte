<script lang="ts">
  import { totalPips, type Pips } from '@open-stakes/rules';
  import PipDie from '../../ui/dice/PipDie.svelte';

  interface Props {
    pips: Pips;
    size: string;
  }

  const { pips, size }: Props = $props();
  const total = $derived(totalPips(pips));
</script>

<span class="count" style:--size={size}>
  {#each pips.toReversed() as face, index (index)}<PipDie {face} {size} />{/each}
  <span class="total">
    <strong class={['display', { spent: total === 0 }]}>{total}</strong>
    <span class="visually-hidden">{total === 1 ? 'pip' : 'pips'}</span>
  </span>
</span>

<style>
  .count {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: calc(var(--size) / 10);
    white-space: nowrap;
  }

  .total {
    margin-inline-start: calc(var(--size) / 8);
  }

  strong {
    font-size: max(1em, var(--size) * 0.72);
  }

  .spent {
    color: var(--text-soft);
  }
</style>
