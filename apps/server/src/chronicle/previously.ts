import type { PreviousMoment, PreviouslyCut } from '@open-stakes/protocol';
import { asRuled, mayBeShown, must, pickMoments, type FeedEntry } from '@open-stakes/rules';
import { SPECTATOR } from '../rooms/access.ts';
import { entriesOf, type Archive } from '../rooms/archive.ts';
import type { Room } from '../rooms/room.ts';
import { rulingsOn } from './rulings.ts';
import { pictureOfScene, titleOfScene } from './scenes.ts';

async function inItsScene(store: Archive, room: Room, entry: FeedEntry): Promise<PreviousMoment> {
  if (entry.scene === null) return { entry, title: '', picture: null };
  const title = await titleOfScene(store, room, entry.scene);
  return { entry, title, picture: await pictureOfScene(store, room, entry.scene) };
}

/** The moments that the plain rules pick from a game session. */
export async function cutOf(store: Archive, room: Room, session: number): Promise<PreviouslyCut> {
  const feed = entriesOf(store.entries(room.id, { reader: SPECTATOR, upToSeq: room.seq, session }));
  const { chosen, spares } = await pickMoments(feed, room.state.table.access);
  const moments: PreviousMoment[] = [];
  for (const { entry } of chosen) moments.push(await inItsScene(store, room, entry));
  return { moments, spares: spares.map(({ entry }) => entry) };
}

/**
 * Reads the named entries that everyone may still be shown, with the GM's rulings applied to rolls.
 */
async function momentsNamed(store: Archive, room: Room, ids: readonly string[]) {
  const moments: PreviousMoment[] = [];
  for (const id of ids) {
    const named = await store.entry(room.id, id);
    if (!named || !mayBeShown(named, room.state.table.access)) continue;
    const [entry] = asRuled([named.entry, ...(await rulingsOn(store, room, named.entry))]);
    moments.push(await inItsScene(store, room, must(entry)));
  }
  return moments;
}

/** Every screen asks at the same instant, so those who ask together share one reading. */
const readings = new WeakMap<object, Promise<PreviousMoment[]>>();

/** The moments that are playing on every screen, if any are. */
export async function momentsPlaying(store: Archive, room: Room): Promise<PreviousMoment[]> {
  const { table } = room.state;
  const reading = readings.get(table) ?? momentsNamed(store, room, table.previously?.entries ?? []);
  readings.set(table, reading);
  try {
    return await reading;
  } catch (error) {
    readings.delete(table);
    throw error;
  }
}
