<script lang="ts">
  import type { Transfer } from './transfer.svelte.ts';

  const { transfer, label }: { transfer: Transfer; label: string } = $props();
</script>

{#if transfer.busy}
  <label class="hint">
    {label}
    {#if transfer.progress === null}
      <progress></progress>
    {:else}
      <progress value={transfer.progress}></progress>
      {Math.floor(transfer.progress * 100)}%
    {/if}
  </label>
{:else if transfer.problem}
  <p role="alert" class="typed">{transfer.problem.message}</p>
{/if}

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
    accent-color: var(--gold-fill);
  }

  p {
    width: 100%;
    color: var(--bad);
    font-size: var(--text-sm);
  }
</style>
