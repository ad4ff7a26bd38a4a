<script lang="ts">
  import { wordsFor, type FeedEntry } from '@open-stakes/rules';

  const { entry }: { entry: FeedEntry } = $props();
  const { headline, details = [] } = $derived(wordsFor(entry));
</script>

<p class="headline typed">{headline}</p>
{#each details as detail, index (index)}<p class="hint typed">{detail}</p>{/each}

<style>
  .headline {
    font-size: var(--text-sm);
  }
</style>
