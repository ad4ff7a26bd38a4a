<script lang="ts">
  /** `fraction` is from 0 to 1, or null while that is not known. */
  const { label, fraction }: { label: string; fraction: number | null } = $props();
</script>

<label class="hint">
  {label}
  {#if fraction === null}
    <progress></progress>
  {:else}
    <progress value={fraction}></progress>
    {Math.floor(fraction * 100)}%
  {/if}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    font-variant-numeric: tabular-nums;
  }

  progress {
    flex: 1;
    min-width: 3rem;
    accent-color: var(--gold);
  }
</style>
