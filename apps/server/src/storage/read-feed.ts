import { FEED_PAGE_SIZE, type FeedPage } from '@open-stakes/protocol';
import { mayRead, type AddressedEntry, type FeedEntry, type Reader } from '@open-stakes/rules';
import type { EntriesRequest } from '../rooms/archive.ts';
import type { FeedRequest } from '../rooms/room-store.ts';
import { FIRST_IMPORTED_SEQ, readAddressed } from './rows.ts';
import { SLICE_ROWS, type Lane } from './slices.ts';
import { slicesOf, type Stretch } from './stretches.ts';
import type { Database } from './tables.ts';

/** Only the longest texts that are allowed can end a page early. */
const PAGE_BYTES = 250_000;

interface Filter {
  upToSeq: number;
  scene?: string | undefined;
  session?: number | undefined;
}

function matches({ scene, session }: Filter, entry: FeedEntry): boolean {
  if (scene !== undefined && entry.scene !== scene) return false;
  return session === undefined || entry.session === session;
}

/** Places between which all matching entries lie. After an undo, others can lie there too. */
async function boundsOf(db: Database, room: string, { upToSeq, scene, session }: Filter) {
  let first = FIRST_IMPORTED_SEQ;
  let last = upToSeq;
  if (scene !== undefined || session !== undefined) {
    let spans = db.selectFrom('feed_spans').where('room', '=', room);
    if (scene !== undefined) spans = spans.where('scene', '=', scene);
    if (session !== undefined) spans = spans.where('session', '=', session);
    const span = await spans
      .select(({ fn }) => [
        fn.min<number | null>('first').as('first'),
        fn.max<number | null>('last').as('last'),
      ])
      .executeTakeFirstOrThrow();
    first = span.first ?? upToSeq + 1;
    last = Math.min(span.last ?? upToSeq, upToSeq);
  }
  return { after: { seq: first, place: -1 }, before: { seq: last + 1, place: 0 } };
}

/** Null for an entry that the reader may not read, just as for one that does not exist. */
async function placeOf(db: Database, room: string, id: string, reader: Reader) {
  const row = await db
    .selectFrom('feed')
    .select(['seq', 'place', 'audience', 'hearers', 'entry'])
    .where('room', '=', room)
    .where('id', '=', id)
    .executeTakeFirst();
  return row && mayRead(reader, readAddressed(row).audience) ? row : null;
}

/** Null when `before` or `after` is not an entry that the reader may read. */
export async function stretchFor(
  db: Database,
  room: string,
  request: FeedRequest,
): Promise<Stretch | null> {
  const { reader, kind } = request;
  const order = request.after === undefined && !request.fromStart ? 'desc' : 'asc';
  const stretch: Stretch = { room, reader, kind, order, ...(await boundsOf(db, room, request)) };
  for (const side of ['before', 'after'] as const) {
    const id = request[side];
    if (id === undefined) continue;
    const cursor = await placeOf(db, room, id, reader);
    if (!cursor) return null;
    const { seq } = stretch[side];
    if (side === 'before' ? cursor.seq < seq : cursor.seq >= seq) stretch[side] = cursor;
  }
  return stretch;
}

export async function readFeedPage(
  db: Database,
  lane: Lane,
  room: string,
  request: FeedRequest,
): Promise<FeedPage | null> {
  const stretch = await stretchFor(db, room, request);
  if (!stretch) return null;

  const { size: most = FEED_PAGE_SIZE } = request;
  const entries: FeedEntry[] = [];
  const page = (more: boolean) => ({
    entries: stretch.order === 'asc' ? entries : entries.reverse(),
    more,
  });
  let bytes = 0;
  for await (const slice of slicesOf(db, lane, stretch, Math.min(most + 1, SLICE_ROWS))) {
    for (const { entry, size } of slice.filter((found) => matches(request, found.entry))) {
      if (entries.length === most || bytes > PAGE_BYTES) return page(true);
      entries.push(entry);
      bytes += size;
    }
  }
  return page(false);
}

export async function* readEntries(
  db: Database,
  lane: Lane,
  room: string,
  request: EntriesRequest,
): AsyncGenerator<AddressedEntry[]> {
  const bounds = await boundsOf(db, room, request);
  const stretch: Stretch = { room, reader: request.reader, order: 'asc', ...bounds };
  for await (const slice of slicesOf(db, lane, stretch, SLICE_ROWS)) {
    const wanted = slice.filter(({ entry }) => matches(request, entry));
    yield wanted.map(({ audience, entry }) => ({ audience, entry }));
  }
}
