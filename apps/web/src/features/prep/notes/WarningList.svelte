<script lang="ts">
  import Button from '../../../ui/Button.svelte';

  const { warnings }: { warnings: string[] } = $props();

  /** More would push the scenes out of sight. */
  const AT_FIRST = 6;
  let showsAll = $state(false);
</script>

<div class="warnings">
  <ul class="typed" aria-label="Worth a look">
    {#each showsAll ? warnings : warnings.slice(0, AT_FIRST) as warning, index (index)}
      <li>{warning}</li>
    {/each}
  </ul>
  {#if warnings.length > AT_FIRST}
    <Button small variant="quiet" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
      {showsAll ? 'Show fewer' : `Show all ${warnings.length}`}
    </Button>
  {/if}
</div>

<style>
  .warnings {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--caution);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--caution) 12%, var(--surface));
    font-size: var(--text-sm);
  }

  ul {
    margin: 0;
    padding-inline-start: var(--space-4);
  }
</style>
