<script lang="ts">
  import { traitsOf, wordsFor, type FeedEntry } from '@open-stakes/rules';
  import RichText from '../talk/RichText.svelte';

  const { entry }: { entry: FeedEntry } = $props();

  const { headline } = $derived(wordsFor(entry));
  const hasEmphasis = $derived(traitsOf(entry.body).spoken);
</script>

{#if hasEmphasis}<RichText text={headline} />{:else}<p class="typed">{headline}</p>{/if}
