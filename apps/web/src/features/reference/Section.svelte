<script lang="ts">
  import type { Snippet } from 'svelte';
  import Badge from '../../ui/Badge.svelte';
  import type { Chapter } from './rule.ts';

  const { title, rules = [], children }: Partial<Chapter> & { children?: Snippet } = $props();
</script>

<section class="stack">
  <h3>{title}</h3>
  {#each rules as { text, mark } (text)}
    <p>
      {#if mark}<Badge color="var(--caution)">{mark}</Badge>{/if}
      {text}
    </p>
  {/each}
  {@render children?.()}
</section>

<style>
  section {
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }

  h3 {
    font-size: var(--text-lg);
  }
</style>
