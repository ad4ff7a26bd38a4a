<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Each button holds a `small` verb over a `bdi` name, so that four fit across a phone. */
  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div role="group" aria-label={label}>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  /* A button is at least as wide as its longest word. */
  div > :global(button.button) {
    flex: 1 1 4.25rem;
    flex-direction: column;
    gap: 0;
    min-width: auto;
    padding: 2px;
  }

  div :global(small) {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-xs);
    font-weight: 500;
  }

  div :global(bdi) {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    overflow-wrap: break-word;
    color: var(--text);
    font-size: clamp(var(--text-xs), 2.4cqw, var(--text-sm));
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  /* A target takes its second line. Cut by the letter, it still says more than "The…". */
  div :global(bdi.brief) {
    display: block;
    contain: inline-size;
    width: 100%;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
