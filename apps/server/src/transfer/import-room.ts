import {
  createFields,
  excessFinder,
  importedState,
  hashKey,
  keyOfKind,
  must,
  newRoom,
  portableRoom,
  type Effect,
  type Library,
  type PortableRoom,
  type RuleLimits,
  type Transition,
} from '@open-stakes/rules';
import type { RouteDependencies } from '../http/dependencies.ts';
import { parsed } from '../http/errors.ts';
import { Images } from '../storage/images.ts';
import { libraryIntake } from './library-file.ts';
import type { RoomKeys } from '../rooms/rooms.ts';
import { ROOM_FILE } from './formats.ts';
import { historyIntake, refuseIf } from './history-intake.ts';
import { readFile } from './read-file.ts';

function readRoom(value: unknown, limits: RuleLimits): PortableRoom {
  const room = parsed(portableRoom, value);
  const excess = excessFinder(limits);
  refuseIf(excess.inGame(room.game) ?? excess.inValue(room));
  return { ...room, title: parsed(createFields(limits).name, room.title) };
}

function prepEffects({ scenes, handouts }: Library): Effect[] {
  return [...scenes, ...handouts].map(({ id, plan }) => ({ kind: 'prep', id, content: plan }));
}

async function fill(
  room: string,
  founding: Transition,
  bytes: AsyncIterable<Uint8Array>,
  dependencies: RouteDependencies,
): Promise<void> {
  const { store, limits } = dependencies;
  const hidden = await store.beginHidden(room);
  const images = new Images(store.db, room, limits);
  const prep = libraryIntake(images, { keepRevealed: true }, dependencies);
  const history = historyIntake(hidden, founding.state.table.owner, dependencies);
  const read: { room?: PortableRoom } = {};
  const takeRoom = (value: unknown) => void (read.room = readRoom(value, limits));

  await readFile(bytes, ROOM_FILE, { room: takeRoom, ...prep.readers, ...history.readers }, limits);
  await history.flush();

  const { scenes, handouts } = prep.library;
  const state = importedState(founding.state, must(read.room), {
    library: { scenes: scenes.map(({ id }) => id), handouts: handouts.map(({ id }) => id) },
    feedEntries: history.countEntries(),
  });
  await hidden.reveal(state, [...founding.effects, ...prepEffects(prep.library)]);
}

/** Makes a new room from an export, with new seats, keys and seeds: all of it, or nothing. */
export async function importRoom(
  bytes: AsyncIterable<Uint8Array>,
  dependencies: RouteDependencies,
): Promise<{ room: string; keys: RoomKeys }> {
  const { rooms, store } = dependencies;
  const room = rooms.newId();
  const environment = rooms.environment();
  const gm = keyOfKind('seat', environment.newKey());
  const founding = newRoom({ title: '', gmKeyHash: hashKey(gm) }, environment);
  try {
    await fill(room, founding, bytes, dependencies);
  } catch (error) {
    await store.delete(room);
    throw error;
  }
  return { room, keys: { gm, ...founding.state.table.links } };
}
