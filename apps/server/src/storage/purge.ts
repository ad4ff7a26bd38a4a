import { sql, type RawBuilder } from 'kysely';
import { firstSlice, SLICE_ROWS } from './slices.ts';
import type { StoreParts } from './store-parts.ts';
import type { Tables } from './tables.ts';

interface LongTable {
  name: keyof Tables;
  /** The rest of its primary key, after `room`. */
  key: string[];
  /** The column that can be large, if there is one. */
  bulk?: string;
}

const BLOB_PARTS: LongTable = { name: 'blob_parts', key: ['blob', 'part'], bulk: 'bytes' };
const BOARD_ITEMS: LongTable = { name: 'board_items', key: ['board', 'id'], bulk: 'item' };

/** Pictures come first, since they free the most space soonest. */
const LONG_TABLES: LongTable[] = [
  BLOB_PARTS,
  BOARD_ITEMS,
  { name: 'prep', key: ['id'], bulk: 'content' },
  { name: 'feed', key: ['audience', 'seq', 'place'], bulk: 'entry' },
  { name: 'receipts', key: ['seq', 'place'], bulk: 'record' },
  { name: 'log', key: ['seq'], bulk: 'change' },
  { name: 'undo_steps', key: ['slot'], bulk: 'step' },
  { name: 'whispers', key: ['seat', 'seq', 'place'] },
  { name: 'feed_spans', key: ['session', 'scene'] },
  { name: 'image_uses', key: ['image', 'holder'] },
];

/**
 * Erasing writes as many bytes as it removes. In slices it holds up no room, and it needs almost
 * no free space on the disk.
 */
async function deleteInSlices(
  { db, laneOf, stopping }: StoreParts,
  room: string,
  { name, key, bulk }: LongTable,
  which: RawBuilder<boolean>,
): Promise<void> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const rows = sql`from ${sql.table(name)} where ${which}`;
  const size = bulk === undefined ? sql`0` : sql`octet_length(${sql.ref(bulk)})`;

  async function deleteSlice(): Promise<boolean> {
    stopping.throwIfAborted();
    const sizes = sql<{ size: number }>`
      select ${size} as size ${rows} order by ${columns} limit ${SLICE_ROWS}`;
    const count = firstSlice((await sizes.execute(db)).rows).length;
    if (count === 0) return false;
    const slice = sql`select ${columns} ${rows} order by ${columns} limit ${count}`;
    await sql`delete ${rows} and (${columns}) in (${slice})`.execute(db);
    return true;
  }
  const lane = laneOf(room);
  while (await lane(deleteSlice));
}

/** What was deleted is already out of sight, so a failure here is no failure of the deletion. */
async function purging(parts: StoreParts, room: string, work: () => Promise<void>): Promise<void> {
  const { engine, log, stopping } = parts;
  try {
    await work();
    await engine.shrink?.();
  } catch (error) {
    if (stopping.aborted) return;
    log.error({ error, room }, 'Deleted data could not be erased yet');
  }
  await engine.erase();
}

export function purgeRoom(parts: StoreParts, room: string): Promise<void> {
  const { db } = parts;
  return purging(parts, room, async () => {
    // An import may have been revealed by a write that only seemed to fail.
    await hideRoom(parts, room);
    for (const table of LONG_TABLES) await deleteInSlices(parts, room, table, sql`room = ${room}`);
    await db.deleteFrom('rooms').where('id', '=', room).execute();
  });
}

/** Setting `used_at` to 0 has the sweeper erase the room at its next round. */
export async function hideRoom({ db }: StoreParts, room: string): Promise<void> {
  await db.updateTable('rooms').set({ hidden: 1, used_at: 0 }).where('id', '=', room).execute();
}

/** Erases the items of a board that came in a file, unless the state has come to name it. */
export async function purgeBoard(parts: StoreParts, room: string, board: string): Promise<void> {
  const { db } = parts;
  const which = sql<boolean>`room = ${room} and board = ${board}`;
  if (!(await db.selectFrom('loose_boards').select('board').where(which).executeTakeFirst()))
    return;
  await purging(parts, room, async () => {
    await deleteInSlices(parts, room, BOARD_ITEMS, which);
    await db.deleteFrom('loose_boards').where(which).execute();
  });
}

/** Erases the given blobs, unless an image names them. */
export function purgeBlobs(parts: StoreParts, room: string, blobs: readonly string[]) {
  const { db } = parts;
  return purging(parts, room, async () => {
    for (const blob of blobs) {
      const which = sql<boolean>`room = ${room} and blob = ${blob}`;
      if (!(await db.selectFrom('loose_blobs').select('blob').where(which).executeTakeFirst())) {
        continue;
      }
      await deleteInSlices(parts, room, BLOB_PARTS, which);
      await db.deleteFrom('loose_blobs').where(which).execute();
    }
  });
}
