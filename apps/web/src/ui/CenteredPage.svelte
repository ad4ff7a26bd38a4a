<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<main><div class="stack">{@render children()}</div></main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: var(--space-5) var(--space-4);
    background: radial-gradient(60rem 32rem at 50% 20%, var(--glow), transparent 70%);
  }

  div {
    align-items: center;
    gap: var(--space-4);
    width: min(26rem, 100%);
    text-align: center;
  }

  div :global(h1) {
    font-size: var(--text-xl);
  }
</style>
