// Walking the part of the feed that one reader may read.
import { mayRead, type Reader } from '@open-stakes/rules';
import { sql, type RawBuilder } from 'kysely';
import { AUDIENCE_CODES, NAMED_AUDIENCES, readAddressed } from './rows.ts';
import { firstSlice, type Lane } from './slices.ts';
import type { Database } from './tables.ts';

/** Nearly every entry is smaller, and so comes with the query that finds it. */
const SMALL_ENTRY_BYTES = 2000;

interface Place {
  seq: number;
  place: number;
}

/** The part of a reader's feed between two places, which are left out. */
export interface Stretch {
  room: string;
  reader: Reader;
  after: Place;
  before: Place;
  order: 'asc' | 'desc';
  kind?: string | undefined;
  /** A condition on the columns of `feed`, which the entries must meet. */
  sieve?: RawBuilder<unknown>;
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

function audiencesOf(reader: Reader) {
  return NAMED_AUDIENCES.filter((audience) => mayRead(reader, audience));
}

/** Walks an index for each audience that the reader is in, so hidden entries cost nothing. */
async function find(db: Database, stretch: Stretch, limit: number): Promise<Found[]> {
  const { room, reader, order, kind, sieve } = stretch;
  const first = sql.raw(`order by seq ${order}, place ${order} limit ${limit}`);
  // A partial index serves only a query that spells its value out.
  const ofKind = kind === undefined ? sql`` : sql`and kind = ${sql.lit(kind)}`;
  const sifted = sieve ? sql`and ${sieve}` : sql``;
  const siftedWhisper = sieve
    ? sql`and (select ${sieve} from feed where room = ${room} and id = whispers.id)`
    : sql``;

  const walks = audiencesOf(reader).map(
    (audience) => sql`
      select seq, place, id, audience, octet_length(entry) as size,
        case when octet_length(entry) <= ${sql.lit(SMALL_ENTRY_BYTES)} then entry end as entry
      from feed
      where audience = ${sql.lit(AUDIENCE_CODES[audience])} and ${within(stretch)} ${ofKind} ${sifted}`,
  );
  if (reader.seat !== null && kind === undefined) {
    walks.push(sql`
      select seq, place, id, ${sql.lit(AUDIENCE_CODES.whisper)} as audience,
        (select octet_length(entry) from feed where room = ${room} and id = whispers.id) as size,
        null as entry
      from whispers
      where seat = ${reader.seat} and ${within(stretch)} ${siftedWhisper}`);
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

  return found.flatMap(({ seq, place, id, audience, size, entry }) => {
    const row = entry === null ? readLater.get(id) : { entry, hearers: null };
    return row ? [{ seq, place, size, ...readAddressed({ ...row, audience }) }] : [];
  });
}

/** The first slice of a stretch, and what is left of the stretch, if anything. */
export async function readSlice(db: Database, stretch: Stretch, limit: number) {
  const found = await find(db, stretch, limit);
  const slice = firstSlice(found);
  const last = slice.at(-1);
  const ends = !last || (found.length < limit && slice.length === found.length);
  const side = stretch.order === 'asc' ? 'after' : 'before';
  const rest: Stretch | null = ends ? null : { ...stretch, [side]: last };
  return { entries: await readFound(db, stretch.room, slice), rest };
}

export async function* slicesOf(db: Database, lane: Lane, whole: Stretch, limit: number) {
  let next: Stretch | null = whole;
  while (next) {
    const stretch: Stretch = next;
    const { entries, rest } = await lane(() => readSlice(db, stretch, limit));
    yield entries;
    next = rest;
  }
}

/** The latest place that has `rows` entries of one of the reader's audiences after it. */
async function placeBack(db: Database, stretch: Stretch, rows: number): Promise<Place | undefined> {
  const { reader } = stretch;
  const sources = audiencesOf(reader).map(
    (audience) => sql`feed where audience = ${sql.lit(AUDIENCE_CODES[audience])}`,
  );
  if (reader.seat !== null) sources.push(sql`whispers where seat = ${reader.seat}`);
  const latest = sql`order by seq desc, place desc limit 1`;
  const places = sources.map(
    (source) => sql`select * from (
      select seq, place from ${source} and ${within(stretch)} ${latest} offset ${sql.lit(rows)}
    ) as walk`,
  );
  const merged = sql<Place>`${sql.join(places, sql` union all `)} ${latest}`;
  return (await merged.execute(db)).rows[0];
}

/** Cuts a stretch into short ones, the latest first, so that sifting one never takes long. */
export async function* stretchesOf(db: Database, lane: Lane, whole: Stretch, rows: number) {
  let rest = whole;
  for (;;) {
    const stretch = rest;
    const cut = await lane(() => placeBack(db, stretch, rows));
    yield cut ? { ...stretch, after: cut } : stretch;
    if (!cut) return;
    rest = { ...stretch, before: { seq: cut.seq, place: cut.place + 1 } };
  }
}
