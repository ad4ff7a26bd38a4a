import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from './tables.ts';

const SLICE_ROWS = 500;

async function emptyInSlices(db: Database, room: string, table: 'feed' | 'receipts' | 'log') {
  const key = table === 'log' ? (['seq', 'seq'] as const) : (['seq', 'place'] as const);
  const slice = db
    .selectFrom(table)
    .select([`${key[0]} as first`, `${key[1]} as second`])
    .where('room', '=', room)
    .limit(SLICE_ROWS)
    .$asTuple('first', 'second');
  for (;;) {
    const { numDeletedRows } = await db
      .deleteFrom(table)
      .where('room', '=', room)
      .where((where) => where(where.refTuple(key[0], key[1]), 'in', slice))
      .executeTakeFirstOrThrow();
    if (numDeletedRows < SLICE_ROWS) return;
    await nextTurn();
  }
}

/**
 * The room is gone for everyone after the first statement. Its rows then go in slices, so that a
 * long campaign does not hold up other rooms. If that is cut short, the sweeper finishes it.
 */
export async function deleteRoom(db: Database, room: string): Promise<void> {
  await db.updateTable('rooms').set({ hidden: 1, used_at: 0 }).where('id', '=', room).execute();
  await emptyInSlices(db, room, 'feed');
  await emptyInSlices(db, room, 'receipts');
  await emptyInSlices(db, room, 'log');
  await db.deleteFrom('rooms').where('id', '=', room).execute();
}
