// A search has no index for commands to keep up. Each entry's words lie beside it, the database
// sifts those a slice at a time, and the caller judges the few entries that get through.
import { roughWords, type FeedEntry } from '@open-stakes/rules';
import { sql } from 'kysely';
import type { SiftRequest } from '../rooms/archive.ts';
import { stretchFor } from './read-feed.ts';
import { entryColumns, readEntry, storedWords } from './rows.ts';
import { SLICE_ROWS, type Lane } from './slices.ts';
import { slicesOf, stretchesOf } from './stretches.ts';
import type { Database } from './tables.ts';

/** The database sifts at most this many entries of each audience in one slice. */
const SIFTED_ROWS = 3000;
/** Each word that is asked for costs a pass over an entry's. */
const MOST_WORDS = 4;

function sieveFor({ words, starred }: SiftRequest) {
  const sought = roughWords(words.join(' ')).slice(0, MOST_WORDS);
  const conditions = sought.map((word) => {
    const pattern = `%${storedWords(word).replace(/[%_!]/g, '!$&')}%`;
    return sql`words like ${pattern} escape '!'`;
  });
  if (starred) conditions.push(sql`starred = 1`);
  return sql.join(conditions, sql` and `);
}

/** A reader's entries that may be wanted, newest first. It ends at once on an unknown `before`. */
export async function* siftEntries(
  db: Database,
  lane: Lane,
  room: string,
  request: SiftRequest,
): AsyncGenerator<FeedEntry[]> {
  const whole = await stretchFor(db, room, request);
  if (!whole) return;

  const sieve = sieveFor(request);
  for await (const part of stretchesOf(db, lane, whole, SIFTED_ROWS)) {
    for await (const slice of slicesOf(db, lane, { ...part, sieve }, SLICE_ROWS)) {
      yield slice.map(({ entry }) => entry);
    }
  }
}

/** The words follow today's wording, which no migration knows, so they are written after the last. */
export async function rewriteSearchWords(db: Database): Promise<void> {
  let last = { room: '', id: '' };
  for (;;) {
    const rows = await db
      .selectFrom('feed')
      .select(['room', 'id', 'entry'])
      .where(sql<boolean>`(room, id) > (${last.room}, ${last.id})`)
      .orderBy('room')
      .orderBy('id')
      .limit(SLICE_ROWS)
      .execute();
    const newest = rows.at(-1);
    if (!newest) return;
    const values = rows.map(({ room, id, entry }) => {
      const { words } = entryColumns(readEntry(entry));
      return sql`(${room}, ${id}, ${words})`;
    });
    await sql`
      with told (room, id, words) as (values ${sql.join(values)})
      update feed set words = told.words from told
      where feed.room = told.room and feed.id = told.id`.execute(db);
    last = newest;
  }
}
