import { sql } from 'kysely';
import type { ReceiptsRequest } from '../rooms/archive.ts';
import { readItem } from './rows.ts';
import { atOnce, firstSlice, SLICE_ROWS, type Lane } from './slices.ts';
import type { Database } from './tables.ts';

export async function* readReceipts(
  db: Database,
  lane: Lane,
  room: string,
  { upToSeq, chain }: ReceiptsRequest,
): AsyncGenerator<string[]> {
  const query = db
    .selectFrom('receipts')
    .select(['seq', 'place', 'n', 'record'])
    .where('room', '=', room)
    .limit(SLICE_ROWS);

  function sliceAfter({ seq, place, n }: { seq: number; place: number; n: number }) {
    if (chain) return query.where('seat', '=', chain.seat).where('n', '>', n).orderBy('n');
    const later = sql<boolean>`(seq, place) > (${seq}, ${place}) and seq <= ${upToSeq}`;
    return query.where(later).orderBy('seq').orderBy('place');
  }

  let last = { seq: -1, place: 0, n: (chain?.from ?? 0) - 1 };
  for (;;) {
    const rows = await lane(() => sliceAfter(last).execute());
    const newest = rows.at(-1);
    if (!newest) return;
    yield rows.map(({ record }) => record);
    if (rows.length < SLICE_ROWS) return;
    last = newest;
  }
}

export async function* readPrep(db: Database, lane: Lane, room: string, ids: readonly string[]) {
  const prep = db.selectFrom('prep').where('room', '=', room);

  async function readSlice(candidates: readonly string[]) {
    const size = sql<number>`octet_length(content)`.as('size');
    const rows = await prep.select(['id', size]).where('id', 'in', candidates).execute();
    const sizes = new Map(rows.map((row) => [row.id, row.size]));
    const slice = firstSlice(candidates.map((id) => ({ id, size: sizes.get(id) ?? 0 })));
    const taken = slice.map(({ id }) => id);
    const items = await prep.select(['id', 'content']).where('id', 'in', taken).execute();
    items.sort((left, right) => taken.indexOf(left.id) - taken.indexOf(right.id));
    return { items, count: taken.length };
  }

  for (let start = 0; start < ids.length;) {
    const { items, count } = await lane(() => readSlice(ids.slice(start, start + SLICE_ROWS)));
    yield items;
    start += count;
  }
}

/** Reads items of the library at once, without taking turns, because a command waits for them. */
export async function readItems(db: Database, room: string, ids: readonly string[]) {
  const items = new Map<string, object>();
  for await (const slice of readPrep(db, atOnce, room, ids)) {
    for (const { id, content } of slice) items.set(id, readItem(content));
  }
  return items;
}
