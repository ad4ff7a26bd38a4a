<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    text: string;
    color?: string;
    icon?: LucideIcon;
  }

  const { text, color = 'var(--text-soft)', icon: Icon }: Props = $props();
</script>

<span class="note" style:color>
  {#if Icon}<Icon size={12} aria-hidden="true" />{/if}
  <span class="typed">{text}</span>
</span>

<style>
  .note {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    font-size: var(--text-xs);
    font-weight: 550;
    line-height: 1.3;
  }
</style>
