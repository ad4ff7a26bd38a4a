<script lang="ts">
  import { cancelledAs, diceShown, proseOf, tellEntry, type FeedEntry } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Headline from '../../features/audience/Headline.svelte';
  import { isCancelled, isForTheAudience } from '../../features/audience/public-entries.ts';
  import RichText from '../../ui/text/RichText.svelte';

  const CAPTIONS = 4;

  /** `staged` says that the stage is on this page too, and what it tells is not told again. */
  const { staged }: { staged: boolean } = $props();
  const room = getRoom();

  function isToldByTheStage({ id, body }: FeedEntry): boolean {
    const { line, entrance, kind } = room.moment;
    // A roll-off only settles who won, and never takes the stage.
    if (diceShown(body).length > 0) return body.kind !== 'tic.roll-off';
    if (body.kind === 'scene.started') return line?.kind === 'read-aloud';
    if (body.kind === 'debt.called-in') return kind === 'debt';
    return id === entrance?.id || (line?.kind === 'entry' && line.entry.id === id);
  }

  const entries = $derived(
    room.feed
      .filter((entry) => isForTheAudience(room.view, entry) && !(staged && isToldByTheStage(entry)))
      .slice(-CAPTIONS),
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

  article {
    padding-block: 0.45em;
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
    font-size: 0.875em;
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
