<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    /** A colour token, such as `var(--bad)`. */
    color?: string;
    icon?: LucideIcon;
    children: Snippet;
  }

  const { color = 'var(--text-soft)', icon: Icon, children }: Props = $props();
</script>

<span class="badge" style:color>
  {#if Icon}<Icon size="1em" aria-hidden="true" />{/if}
  <span>{@render children()}</span>
</span>

<style>
  .badge {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    max-width: 100%;
    padding: 0.1rem var(--space-2);
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: var(--radius-lg);
    font: 600 var(--text-xs) / 1.3 var(--font-plain);
    overflow-wrap: anywhere;
  }
</style>
