<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { Fetched } from './fetched.svelte.ts';

  const { fetched }: { fetched: Fetched<unknown> } = $props();
</script>

{#if fetched.problem}
  <p class="row card" role="alert">
    {fetched.problem}
    <Button small onclick={() => fetched.load()}>Try again</Button>
  </p>
{:else if fetched.value === null}
  <p class="hint">Loading…</p>
{/if}
