<script lang="ts">
  import { cancelledAs, proseOf, tellEntry } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Headline from '../../features/audience/Headline.svelte';
  import { isCancelled, isForTheAudience } from '../../features/audience/public-entries.ts';
  import RichText from '../../ui/text/RichText.svelte';

  const CAPTIONS = 4;

  const room = getRoom();
  const entries = $derived(
    room.feed.filter((entry) => isForTheAudience(room.view, entry)).slice(-CAPTIONS),
  );
</script>

<div class="stack" role="log" aria-label="Scene feed">
  {#each entries as entry (entry.id)}
    {const { details = [] } = $derived(tellEntry(entry))}
    {const prose = $derived(proseOf(entry.body))}
    <article class={['plate', { cancelled: isCancelled(entry) }]}>
      <div class="headline"><Headline {entry} /></div>
      {#if isCancelled(entry)}<p class="eyebrow typed">{cancelledAs(entry, room.feed)}</p>{/if}
      {#if prose}
        <div class="hint"><RichText kind="long" text={prose} /></div>
      {:else if details[0]}
        <p class="hint typed">{details[0]}</p>
      {/if}
    </article>
  {/each}
</div>

<style>
  .stack {
    gap: var(--space-2);
  }

  .stack article.plate {
    padding-block: var(--space-2);
    line-height: 1.3;
    animation: rise 300ms ease-out;
  }

  .headline,
  .hint {
    display: -webkit-box;
    max-height: 6em;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .hint {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .cancelled {
    color: var(--text-soft);
  }

  .cancelled > :not(.eyebrow) {
    text-decoration: line-through;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 var(--space-3);
    }
  }
</style>
