<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

  const { text }: { text: string | null } = $props();
</script>

{#if text}<p><TriangleAlert size={14} aria-hidden="true" />{text}</p>{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--caution);
    font-size: var(--text-sm);
    line-height: 1.25;
  }
</style>
