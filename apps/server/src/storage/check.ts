import { applyPatch, countOf, patch } from '@open-stakes/rules';
import { sql } from 'kysely';
import * as z from 'zod/mini';
import { codeOf, HostError, messageOf } from '../problems.ts';
import type { Log } from '../rooms/ports.ts';
import type { StoreLocation } from '../settings.ts';
import { openToRead } from './open.ts';
import { readableVersion } from './schema.ts';
import type { Database } from './tables.ts';

const DAMAGE_CODES = /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])/;
const MOST_FILE_FAULTS = 5;

/** The counts that every version of the state has, and that other tables must agree with. */
const counts = z.object({
  table: z.object({
    feedEntries: z.int(),
    seats: z.array(z.object({ id: z.string(), dice: z.object({ n: z.int() }) })),
  }),
});

export interface Findings {
  rooms: number;
  /** What the database itself reports of its file. */
  fileFaults: string[];
  roomFaults: { room: string; fault: string }[];
}

/** The latest snapshot with the later changes applied, or null if they do not fit. */
function replay(snapshot: string, changes: string[]) {
  try {
    const state = z.looseObject({}).parse(JSON.parse(snapshot));
    const operations = changes.flatMap((change) => patch.parse(JSON.parse(change)));
    return counts.parse(applyPatch(state, operations)).table;
  } catch {
    return null;
  }
}

async function faultOf(db: Database, room: string): Promise<string | null> {
  const rowsOf = (table: 'log' | 'feed' | 'receipts') =>
    db
      .selectFrom(table)
      .where('room', '=', room)
      .select(({ fn }) => fn.countAll<number>().as('count'));

  const snapshots = db.selectFrom('snapshots').select(['seq', 'state']);
  const snapshot = await snapshots.where('room', '=', room).executeTakeFirst();
  if (!snapshot) return 'its saved state is missing';

  const steps = await rowsOf('log')
    .select(({ fn }) => fn.max<number | null>('seq').as('last'))
    .executeTakeFirstOrThrow();
  const lostSteps = Math.max(steps.last ?? 0, snapshot.seq) - steps.count;
  if (lostSteps > 0) return `its log lacks ${countOf(lostSteps, 'step')}`;

  const log = db.selectFrom('log').select('change').where('room', '=', room);
  const later = await log.where('seq', '>', snapshot.seq).orderBy('seq').execute();
  const changes = later.map(({ change }) => change);
  const table = replay(snapshot.state, changes);
  if (!table) return 'its state cannot be rebuilt from its log';

  const { count: entries } = await rowsOf('feed').executeTakeFirstOrThrow();
  if (entries !== table.feedEntries) {
    return `its feed has ${countOf(entries, 'entry', 'entries')}, and should have ${table.feedEntries}`;
  }
  for (const { id, dice } of table.seats) {
    const { count } = await rowsOf('receipts').where('seat', '=', id).executeTakeFirstOrThrow();
    if (count < dice.n) return `a seat's chain lacks ${countOf(dice.n - count, 'dice receipt')}`;
  }
  return null;
}

async function pictureFaultOf(db: Database, room: string): Promise<string | null> {
  const { rows } = await sql`
    select id from images where room = ${room} and size <> (
      select coalesce(sum(octet_length(bytes)), 0) from blob_parts
      where room = ${room} and blob = images.blob)`.execute(db);
  return rows.length > 0 ? `it has ${countOf(rows.length, 'incomplete picture')}` : null;
}

async function checkRooms(db: Database, findings: Findings, isPostgres: boolean): Promise<void> {
  const version = await readableVersion(db);

  const rooms = db.selectFrom('rooms').select('id').where('hidden', '=', 0);
  for (const { id: room } of await rooms.orderBy('id').execute()) {
    // One view of the room, since a server may be playing it or deleting it.
    const transaction = db.transaction();
    const steady = isPostgres ? transaction.setIsolationLevel('repeatable read') : transaction;
    const fault = await steady
      .execute(async (view) => {
        if (!(await view.executeQuery(rooms.where('id', '=', room))).rows[0]) return null;
        return (await faultOf(view, room)) ?? (version > 1 ? pictureFaultOf(view, room) : null);
      })
      .catch(describeDamage);
    findings.rooms++;
    if (fault) findings.roomFaults.push({ room, fault });
  }
}

/** Any other failure says nothing about the data, and is thrown on. */
function describeDamage(error: unknown): string {
  if (!DAMAGE_CODES.test(codeOf(error) ?? '')) throw error;
  return messageOf(error);
}

async function fileFaultsOf(db: Database): Promise<string[]> {
  const check = sql<{ integrity_check: string }>`pragma integrity_check`;
  const lines = (await check.execute(db)).rows.flatMap((row) => row.integrity_check.split('\n'));
  const faults = lines.filter((line) => line !== 'ok' && !line.startsWith('***'));
  return faults.slice(0, MOST_FILE_FAULTS);
}

/** Only reads, so it is safe while the server runs, and leaves an older schema as it is. */
export async function checkStore(
  { dataDir, databaseUrl }: StoreLocation,
  log: Log,
): Promise<Findings> {
  const isPostgres = databaseUrl !== null;
  const db = await openToRead({ dataDir, databaseUrl }, log);
  const findings: Findings = { rooms: 0, fileFaults: [], roomFaults: [] };

  async function checking(work: () => Promise<unknown>): Promise<void> {
    await work().catch((error: unknown) => findings.fileFaults.push(describeDamage(error)));
  }

  try {
    if (!isPostgres) await checking(async () => (findings.fileFaults = await fileFaultsOf(db)));
    await checking(() => checkRooms(db, findings, isPostgres));
    return { ...findings, fileFaults: [...new Set(findings.fileFaults)] };
  } catch (error) {
    if (error instanceof HostError) throw error;
    throw new HostError(`The store could not be checked (${messageOf(error)}).`);
  } finally {
    await db.destroy();
  }
}
