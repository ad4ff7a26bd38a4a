import type { AddressedEntry, DiceRecord, Effect, RoomState } from '@open-stakes/rules';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Clock } from '../rooms/ports.ts';
import type { Inserts } from './inserts.ts';
import { feedRows, receiptRows } from './rows.ts';
import type { Database } from './tables.ts';
import { seedRows, writeRareEffects, writeSnapshot } from './write-steps.ts';

/** A room that is stored a slice at a time, and that nobody can open until it is whole. */
export interface HiddenRoom {
  /** Oldest first. Each call is one transaction, after which other rooms get their turn. */
  addEntries(entries: readonly AddressedEntry[]): Promise<void>;
  addReceipts(records: readonly DiceRecord[]): Promise<void>;
  /** Stores the state, with the seeds and prep among `effects`, and opens the room. */
  reveal(state: RoomState, effects: readonly Effect[]): Promise<void>;
}

export async function beginHiddenRoom(
  room: string,
  { db, inserts, clock }: { db: Database; inserts: Inserts; clock: Clock },
): Promise<HiddenRoom> {
  const now = clock.now();
  await db
    .insertInto('rooms')
    .values({ id: room, hidden: 1, created_at: now, used_at: now })
    .execute();
  const nextPlace = { entry: 0, receipt: 0 };

  /** Touching the room shows the sweeper that it is still being made. */
  async function write(work: (transaction: Database) => Promise<unknown>): Promise<void> {
    await db.transaction().execute(async (transaction) => {
      const rooms = transaction.updateTable('rooms').where('id', '=', room);
      await rooms.set({ used_at: clock.now() }).execute();
      await work(transaction);
    });
    await nextTurn();
  }

  return {
    addEntries(entries) {
      const rows = feedRows({ room, seq: 0, place: nextPlace.entry }, entries);
      nextPlace.entry += rows.length;
      return write((transaction) => inserts.feed(transaction, rows));
    },
    addReceipts(records) {
      const rows = receiptRows({ room, seq: 0, place: nextPlace.receipt }, records);
      nextPlace.receipt += rows.length;
      return write((transaction) => inserts.receipts(transaction, rows));
    },
    reveal: (state, effects) =>
      write(async (transaction) => {
        await writeSnapshot(transaction, room, 0, state);
        await inserts.seeds(transaction, seedRows(room, effects));
        await writeRareEffects(transaction, room, effects);
        await transaction.updateTable('rooms').set({ hidden: 0 }).where('id', '=', room).execute();
      }),
  };
}
