import type { ChroniclePage, FeedPage } from '@open-stakes/protocol';
import { mayRead, type FeedEntry, type Reader } from '@open-stakes/rules';
import { NO_ENTRY, ProblemError } from '../problems.ts';
import type { Archive } from '../rooms/archive.ts';
import type { FeedRequest } from '../rooms/room-store.ts';
import type { Room } from '../rooms/room.ts';
import { titleOfScene } from './scenes.ts';

/** Most game sessions fit on one page. */
const PAGE_SIZE = 400;
/** How many earlier entries are shown above one that the reader jumped to. */
const LEAD_IN = 60;

/** A page is of one game session: from its start, or beside an entry of it. */
export type Bookmark = { session: number } | { entry: string; side: 'at' | 'before' | 'after' };

type Stretch = Pick<ChroniclePage, 'session' | 'entries' | 'earlier' | 'later'>;

async function stretchAt(
  store: Archive,
  room: Room,
  reader: Reader,
  bookmark: Bookmark,
): Promise<Stretch> {
  async function read(part: Partial<FeedRequest>): Promise<FeedPage> {
    const request = { reader, upToSeq: room.seq, unhurried: true, size: PAGE_SIZE, ...part };
    const page = await store.feedPage(room.id, request);
    if (!page) throw new ProblemError(NO_ENTRY);
    return page;
  }

  if ('session' in bookmark) {
    const { entries, more } = await read({ session: bookmark.session, fromStart: true });
    return { session: bookmark.session, entries, earlier: false, later: more };
  }

  const named = await store.entry(room.id, bookmark.entry);
  if (!named || !mayRead(reader, named.audience)) throw new ProblemError(NO_ENTRY);
  const { id, session } = named.entry;
  if (bookmark.side === 'before') {
    const { entries, more } = await read({ session, before: id });
    return { session, entries, earlier: more, later: true };
  }
  const after = await read({ session, after: id });
  if (bookmark.side === 'after') {
    return { session, entries: after.entries, earlier: true, later: after.more };
  }
  const before = await read({ session, before: id, size: LEAD_IN });
  const entries = [...before.entries, named.entry, ...after.entries];
  return { session, entries, earlier: before.more, later: after.more };
}

function scenesIn(entries: readonly FeedEntry[]): Set<string> {
  return new Set(entries.flatMap(({ scene }) => scene ?? []));
}

export async function chroniclePageAt(
  store: Archive,
  room: Room,
  reader: Reader,
  bookmark: Bookmark,
): Promise<ChroniclePage> {
  const stretch = await stretchAt(store, room, reader, bookmark);
  const titles: Record<string, string> = {};
  for (const scene of scenesIn(stretch.entries)) {
    titles[scene] = await titleOfScene(store, room, scene);
  }
  return { ...stretch, titles };
}
