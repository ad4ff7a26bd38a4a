<!-- An entry as the story tells it. It takes its size and alignment from its parent. -->
<script lang="ts">
  import {
    picturesOf,
    proseOf,
    taleOf,
    tellEntry,
    traitsOf,
    type FeedEntry,
  } from '@open-stakes/rules';
  import RichText from '../../ui/text/RichText.svelte';
  import Picture from '../pictures/Picture.svelte';

  const { entry, pictures = true }: { entry: FeedEntry; pictures?: boolean } = $props();

  const body = $derived(entry.body);
  const { headline, details = [] } = $derived(taleOf(entry) ?? tellEntry(entry));
  const prose = $derived(proseOf(body));
</script>

{#if traitsOf(body).spoken && 'text' in body}
  <RichText kind="chat" lead={headline.trim()} text={body.text} />
{:else}
  {#if headline}<p class={['typed', { roll: entry.receipt }]}>{headline}</p>{/if}
  {#each details as detail, index (index)}<p class="detail typed">{detail}</p>{/each}
  {#if prose}<blockquote><RichText kind="long" text={prose} /></blockquote>{/if}
  {#each pictures ? picturesOf(body) : [] as image (image)}
    <div class="picture"><Picture {image} alt={headline || 'The scene'} /></div>
  {/each}
{/if}

<style>
  .roll {
    font-weight: 600;
  }

  .detail {
    color: var(--text-soft);
    font-style: italic;
  }

  blockquote {
    margin: 0;
    font-style: italic;
  }

  .picture {
    margin-top: var(--space-2);
  }
</style>
