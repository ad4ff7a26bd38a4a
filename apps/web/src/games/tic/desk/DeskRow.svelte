<!-- Something that waits on the GM's panel, with its own buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Whether the panel's own controls are about it. */
    shown: boolean;
    children: Snippet;
  }

  const { label, shown, children }: Props = $props();
</script>

<div class={['row', { shown }]} role="group" aria-label={label}>{@render children()}</div>

<style>
  div {
    gap: var(--space-1) 0;
    padding: 2px 2px 2px var(--space-3);
    border-inline-start: 2px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--raised);
  }

  .shown {
    border-color: var(--gold);
  }

  @container dock (width < 30rem) {
    div {
      gap: 0;
      padding: 0 0 0 var(--space-2);
    }

    div > :global(.button.small) {
      padding-inline: var(--space-1);
      font-size: var(--text-xs);
    }
  }
</style>
