import { withMark, type Effect, type Marking, type RoomState } from '@open-stakes/rules';
import { receiptsIn, type Commit } from '../rooms/room-store.ts';
import type { Inserts } from './inserts.ts';
import { feedRows, logRow, readEntry, receiptRows } from './rows.ts';
import type { Database, Tables } from './tables.ts';

/** Loading a room applies at most this many changes to its snapshot. */
export const SNAPSHOT_EVERY = 100;

export async function writeSnapshot(db: Database, room: string, seq: number, state: RoomState) {
  const snapshot = { seq, state: JSON.stringify(state) };
  await db
    .insertInto('snapshots')
    .values({ room, ...snapshot })
    .onConflict((conflict) => conflict.column('room').doUpdateSet(snapshot))
    .execute();
}

async function writeMarking(db: Database, room: string, { entry: id, mark }: Marking) {
  const row = await db
    .selectFrom('feed')
    .select('entry')
    .where('room', '=', room)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return;
  const entry = withMark(readEntry(row.entry), mark);
  await db
    .updateTable('feed')
    .set({ kind: entry.body.kind, entry: JSON.stringify(entry) })
    .where('room', '=', room)
    .where('id', '=', id)
    .execute();
}

async function writePrep(db: Database, room: string, id: string, document: object | null) {
  if (document === null) {
    await db.deleteFrom('prep').where('room', '=', room).where('id', '=', id).execute();
    return;
  }
  const content = JSON.stringify(document);
  await db
    .insertInto('prep')
    .values({ room, id, content })
    .onConflict((conflict) => conflict.columns(['room', 'id']).doUpdateSet({ content }))
    .execute();
}

/** Writes the effects that are too rare to be worth connections. */
export async function writeRareEffects(db: Database, room: string, effects: readonly Effect[]) {
  for (const effect of effects) {
    switch (effect.kind) {
      case 'prep':
        await writePrep(db, room, effect.id, effect.content);
        break;
      case 'reveal-image': {
        const images = db.updateTable('images').where('room', '=', room);
        await images.set({ revealed: 1 }).where('id', '=', effect.image).execute();
        break;
      }
      case 'seed':
        if (effect.seed !== null) break;
        await db
          .deleteFrom('seeds')
          .where('room', '=', room)
          .where('seat', '=', effect.seat)
          .execute();
        break;
      case 'receipt':
        break;
    }
  }
}

export function seedRows(room: string, effects: readonly Effect[]): Tables['seeds'][] {
  const seedEffects = effects.filter((effect) => effect.kind === 'seed');
  const latest = new Map(seedEffects.map(({ seat, seed }) => [seat, seed]));
  return [...latest].flatMap(([seat, seed]) => (seed === null ? [] : [{ room, seat, seed }]));
}

/** Writes all of some steps but their log rows. */
export async function writeContents(db: Database, inserts: Inserts, commits: readonly Commit[]) {
  const entries: Tables['feed'][] = [];
  const receipts: Tables['receipts'][] = [];
  const seeds: Tables['seeds'][] = [];
  for (const { room, seq, transition } of commits) {
    const first = { room, seq, place: 0 };
    entries.push(...feedRows(first, transition.entries));
    receipts.push(...receiptRows(first, receiptsIn(transition.effects)));
    seeds.push(...seedRows(room, transition.effects));
  }
  await inserts.feed(db, entries);
  await inserts.receipts(db, receipts);
  await inserts.seeds(db, seeds);

  for (const { room, seq, transition } of commits) {
    for (const marking of transition.markings) await writeMarking(db, room, marking);
    await writeRareEffects(db, room, transition.effects);
    if (seq % SNAPSHOT_EVERY === 0) await writeSnapshot(db, room, seq, transition.state);
  }
}

/** Writes one step for each of some rooms, and gives the rooms whose step did not conflict. */
export async function writeSteps(db: Database, inserts: Inserts, commits: readonly Commit[]) {
  // Nodes that lock rooms in the same order cannot deadlock.
  const ordered = commits.toSorted((left, right) => (left.room < right.room ? -1 : 1));
  const stored = new Set(await inserts.log(db, ordered.map(logRow)));
  const won = ordered.filter(({ room }) => stored.has(room));
  await writeContents(db, inserts, won);
  return stored;
}
