<script lang="ts">
  import { traitsOf, tellEntry, type FeedEntry } from '@open-stakes/rules';
  import RichText from '../../ui/text/RichText.svelte';

  const { entry }: { entry: FeedEntry } = $props();
  const body = $derived(entry.body);
  const { headline } = $derived(tellEntry(entry));
</script>

{#if traitsOf(body).spoken && 'text' in body}
  <RichText kind="chat" lead={headline.trim()} text={body.text} />
{:else}
  <p class="typed">{headline}</p>
{/if}
