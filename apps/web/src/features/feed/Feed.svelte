<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { byId, countOf, inTopic, isSuperseded, type FeedEntry } from '@open-stakes/rules';
  import { tick, untrack, type Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import LoadFailure from '../../ui/LoadFailure.svelte';
  import { parserHasFailed } from '../../ui/text/reader.svelte.ts';
  import Time from '../../ui/Time.svelte';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import { changeAfterTheFrame } from '../../room/reveal.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import { dayName } from '../../ui/times.ts';
  import EntryCard from './EntryCard.svelte';
  import { isStory, layOut } from './layout.ts';
  import { EndScroller } from './scroller.svelte.ts';
  import { storyOnly } from './story-only.ts';
  import type { Unread } from './unread.svelte.ts';
  import { watchEntries } from './watch-entries.ts';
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
  /** The first entry to draw, while someone reads back. */
  let pinned = $state.raw<FeedEntry | null>(null);

  /** Whether the feed has scrolled to the first unread entry since this person last looked away. */
  let placed = $state(false);
  let isFirstLook = true;

  function isShown(entry: FeedEntry): boolean {
    if (isSuperseded(entry) || (storyOnly.on && !isStory(entry))) return false;
    return shows?.(entry) ?? true;
  }

  /** A roll that has just landed. The stage draws it first, since both at once stall a slow phone. */
  let landing = $state.raw<readonly FeedEntry[]>([]);
  $effect(() =>
    room.onReveal((arrived) => {
      landing = !document.hidden && arrived.some(({ receipt }) => receipt) ? arrived : [];
      if (landing.length > 0) changeAfterTheFrame(() => (landing = []));
    }),
  );

  const feed = $derived(room.feed.filter((entry) => !landing.includes(entry) && isShown(entry)));
  const { start, end } = $derived(windowOf(feed, pinned));
  const entries = $derived(feed.slice(start, end));
  const rows = $derived(layOut(entries, unread.missed.find(isShown)?.id));
  const hasLater = $derived(end < feed.length);
  const atEnd = $derived(scroller.following && !hasLater);
  const looking = $derived(inView && visibility === 'visible');

  // Someone who reads back keeps the entries that they have, whatever arrives.
  $effect(() => {
    const { following } = scroller;
    untrack(() => {
      if (!following) pinned ??= entries[0] ?? null;
      else if (!hasLater) pinned = null;
    });
  });

  // The client drops its oldest entry for each new one, so a page is kept ahead of the reader.
  const isNearTheOldest = $derived(pinned !== null && start < WINDOW_STEP / 2);
  $effect(() => {
    if (looking && isNearTheOldest && room.hasOlder) room.loadOlder().catch(() => undefined);
  });

  // A full window drops an entry for each new one and need not grow, so a resize is not enough to
  // go by.
  $effect(() => {
    if (entries.length > 0 && untrack(() => atEnd)) scroller.keepUp();
  });

  $effect(() => {
    if (looking && unread.ready) return untrack(() => void openAtFirstUnread());
    placed = false;
    untrack(() => unread.lookAway());
  });

  $effect(() => {
    if (placed && looking && atEnd) unread.markRead();
  });

  $effect(() => {
    if (!placed || !looking || atEnd || !list || rows.length === 0) return;
    return watchEntries(list, (ids) => unread.markSeen(ids));
  });

  // Whoever writes something wants to see it.
  $effect(() =>
    room.onReveal((arrived) => {
      const wrote = arrived.some(({ by, body }) => by?.seat === room.seat && inTopic(body, 'talk'));
      if (wrote) void showLatest();
    }),
  );

  /** After the first look, the feed leaves its end only for unread messages, and not for rolls. */
  async function openAtFirstUnread() {
    const missed = isFirstLook || unread.count > 0 ? unread.entries.filter(isShown) : [];
    const first = byId(missed, unread.sought) ?? missed[0];
    isFirstLook = false;
    unread.lookBack();
    if (first) {
      const index = feed.indexOf(first);
      scroller.following = false;
      pinned = feed[Math.max(0, Math.min(start, index - 1))] ?? null;
      await tick();
      scroller.toTopOf(list?.querySelector(`[data-entry="${CSS.escape(first.id)}"]`));
    }
    placed = true;
  }

  function moveWindow(steps: number, anchor: Element | undefined) {
    const first = feed[Math.max(0, start + steps)];
    scroller.following = false;
    return scroller.holdStill(anchor, () => (pinned = first ?? null));
  }

  async function showEarlier() {
    pinned = entries[0] ?? null;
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
    pinned = null;
    await tick();
    scroller.toEnd();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<div class="feed">
  <!-- The announcer speaks each entry once, so the log itself stays silent. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div role="log" aria-label="Scene feed" aria-live="off" tabindex="0" {@attach scroller.attach}>
    <div class="entries" bind:this={list}>
      {#if start > 0 || room.hasOlder}
        <p class="more">
          <Button variant="quiet" small onclick={showEarlier}>Show earlier entries</Button>
        </p>
      {/if}
      {#each rows as row (row.entry.id)}
        {const entry = $derived(row.entry)}
        {const joined = $derived(row.card === 'middle' || row.card === 'bottom')}
        {#if row.opensDay}<p class="divider day">{dayName(entry.at)}</p>{/if}
        {@render before?.(entry, row.previous)}
        {#if row.opensUnread}
          <p class={['divider new', { joined }]}>New</p>
        {/if}
        {#if row.timed}<p class={{ joined }}><Time at={entry.at} /></p>{/if}
        <EntryCard {row} />
      {:else}
        <p class="hint empty">The story will be told here: every roll, ruling and message.</p>
      {/each}
      {#if parserHasFailed()}<LoadFailure part="Formatting" />{/if}
      {#if hasLater}
        <p class="more">
          <Button variant="quiet" small onclick={showLater}>Show later entries</Button>
        </p>
      {/if}
    </div>
  </div>
  {#if !atEnd}
    <div class="latest">
      <Button small icon={ArrowDown} onclick={showLatest}>
        {unread.count > 0 ? countOf(unread.count, 'new message') : 'Latest'}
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
    isolation: isolate;
  }

  /* On an opaque layer of its own, it costs the browser little while the stage is redrawn. */
  [role='log'] {
    overflow: hidden auto;
    outline-offset: -2px;
    background: var(--surface);
    will-change: scroll-position;
  }

  /* The list has the font of the small bookkeeping entries, which run on in it as a paragraph. */
  .entries {
    --gutter: 2.5rem;
    --card: color-mix(in srgb, var(--raised), var(--gold-fill) 5%);

    padding-block: var(--space-1) var(--space-3);
    padding-inline: calc(var(--space-4) + var(--gutter)) var(--space-4);
    font-size: var(--text-xs);
    line-height: 1.5;
  }

  .entries > p {
    margin-inline-start: calc(-1 * var(--gutter));
    text-align: center;
  }

  .empty {
    padding: var(--space-5) var(--space-3);
  }

  .divider {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-2);
    color: var(--text-soft);
  }

  .divider::before,
  .day::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }

  .new {
    color: var(--words);
    font-weight: 650;
  }

  .new::before {
    border-color: inherit;
  }

  .entries > .joined {
    margin-inline: calc(-1 * var(--gutter) - var(--space-2)) calc(-1 * var(--space-2));
    padding: 0 var(--space-2);
    background: var(--card);
  }

  .latest {
    position: absolute;
    z-index: 2;
    bottom: var(--space-2);
    left: 50%;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    translate: -50%;
    white-space: nowrap;
  }
</style>
