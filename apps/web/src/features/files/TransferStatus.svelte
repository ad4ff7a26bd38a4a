<script lang="ts">
  import Progress from './Progress.svelte';
  import type { Transfer } from './transfer.svelte.ts';

  const { transfer, label }: { transfer: Transfer; label: string } = $props();
</script>

{#if transfer.busy}
  <Progress {label} fraction={transfer.progress} />
{:else if transfer.problem}
  <p role="alert" class="typed">{transfer.problem.message}</p>
{/if}

<style>
  p {
    width: 100%;
    color: var(--bad);
    font-size: var(--text-sm);
  }
</style>
