<script lang="ts">
  import { traitsOf, wordsFor, type FeedEntry } from '@open-stakes/rules';
  import RichText from '../../ui/text/RichText.svelte';

  const { entry }: { entry: FeedEntry } = $props();
  const body = $derived(entry.body);
</script>

{#if traitsOf(body).spoken && 'text' in body}
  <!-- Told without its text, a message is the words that lead up to it, such as "Ana:". -->
  {const lead = $derived(wordsFor({ ...entry, body: { ...body, text: '' } }).headline.trim())}
  <RichText kind="chat" {lead} text={body.text} />
{:else}
  <p class="typed">{wordsFor(entry).headline}</p>
{/if}
