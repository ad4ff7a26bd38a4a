<script lang="ts">
  import type { Verdict } from '@open-stakes/client';
  import type { Snippet } from 'svelte';
  import { VERDICT_LOOKS } from './verdicts.ts';

  interface Props {
    verdict: Verdict;
    /** In place of the verdict's own name. */
    title?: string;
    children: Snippet;
  }

  const { verdict, title, children }: Props = $props();
  const { label, icon: Icon, color } = $derived(VERDICT_LOOKS[verdict]);
</script>

<div class="finding" style:color>
  <Icon size={24} aria-hidden="true" />
  <h3>{title ?? label}</h3>
  <p>{@render children()}</p>
</div>

<style>
  .finding {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-3);
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: var(--radius);
    background: color-mix(in srgb, currentColor 7%, transparent);
  }

  h3 {
    font-size: 1.125rem;
  }

  p {
    grid-column: 2;
    color: var(--text);
    font-size: var(--text-sm);
  }
</style>
