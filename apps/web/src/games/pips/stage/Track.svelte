<!-- How far the players have come against a danger, if it has a track. -->
<script lang="ts">
  import type { Danger } from '@open-stakes/rules';

  const { danger }: { danger: Danger } = $props();
</script>

{#if danger.progress && !danger.defeated}
  {const { filled, segments } = $derived(danger.progress)}
  <span class="track" role="img" aria-label="Progress: {filled} of {segments}">
    {#each { length: segments }, index (index)}<i class={{ filled: index < filled }}></i>{/each}
  </span>
{/if}

<style>
  .track {
    display: inline-flex;
    gap: 0.1em;
    max-width: 100%;
  }

  i {
    width: 0.8em;
    height: 0.45em;
    border: max(1px, 0.06em) solid var(--text-soft);
    border-radius: 0.15em;
  }

  .filled {
    border-color: var(--good);
    background: var(--good);
  }
</style>
