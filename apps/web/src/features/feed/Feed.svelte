<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { countOf, isSuperseded, type FeedEntry } from '@open-stakes/rules';
  import { tick, untrack, type Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import LoadFailure from '../../ui/LoadFailure.svelte';
  import { parserHasFailed } from '../../ui/text/reader.svelte.ts';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import EntryCard from './EntryCard.svelte';
  import { EndScroller } from './scroller.svelte.ts';
  import type { Unread } from './unread.svelte.ts';
  import { WINDOW_STEP, windowOf } from './window.ts';

  const room = getRoom();

  interface Props {
    /** False while another tab of the screen covers the feed. */
    inView?: boolean;
    unread: Unread;
    shows?: (entry: FeedEntry) => boolean;
    /** Drawn just before each entry, as for a heading where the scene changes. */
    before?: Snippet<[entry: FeedEntry, previous: FeedEntry | undefined]>;
  }

  const { inView = true, unread, shows, before }: Props = $props();

  const scroller = new EndScroller();
  let list = $state<HTMLElement>();
  let visibility = $state(document.visibilityState);
  let firstId = $state<string | null>(null);

  const feed = $derived(
    room.feed.filter((entry) => !isSuperseded(entry) && (shows?.(entry) ?? true)),
  );
  const { start, end } = $derived(windowOf(feed, firstId));
  const entries = $derived(feed.slice(start, end));
  const hasLater = $derived(end < feed.length);
  const atEnd = $derived(scroller.following && !hasLater);
  const looking = $derived(inView && visibility === 'visible');

  // Someone who reads back keeps the entries that they have, whatever arrives.
  $effect(() => {
    const { following } = scroller;
    untrack(() => {
      if (!following) firstId ??= entries[0]?.id ?? null;
      else if (!hasLater) firstId = null;
    });
  });

  // A full window loses an entry for each that it gains, so its size alone would not tell.
  $effect(() => {
    if (entries.length > 0 && untrack(() => atEnd)) scroller.toEnd();
  });

  $effect(() => {
    if (!looking) untrack(() => unread.lookAway());
  });

  $effect(() => {
    if (looking && atEnd) unread.markRead();
  });

  function moveWindow(steps: number, anchor: Element | undefined) {
    const first = feed[Math.max(0, start + steps)];
    scroller.following = false;
    return scroller.holdStill(anchor, () => (firstId = first?.id ?? null));
  }

  async function showEarlier() {
    firstId = entries[0]?.id ?? null;
    scroller.following = false;
    try {
      if (start === 0) await room.loadOlder();
    } catch {
      toasts.say('The earlier entries could not be fetched. Try again when you are online.');
    }
    await moveWindow(-WINDOW_STEP, list?.querySelectorAll('article')[0]);
  }

  function showLater() {
    return moveWindow(WINDOW_STEP, [...(list?.querySelectorAll('article') ?? [])].at(-1));
  }

  async function showLatest() {
    firstId = null;
    await tick();
    scroller.toEnd();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<div class="feed">
  <!-- The announcer speaks each entry once, so the log itself stays silent. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div role="log" aria-label="Scene feed" aria-live="off" tabindex="0" {@attach scroller.attach}>
    <div class="entries stack" bind:this={list}>
      {#if start > 0 || room.hasOlder}
        <Button variant="quiet" small onclick={showEarlier}>Show earlier entries</Button>
      {/if}
      {#each entries as entry, index (entry.id)}
        {#if entries[index - 1]?.id === unread.dividerAfter}
          <p class="divider eyebrow">New</p>
        {/if}
        {@render before?.(entry, entries[index - 1])}
        <EntryCard {entry} />
      {:else}
        <p class="hint empty">The story will be told here: every roll, ruling and message.</p>
      {/each}
      {#if parserHasFailed()}<LoadFailure part="Formatting" />{/if}
      {#if hasLater}
        <Button variant="quiet" small onclick={showLater}>Show later entries</Button>
      {/if}
    </div>
  </div>
  {#if !atEnd}
    <div class="latest">
      <Button small icon={ArrowDown} onclick={showLatest}>
        {unread.count > 0 ? countOf(unread.count, 'new entry', 'new entries') : 'Latest'}
      </Button>
    </div>
  {/if}
</div>

<style>
  .feed {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  [role='log'] {
    overflow-y: auto;
    outline-offset: -2px;
  }

  .entries {
    padding: var(--space-3);
  }

  .empty {
    padding: var(--space-5) var(--space-3);
    text-align: center;
  }

  .divider {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--gold);
  }

  .divider::before {
    flex: 1;
    border-top: 1px solid;
    content: '';
  }

  .latest {
    position: absolute;
    bottom: var(--space-2);
    left: 50%;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    translate: -50%;
    white-space: nowrap;
  }
</style>
