<script lang="ts">
  import { inTopic, wordsFor, type FeedEntry } from '@open-stakes/rules';
  import RichText from '../talk/RichText.svelte';

  const { entry }: { entry: FeedEntry } = $props();

  const { headline } = $derived(wordsFor(entry));
  const hasEmphasis = $derived(inTopic(entry.body, 'talk') && 'text' in entry.body);
</script>

{#if hasEmphasis}<RichText text={headline} />{:else}<p class="typed">{headline}</p>{/if}
