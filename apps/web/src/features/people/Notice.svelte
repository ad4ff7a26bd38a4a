<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A strip under the top bar. It takes no focus, so it never interrupts the GM's typing. */
  const { children, actions }: { children: Snippet; actions: Snippet } = $props();
</script>

<div class="notice row">
  <div class="words">{@render children()}</div>
  <div class="row">{@render actions()}</div>
</div>

<style>
  .notice {
    justify-content: center;
    column-gap: var(--space-4);
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line-strong);
    background: color-mix(in srgb, var(--gold-fill) 10%, var(--surface));
    font-size: var(--text-sm);
  }

  .words {
    min-width: 0;
  }
</style>
