<script lang="ts">
  import { tellEntry, traitsOf, type FeedEntry } from '@open-stakes/rules';

  const { entry }: { entry: FeedEntry } = $props();
  const { headline, details = [] } = $derived(tellEntry(entry));
  const { role } = $derived(traitsOf(entry.body));
</script>

<p class="headline typed {role}">{headline}</p>
{#each details as detail, index (index)}<p class="hint typed {role}">{detail}</p>{/each}

<style>
  .headline {
    font-size: var(--text-sm);
  }

  .headline.story {
    font: var(--text-md) / 1.35 var(--font-display);
  }

  .hint:not(.story) {
    font-size: var(--text-xs);
  }
</style>
