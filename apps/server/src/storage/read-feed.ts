import { FEED_PAGE_SIZE, type FeedPage } from '@open-stakes/protocol';
import { mayRead, type AddressedEntry, type FeedEntry, type Reader } from '@open-stakes/rules';
import { sql } from 'kysely';
import type { EntriesRequest } from '../rooms/archive.ts';
import type { FeedRequest } from '../rooms/room-store.ts';
import { AUDIENCE_CODES, FIRST_IMPORTED_SEQ, NAMED_AUDIENCES, readAddressed } from './rows.ts';
import { firstSlice, SLICE_ROWS, type Lane } from './slices.ts';
import type { Database } from './tables.ts';

/** Nearly every entry is smaller, and so comes with the query that finds it. */
const SMALL_ENTRY_BYTES = 2000;
/** Only the longest texts that are allowed can end a page early. */
const PAGE_BYTES = 250_000;

interface Place {
  seq: number;
  place: number;
}

/** The part of a reader's feed between two places, which are left out. */
interface Stretch {
  room: string;
  reader: Reader;
  after: Place;
  before: Place;
  order: 'asc' | 'desc';
  kind?: string | undefined;
}

interface Found extends Place {
  id: string;
  audience: number;
  size: number;
  /** Null for a large entry or a whisper, which is read only if it fits in the slice. */
  entry: string | null;
}

function within({ room, after, before }: Stretch) {
  return sql`room = ${room}
    and (seq, place) > (${after.seq}, ${after.place})
    and (seq, place) < (${before.seq}, ${before.place})`;
}

/** Walks an index for each audience that the reader is in, so hidden entries cost nothing. */
async function find(db: Database, stretch: Stretch, limit: number): Promise<Found[]> {
  const { room, reader, order, kind } = stretch;
  const first = sql.raw(`order by seq ${order}, place ${order} limit ${limit}`);
  // A partial index serves only a query that spells its value out.
  const ofKind = kind === undefined ? sql`` : sql`and kind = ${sql.lit(kind)}`;

  const walks = NAMED_AUDIENCES.filter((audience) => mayRead(reader, audience)).map(
    (audience) => sql`
      select seq, place, id, audience, octet_length(entry) as size,
        case when octet_length(entry) <= ${sql.lit(SMALL_ENTRY_BYTES)} then entry end as entry
      from feed
      where audience = ${sql.lit(AUDIENCE_CODES[audience])} and ${within(stretch)} ${ofKind}`,
  );
  if (reader.seat !== null && kind === undefined) {
    walks.push(sql`
      select seq, place, id, ${sql.lit(AUDIENCE_CODES.whisper)} as audience,
        (select octet_length(entry) from feed where room = ${room} and id = whispers.id) as size,
        null as entry
      from whispers
      where seat = ${reader.seat} and ${within(stretch)}`);
  }
  const limited = walks.map((walk) => sql`select * from (${walk} ${first}) as walk`);
  const merged = sql<Found>`${sql.join(limited, sql` union all `)} ${first}`;
  return (await merged.execute(db)).rows;
}

async function readFound(db: Database, room: string, found: Found[]) {
  const unread = found.filter(({ entry }) => entry === null).map(({ id }) => id);
  const feed = db.selectFrom('feed').select(['id', 'hearers', 'entry']).where('room', '=', room);
  const rows = unread.length > 0 ? await feed.where('id', 'in', unread).execute() : [];
  const readLater = new Map(rows.map((row) => [row.id, row]));

  return found.flatMap(({ id, audience, size, entry }) => {
    const row = entry === null ? readLater.get(id) : { entry, hearers: null };
    return row ? [{ size, ...readAddressed({ ...row, audience }) }] : [];
  });
}

/** The first slice of a stretch, and what is left of the stretch, if anything. */
async function readSlice(db: Database, stretch: Stretch, limit: number) {
  const found = await find(db, stretch, limit);
  const slice = firstSlice(found);
  const last = slice.at(-1);
  const ends = !last || (found.length < limit && slice.length === found.length);
  const side = stretch.order === 'asc' ? 'after' : 'before';
  const rest: Stretch | null = ends ? null : { ...stretch, [side]: last };
  return { entries: await readFound(db, stretch.room, slice), rest };
}

async function* slicesOf(db: Database, lane: Lane, whole: Stretch, limit: number) {
  let next: Stretch | null = whole;
  while (next) {
    const stretch: Stretch = next;
    const { entries, rest } = await lane(() => readSlice(db, stretch, limit));
    yield entries;
    next = rest;
  }
}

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
  let [first, last] = [FIRST_IMPORTED_SEQ, upToSeq];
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

export async function readFeedPage(
  db: Database,
  lane: Lane,
  room: string,
  request: FeedRequest,
): Promise<FeedPage | null> {
  const { reader, kind } = request;
  const order = request.after === undefined ? 'desc' : 'asc';
  const stretch: Stretch = { room, reader, kind, order, ...(await boundsOf(db, room, request)) };
  for (const side of ['before', 'after'] as const) {
    const id = request[side];
    if (id === undefined) continue;
    const cursor = await placeOf(db, room, id, reader);
    if (!cursor) return null;
    const { seq } = stretch[side];
    if (side === 'before' ? cursor.seq < seq : cursor.seq >= seq) stretch[side] = cursor;
  }

  const entries: FeedEntry[] = [];
  const page = (more: boolean) => ({
    entries: order === 'asc' ? entries : entries.reverse(),
    more,
  });
  let bytes = 0;
  for await (const slice of slicesOf(db, lane, stretch, FEED_PAGE_SIZE + 1)) {
    for (const { entry, size } of slice.filter((found) => matches(request, found.entry))) {
      if (entries.length === FEED_PAGE_SIZE || bytes > PAGE_BYTES) return page(true);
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
