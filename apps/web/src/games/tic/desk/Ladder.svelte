<script lang="ts">
  import { DIE_SIZES, STAKES_NAMES, type DieSize } from '@open-stakes/rules';
  import Die from '../../../ui/dice/Die.svelte';
  import Segmented from '../../../ui/Segmented.svelte';

  interface Props {
    value: DieSize;
    suggested?: DieSize | null;
    slim?: boolean;
    onchange: (size: DieSize) => unknown;
  }

  const { value, suggested = null, slim = false, onchange }: Props = $props();

  const options = $derived(
    DIE_SIZES.map((size, index) => ({
      value: size,
      label: `d${size} ${STAKES_NAMES[size]}${size === suggested ? ', suggested' : ''}`,
      shortcut: String(index + 1),
    })),
  );
</script>

<div class={{ slim }}>
  <Segmented label="Size of the Stakes" hideLabel {options} {value} {onchange}>
    {#snippet face({ value: size })}
      <span class="rung" aria-hidden="true">
        <Die sides={size} gold size="1.875rem" />
        {#if !slim}{STAKES_NAMES[size]}{/if}
        {#if size === suggested}<span class="suggested" title="Suggested">DL</span>{/if}
      </span>
    {/snippet}
  </Segmented>
</div>

<style>
  div :global(label) {
    flex-basis: 0;
    padding: 0;
  }

  .slim {
    flex: 1 1 15rem;
  }

  .rung {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 550;
  }

  .slim .rung {
    gap: 2px;
  }

  .suggested {
    color: var(--gold);
    font-size: var(--text-xs);
  }

  @container dock (width < 36rem) {
    div:not(.slim) .rung {
      flex-direction: column;
      gap: 0;
      font-size: 0.6875rem;
      letter-spacing: -0.03em;
    }
  }
</style>
