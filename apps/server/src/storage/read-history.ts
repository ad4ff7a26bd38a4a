import { FEED_PAGE_SIZE, type FeedPage } from '@open-stakes/protocol';
import { mayRead, type AddressedEntry, type Reader } from '@open-stakes/rules';
import { sql } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FeedRequest } from '../rooms/room-store.ts';
import { readAddressed, readEntry } from './rows.ts';
import type { Database } from './tables.ts';

/** Long reads come in slices of this many rows, and let rooms play in between. */
const SLICE_ROWS = 200;
const NAMED_AUDIENCES = ['everyone', 'seated', 'gms'] as const;

interface Place {
  seq: number;
  place: number;
}

function beyond(direction: '<' | '>', { seq, place }: Place) {
  return sql<boolean>`(seq, place) ${sql.raw(direction)} (${seq}, ${place})`;
}

function readableBy(db: Database, room: string, reader: Reader) {
  const named = NAMED_AUDIENCES.filter((audience) => mayRead(reader, audience));
  const stored = named.map((audience) => JSON.stringify(audience));
  return db
    .selectFrom('feed')
    .where('room', '=', room)
    .where((where) => {
      const openly = where('audience', 'in', stored);
      return reader.seat === null ? openly : openly.or('audience', 'like', `%"${reader.seat}"%`);
    });
}

export async function readFeedPage(
  db: Database,
  room: string,
  { reader, upToSeq, before, after, scene, kind }: FeedRequest,
): Promise<FeedPage | null> {
  const readable = readableBy(db, room, reader);
  let query = readable.select(['seq', 'entry']);
  if (scene !== undefined) query = query.where('scene', '=', scene);
  // A partial index serves only a query that spells its value out.
  if (kind !== undefined) query = query.where('kind', '=', sql.lit(kind));
  // With two upper bounds, SQLite might start from the wrong one and walk all the way back.
  if (before === undefined) query = query.where('seq', '<=', upToSeq);

  const cursors = [['<', before] as const, ['>', after] as const];
  for (const [direction, id] of cursors) {
    if (id === undefined) continue;
    const cursor = await readable.select(['seq', 'place']).where('id', '=', id).executeTakeFirst();
    if (!cursor) return null;
    query = query.where(beyond(direction, cursor));
  }

  const order = after === undefined ? 'desc' : 'asc';
  const rows = await query
    .orderBy('seq', order)
    .orderBy('place', order)
    .limit(FEED_PAGE_SIZE + 1)
    .execute();
  const entries = rows.slice(0, FEED_PAGE_SIZE).map(({ entry }) => readEntry(entry));
  return {
    entries: order === 'asc' ? entries : entries.reverse(),
    more: rows.length > FEED_PAGE_SIZE,
  };
}

async function* inSlices<Row>(read: (last: Row | undefined) => Promise<Row[]>) {
  let rows = await read(undefined);
  while (rows.length > 0) {
    yield rows;
    if (rows.length < SLICE_ROWS) return;
    await nextTurn();
    rows = await read(rows.at(-1));
  }
}

/** The last row read, or a place before all rows. */
function upTo(seq: number, last: Place = { seq: -1, place: 0 }) {
  return sql<boolean>`${beyond('>', last)} and seq <= ${seq}`;
}

/** Every entry that a reader may read, oldest first. */
export async function* readEntries(
  db: Database,
  room: string,
  { reader, upToSeq }: Pick<FeedRequest, 'reader' | 'upToSeq'>,
): AsyncGenerator<AddressedEntry[]> {
  const query = readableBy(db, room, reader)
    .select(['seq', 'place', 'audience', 'entry'])
    .orderBy('seq')
    .orderBy('place')
    .limit(SLICE_ROWS);
  const slices = inSlices((last: (Place & { audience: string; entry: string }) | undefined) =>
    query.where(upTo(upToSeq, last)).execute(),
  );
  for await (const rows of slices) yield rows.map(readAddressed);
}

export interface ReceiptsRequest {
  upToSeq: number;
  /** Keeps to one seat's records, from `n = from`. */
  chain?: { seat: string; from: number };
}

/** Dice records as JSON, in the order in which they were made. */
export async function* readReceipts(
  db: Database,
  room: string,
  { upToSeq, chain }: ReceiptsRequest,
): AsyncGenerator<string[]> {
  const query = db
    .selectFrom('receipts')
    .select(['seq', 'place', 'n', 'record'])
    .where('room', '=', room)
    .limit(SLICE_ROWS);
  const slices = inSlices((last: (Place & { n: number; record: string }) | undefined) => {
    if (!chain) return query.where(upTo(upToSeq, last)).orderBy('seq').orderBy('place').execute();
    const from = last ? last.n + 1 : chain.from;
    return query.where('seat', '=', chain.seat).where('n', '>=', from).orderBy('n').execute();
  });
  for await (const rows of slices) yield rows.map(({ record }) => record);
}
