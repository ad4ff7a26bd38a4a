import {
  importedState,
  must,
  readPortableRoom,
  whyNotCounters,
  type BoardsState,
  type PortableRoom,
  type RuleLimits,
  type Transition,
} from '@open-stakes/rules';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { refuseIf, valueOf } from '../problems.ts';
import type { RoomKeys } from '../rooms/rooms.ts';
import { BoardIntake } from './board-file.ts';
import type { TransferDependencies } from './dependencies.ts';
import { ROOM_FILE, ROSTER_SINCE } from './formats.ts';
import { historyIntake } from './history-intake.ts';
import { libraryIntake } from './library-intake.ts';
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
  const library = libraryIntake(room, hidden, dependencies);
  const read: { room?: PortableRoom } = {};
  const readers = {
    async room(value: unknown) {
      read.room = await readRoom(value, limits);
    },
    ...library.readers,
    ...boardIntake.readers,
    ...history.readers,
  };

  const version = await readFile(file, ROOM_FILE, readers, limits);
  await history.flush();

  const portable = must(read.room);
  const feedEntries = history.countEntries();
  refuseIf(whyNotCounters(portable, feedEntries));
  const formerPlayers = history.formerPlayers.of(portable.game.characters);
  let state = importedState(founding.state, portable, {
    library: library.catalogue,
    boards: await importedBoards(boardIntake, library.catalogue.scenes),
    feedEntries,
    formerPlayers,
  });
  if (version < ROSTER_SINCE) state = await library.withRoster(state);
  await nextTurn();
  await space.addRoom(() => hidden.reveal(state, founding.effects));
}

/** Makes a new room from an export, with new seats, keys and seeds: all of it, or nothing. */
export async function importRoom(
  file: Upload,
  dependencies: TransferDependencies,
): Promise<{ room: string; keys: RoomKeys }> {
  const { rooms, store } = dependencies;
  const { room, keys, founding } = rooms.prepareNew('');
  try {
    await fill(room, founding, file, dependencies);
  } catch (error) {
    await store.purge(room);
    throw error;
  }
  return { room, keys };
}
