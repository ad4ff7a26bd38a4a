<script lang="ts">
  import { tellEntry, type FeedEntry } from '@open-stakes/rules';

  const { entry }: { entry: FeedEntry } = $props();
  const { headline, details = [] } = $derived(tellEntry(entry));
</script>

<p class="headline typed">{headline}</p>
{#each details as detail, index (index)}<p class="hint typed">{detail}</p>{/each}

<style>
  .headline {
    font-size: var(--text-sm);
  }
</style>
