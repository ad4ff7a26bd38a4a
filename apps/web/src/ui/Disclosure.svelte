<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    summary: string;
    open?: boolean;
    children: Snippet;
  }

  let { summary, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary><ChevronRight size={16} aria-hidden="true" />{summary}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--target);
    border-radius: var(--radius-sm);
    color: var(--text-soft);
    font-size: var(--text-sm);
    font-weight: 550;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] > summary > :global(svg) {
    rotate: 90deg;
  }
</style>
