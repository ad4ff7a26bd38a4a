<script lang="ts">
  import type { Snippet } from 'svelte';

  /** One titled part of a dialog. */
  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="stack" aria-label={title}>
  <h3 class="eyebrow">{title}</h3>
  {@render children()}
</section>

<style>
  section {
    gap: var(--space-2);
  }

  section:not(:first-child) {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
