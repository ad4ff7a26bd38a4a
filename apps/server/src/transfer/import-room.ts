import {
  byId,
  byShelf,
  contentOf,
  foundRoster,
  hashKey,
  importedState,
  keyOfKind,
  must,
  newRoom,
  readPortableRoom,
  whyNotCounters,
  type BoardsState,
  type Library,
  type PortableRoom,
  type Prepared,
  type PrepState,
  type RuleLimits,
  type ScenePlan,
  type Shelf,
  type Transition,
} from '@open-stakes/rules';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { refuseIf, valueOf } from '../problems.ts';
import type { RoomKeys } from '../rooms/rooms.ts';
import { BoardIntake } from './board-file.ts';
import type { TransferDependencies } from './dependencies.ts';
import { ROOM_FILE, ROSTER_SINCE } from './formats.ts';
import { historyIntake } from './history-intake.ts';
import { libraryReaders, type LibraryDestination, type LibraryOrder } from './library-file.ts';
import { addPicture } from './pictures.ts';
import { readFile } from './read-file.ts';
import type { Upload } from './upload.ts';

async function readRoom(value: unknown, limits: RuleLimits): Promise<PortableRoom> {
  const passes = readPortableRoom(value, limits);
  for (;;) {
    await nextTurn();
    const pass = passes.next();
    if (pass.done) return valueOf(pass.value);
  }
}

/** A scene can be deleted while its room is being exported. Its board then stands by itself. */
async function importedBoards(intake: BoardIntake, scenes: string[]): Promise<BoardsState> {
  const { boards, open } = await intake.finish();
  const all = boards.map(({ board }) => ({
    ...board,
    preparedScene: scenes.find((scene) => scene === board.preparedScene) ?? null,
  }));
  const tallies = Object.fromEntries(boards.map(({ board, tally }) => [board.id, tally]));
  return { all, open, tallies };
}

async function fill(
  room: string,
  founding: Transition,
  file: Upload,
  dependencies: TransferDependencies,
): Promise<void> {
  const { store, space, limits } = dependencies;
  const hidden = await store.beginHidden(room);
  const history = historyIntake(hidden, founding.state.table.owner, dependencies);
  const boardIntake = new BoardIntake(room, true, dependencies);
  const order: LibraryOrder = byShelf(() => []);
  const npcNames: Record<string, string> = {};
  const story: Pick<PrepState, 'pageTitles' | 'chapters' | 'played'> = {
    pageTitles: {},
    chapters: {},
    played: [],
  };
  const withNpcs: Prepared<ScenePlan>[] = [];
  const destination: LibraryDestination = {
    isRoomExport: true,
    async addItem(shelf, item) {
      await space.checkStorage(0);
      await hidden.addPrep(item.id, contentOf(shelf, item));
      order[shelf].push(item.id);
      const plan: Library[Shelf][number]['plan'] = item.plan;
      if ('name' in plan) npcNames[item.id] = plan.name;
      if (shelf === 'pages' && 'title' in plan) story.pageTitles[item.id] = plan.title;
      const prepared: Library[Shelf][number] = item;
      if ('chapter' in prepared && prepared.chapter) story.chapters[item.id] = prepared.chapter;
      if ('played' in prepared && prepared.played) story.played.push(item.id);
      if ('npcs' in plan && plan.npcs.length > 0) withNpcs.push({ id: item.id, plan });
    },
    addPicture: (picture) => addPicture(room, picture, dependencies),
  };
  const read: { room?: PortableRoom } = {};
  const readers = {
    room: async (value: unknown) => void (read.room = await readRoom(value, limits)),
    ...libraryReaders(destination, dependencies),
    ...boardIntake.readers,
    ...history.readers,
  };

  const version = await readFile(file, ROOM_FILE, readers, limits);
  await history.flush();

  const feedEntries = history.countEntries();
  refuseIf(whyNotCounters(must(read.room), feedEntries));
  const library = { ...order, ...story, npcNames };
  const formerPlayers = history.formerPlayers.of(must(read.room).game.characters);
  let state = importedState(founding.state, must(read.room), {
    library,
    boards: await importedBoards(boardIntake, order.scenes),
    feedEntries,
    formerPlayers,
  });
  if (version < ROSTER_SINCE) {
    const roster = foundRoster(state, withNpcs, limits);
    for (const effect of roster.effects) {
      if (effect.kind === 'prep') await hidden.addPrep(effect.id, must(effect.content));
      if (effect.kind !== 'amend-prep') continue;
      const { plan } = must(byId(withNpcs, effect.id));
      await hidden.addPrep(effect.id, { ...plan, ...effect.changes });
    }
    state = roster.state;
  }
  await nextTurn();
  await space.addRoom(() => hidden.reveal(state, founding.effects));
}

/** Makes a new room from an export, with new seats, keys and seeds: all of it, or nothing. */
export async function importRoom(
  file: Upload,
  dependencies: TransferDependencies,
): Promise<{ room: string; keys: RoomKeys }> {
  const { rooms, store } = dependencies;
  const room = rooms.newId();
  const environment = rooms.environment();
  const gm = keyOfKind('seat', environment.newKey());
  const founding = newRoom({ title: '', gmKeyHash: hashKey(gm) }, environment);
  try {
    await fill(room, founding, file, dependencies);
  } catch (error) {
    await store.purge(room);
    throw error;
  }
  return { room, keys: { gm, ...founding.state.table.links } };
}
