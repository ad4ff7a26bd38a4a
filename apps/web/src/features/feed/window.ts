import type { FeedEntry } from '@open-stakes/rules';

/** The most entries that are in the page at once, however long the feed is. */
const WINDOW_SIZE = 150;
export const WINDOW_STEP = 50;

export interface FeedWindow {
  start: number;
  end: number;
}

/** The entries to draw: from `firstId` while someone reads back, and otherwise the latest. */
export function windowOf(feed: readonly FeedEntry[], firstId: string | null): FeedWindow {
  const pinned = feed.findIndex((entry) => entry.id === firstId);
  const start = pinned >= 0 ? pinned : Math.max(0, feed.length - WINDOW_SIZE);
  return { start, end: Math.min(feed.length, start + WINDOW_SIZE) };
}
