import type { FeedPage, Update } from '@open-stakes/protocol';
import { withMark, type FeedEntry } from '@open-stakes/rules';
import type { RoomSeen } from '../types.ts';

/** A feed grows to this many entries by itself, and further only by `loadOlder`. */
export const FEED_WINDOW = 200;

export type Feed = Pick<RoomSeen, 'feed' | 'hasOlder'>;
/** What one message says about earlier entries. */
export type Amendments = Pick<Update, 'marks' | 'edits'>;

export function appended({ feed, hasOlder }: Feed, entries: readonly FeedEntry[]): Feed {
  if (entries.length === 0) return { feed, hasOlder };
  const all = [...feed, ...entries];
  const size = Math.max(FEED_WINDOW, feed.length);
  return { feed: all.slice(-size), hasOlder: hasOlder || all.length > size };
}

export function amended(
  feed: readonly FeedEntry[],
  { marks = [], edits = [] }: Amendments,
): readonly FeedEntry[] {
  if (marks.length + edits.length === 0) return feed;
  const markOf = new Map(marks.map(({ entry, mark }) => [entry, mark]));
  const editOf = new Map(edits.map((edit) => [edit.id, edit]));
  return feed.map((entry) => {
    const mark = markOf.get(entry.id);
    const marked = mark === undefined ? entry : withMark(entry, mark);
    const edit = editOf.get(entry.id) ?? marked;
    // A page of history can be ahead of the socket, and an older edit must not bring words back.
    return marked.mark === 'removed' && edit.mark !== 'removed' ? marked : edit;
  });
}

/** A snapshot's page, behind whatever older entries were already loaded if the two join up. */
export function rejoined(before: Feed | null, { entries, more }: FeedPage): Feed {
  const joint = before?.feed.findIndex(({ id }) => id === entries[0]?.id) ?? -1;
  if (!before || joint === -1 || !more) return { feed: entries, hasOlder: more };
  const size = Math.max(FEED_WINDOW, before.feed.length);
  const all = [...before.feed.slice(0, joint), ...entries];
  return { feed: all.slice(-size), hasOlder: joint === 0 || before.hasOlder || all.length > size };
}

/** Puts `page` in place of all that comes before `anchor`. Null if that entry is gone. */
export function withHistory({ feed }: Feed, anchor: string, page: FeedPage): Feed | null {
  const joint = feed.findIndex(({ id }) => id === anchor);
  if (joint === -1) return null;
  return { feed: [...page.entries, ...feed.slice(joint)], hasOlder: page.more };
}
