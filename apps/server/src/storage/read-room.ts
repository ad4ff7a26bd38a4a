import { applyPatch, type BoardEffect, type UndoStep } from '@open-stakes/rules';
import type { Seeds, Step, StoredRoom } from '../rooms/room-store.ts';
import { assertReadable } from '../rooms/state-version.ts';
import {
  AUDIENCE_CODES,
  readAddressed,
  readBoardItem,
  readChange,
  readIds,
  readLoggedBoards,
  readMarkings,
  readRecord,
  readState,
  readUndoStep,
} from './rows.ts';
import type { Database } from './tables.ts';

export async function readSeeds(db: Database, room: string): Promise<Seeds> {
  const rows = await db.selectFrom('seeds').selectAll().where('room', '=', room).execute();
  return new Map(rows.map(({ seat, seed }) => [seat, seed]));
}

/** Reads the undo step in one slot, or without `slot` all of the room's. */
export async function readUndoSteps(
  db: Database,
  room: string,
  slot?: number,
): Promise<UndoStep[]> {
  const all = db.selectFrom('undo_steps').select('step').where('room', '=', room);
  const rows = await (slot === undefined ? all : all.where('slot', '=', slot)).execute();
  return rows.map(({ step }) => readUndoStep(step));
}

export async function readEntryById(db: Database, room: string, id: string) {
  const feed = db.selectFrom('feed').select(['audience', 'hearers', 'entry']);
  const row = await feed.where('room', '=', room).where('id', '=', id).executeTakeFirst();
  return row ? readAddressed(row) : null;
}

/** Null when the room is gone. */
async function readLog(db: Database, room: string, afterSeq: number) {
  const rows = await db
    .selectFrom('rooms')
    .leftJoin('log', (join) => join.on('log.room', '=', room).on('log.seq', '>', afterSeq))
    .select(['log.change', 'log.markings', 'log.edited', 'log.boards'])
    .where('rooms.id', '=', room)
    .where('rooms.hidden', '=', 0)
    .orderBy('log.seq')
    .execute();
  if (rows.length === 0) return null;
  return rows.flatMap(({ change, ...rest }) => (change === null ? [] : [{ change, ...rest }]));
}

/** Applies the stored changes to the latest snapshot. The rules are never run again. */
export async function readRoom(db: Database, room: string): Promise<StoredRoom | null> {
  const snapshots = db.selectFrom('snapshots').select(['seq', 'state']);
  const snapshot = await snapshots.where('room', '=', room).executeTakeFirst();
  const log = snapshot && (await readLog(db, room, snapshot.seq));
  if (!snapshot || !log) return null;

  const saved = readState(snapshot.state);
  assertReadable(saved);
  const changes = log.flatMap(({ change }) => readChange(change));
  const state = applyPatch(saved, changes);
  assertReadable(state);
  return { seq: snapshot.seq + log.length, state, seeds: await readSeeds(db, room) };
}

/** An item that a later step has written or erased is left for that step to tell of. */
async function readBoards(db: Database, room: string, seq: number, logged: string) {
  const effects: BoardEffect[] = [];
  for (const { put: id, ...effect } of readLoggedBoards(logged)) {
    const { board } = effect.change;
    const rows = db.selectFrom('board_items').select('item');
    const row =
      id && (await rows.where((where) => where.and({ room, board, id, seq })).executeTakeFirst());
    if (row) effect.change.put = readBoardItem(row.item);
    effects.push(effect);
  }
  return effects;
}

export async function readSteps(db: Database, room: string, seq: number): Promise<Step[] | null> {
  const log = await readLog(db, room, seq);
  if (log === null) return null;
  const steps = log.map<Step>(({ change, markings }) => ({
    change: readChange(change),
    markings: markings === null ? [] : readMarkings(markings),
    entries: [],
    edits: [],
    receipts: [],
    boards: [],
  }));
  if (steps.length === 0) return steps;

  const rowsOf = (table: 'feed' | 'receipts') =>
    db
      .selectFrom(table)
      .where('room', '=', room)
      .where('seq', '>', seq)
      .where('seq', '<=', seq + steps.length)
      .orderBy('seq')
      .orderBy('place');
  // Naming every audience lets the feed's key find the steps.
  const feed = rowsOf('feed').where('audience', 'in', Object.values(AUDIENCE_CODES));
  for (const row of await feed.select(['seq', 'audience', 'hearers', 'entry']).execute()) {
    steps[row.seq - seq - 1]?.entries.push(readAddressed(row));
  }
  for (const row of await rowsOf('receipts').select(['seq', 'record']).execute()) {
    steps[row.seq - seq - 1]?.receipts.push(readRecord(row.record));
  }
  for (const [place, { edited, boards }] of log.entries()) {
    if (boards) steps[place]?.boards.push(...(await readBoards(db, room, seq + place + 1, boards)));
    for (const id of readIds(edited ?? '[]')) {
      const addressed = await readEntryById(db, room, id);
      if (addressed) steps[place]?.edits.push(addressed);
    }
  }
  return steps;
}

export async function readMarkingsAfter(db: Database, room: string, seq: number) {
  const rows = await db
    .selectFrom('rooms')
    .leftJoin('log', (join) => join.on('log.room', '=', room).on('log.seq', '>', seq))
    .select(['log.seq', 'log.markings'])
    .where('rooms.id', '=', room)
    .where('rooms.hidden', '=', 0)
    .orderBy('log.seq')
    .execute();
  const latest = rows.at(-1);
  if (!latest) return null;
  const markings = rows.flatMap((row) => (row.markings === null ? [] : readMarkings(row.markings)));
  return { seq: latest.seq ?? seq, markings };
}
