import type { CompiledQuery } from 'kysely';
import type { HiddenRoom } from '../rooms/archive.ts';
import { FIRST_IMPORTED_SEQ, receiptRows, seedRows } from './rows.ts';
import type { StoreParts } from './store-parts.ts';

export async function beginHiddenRoom(room: string, parts: StoreParts): Promise<HiddenRoom> {
  const { db, writer, clock } = parts;
  const lane = parts.laneOf(room);
  const now = clock.now();
  await db
    .insertInto('rooms')
    .values({ id: room, hidden: 1, created_at: now, used_at: now })
    .execute();
  const roomRow = db.updateTable('rooms').where('id', '=', room);
  let nextSeq = FIRST_IMPORTED_SEQ;
  let nextReceipt = 0;

  /** Touching the room shows the sweeper that it is still being made. */
  function write(queries: CompiledQuery[]): Promise<void> {
    return lane(() => writer.write([roomRow.set({ used_at: clock.now() }).compile(), ...queries]));
  }

  return {
    addEntries(entries) {
      const placed = entries.map((addressed) => ({ room, seq: nextSeq++, place: 0, ...addressed }));
      return write(writer.entries(placed));
    },
    addReceipts(records) {
      const rows = receiptRows({ room, seq: 0, place: nextReceipt }, records);
      nextReceipt += rows.length;
      return write(writer.inserts.receipts(rows));
    },
    addPrep: (id, content) => write(writer.effect(room, { kind: 'prep', id, content })),
    reveal: (state, effects) =>
      write([
        writer.snapshot(room, 0, state),
        ...writer.inserts.seeds(seedRows(room, effects)),
        roomRow.set({ hidden: 0 }).compile(),
      ]),
  };
}
