import type { FeedEntry } from '@open-stakes/rules';

/** The most entries that are in the page at once, however long the feed is. */
const WINDOW_SIZE = 150;
export const WINDOW_STEP = 50;

export interface FeedWindow {
  start: number;
  end: number;
}

/** The entry can be filtered out or dropped meanwhile. What followed it then takes its place. */
function placeOf(feed: readonly FeedEntry[], first: FeedEntry): number {
  const place = feed.findIndex(({ id }) => id === first.id);
  return place >= 0 ? place : feed.findIndex(({ at }) => at >= first.at);
}

/** The entries to draw: from `first` while someone reads back, and otherwise the latest. */
export function windowOf(feed: readonly FeedEntry[], first: FeedEntry | null): FeedWindow {
  const pinned = first ? placeOf(feed, first) : -1;
  const start = pinned >= 0 ? pinned : Math.max(0, feed.length - WINDOW_SIZE);
  return { start, end: Math.min(feed.length, start + WINDOW_SIZE) };
}
