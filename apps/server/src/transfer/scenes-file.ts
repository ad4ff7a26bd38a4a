import {
  boardOfScene,
  byId,
  byShelf,
  emptyLibrary,
  must,
  SHELVES,
  sparedInRoster,
  stockLibrary,
  type PreparedScene,
  type PrepState,
  type Shelf,
  type Stocking,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import { ProblemError, problemError } from '../problems.ts';
import type { Archive } from '../rooms/archive.ts';
import type { Room } from '../rooms/room.ts';
import { BoardIntake, boardLists } from './board-file.ts';
import type { TransferDependencies } from './dependencies.ts';
import { headerOf, ROSTER_SINCE, SCENES_FILE } from './formats.ts';
import { writeSections } from './json-pieces.ts';
import {
  addTo,
  imageList,
  libraryReaders,
  shelfLists,
  type LibraryDestination,
} from './library-file.ts';
import { addPicture, deleteUnused } from './pictures.ts';
import { readFile } from './read-file.ts';
import type { Upload } from './upload.ts';

const storedScene = z.custom<Pick<PreparedScene, 'cast'>>();

/** The NPCs that were asked for, and those whom the scenes that were asked for bring. */
async function npcsWith(store: Archive, room: string, { scenes, npcs }: PrepState) {
  const wanted = new Set(npcs);
  for await (const slice of store.prep(room, scenes)) {
    const cast = slice.flatMap(({ content }) => storedScene.parse(JSON.parse(content)).cast ?? []);
    for (const { npc } of cast) if (npc) wanted.add(npc);
  }
  return [...wanted];
}

export async function exportScenes(store: Archive, { id: room, state }: Room, asked: PrepState) {
  const order = { ...asked, npcs: await npcsWith(store, room, asked) };
  const boards = order.scenes.flatMap((scene) => boardOfScene(state.table.boards.all, scene) ?? []);

  async function findIds() {
    const items = SHELVES.flatMap((shelf) => order[shelf]);
    const boardIds = boards.map(({ id }) => id);
    const pictures = [
      ...(await store.images.usedBy(room, items)),
      ...boards.flatMap(({ picture }) => picture ?? []),
      ...(await store.boards.pictures(room, boardIds)),
    ];
    return [...new Set(pictures)].sort();
  }
  return writeSections(headerOf(SCENES_FILE), {
    ...shelfLists(store, room, order),
    ...boardLists(store, room, { all: boards, open: null, characters: [] }),
    images: imageList(store, room, { findIds, keepRevealed: false }),
  });
}

async function boardsOfScenes(intake: BoardIntake, scenes: readonly PreparedScene[]) {
  const { boards } = await intake.finish();
  if (boards.every(({ board }) => byId(scenes, board.preparedScene))) return boards;
  const fault = 'one of its "boards" belongs to none of its "scenes"';
  throw problemError('invalid', `This file is damaged: ${fault}.`);
}

interface Sent extends Pick<Stocking, 'revision'> {
  file: Upload;
  /** Throws if whoever sent it may no longer do so. */
  checkSender: () => Promise<unknown>;
}

interface Imported extends Record<Shelf, number> {
  /** The names of the NPCs, and the titles of the scenes, that kept what the room had. */
  alreadyInRoster?: string[];
  alreadyWithBoard?: string[];
}

/** Adds a file to a room's library, all of it or nothing, and says how much it added. */
export async function importScenes(
  room: Room,
  { file, checkSender, revision }: Sent,
  dependencies: TransferDependencies,
): Promise<Imported> {
  const { store, space, limits } = dependencies;
  const library = emptyLibrary();
  const boardIntake = new BoardIntake(room.id, false, dependencies);
  const addedImages: string[] = [];
  const named = new Set<string>();
  const destination: LibraryDestination = {
    isRoomExport: false,
    addItem: (shelf, item) => addTo(library, shelf, item),
    async addPicture(picture) {
      named.add(picture.id);
      // Ids are random, so a picture whose id the room already has is the same picture.
      if (await store.images.find(room.id, picture.id)) return;
      await addPicture(room.id, picture, dependencies, () =>
        deleteUnused(room, dependencies, named),
      );
      addedImages.push(picture.id);
    },
  };

  try {
    const readers = { ...libraryReaders(destination, dependencies), ...boardIntake.readers };
    const version = await readFile(file, SCENES_FILE, readers, limits);
    const boards = await boardsOfScenes(boardIntake, library.scenes);
    const items = SHELVES.map((shelf) => library[shelf].length).reduce((sum, count) => sum + count);
    await space.checkStorage(Math.min(file.size, items * limits.messageBytes));
    await checkSender();
    const stocking = { predatesRoster: version < ROSTER_SINCE, revision, boards };
    let before = room.state.table.prep;
    const stocked = await room.change((state, environment) => {
      before = state.table.prep;
      return stockLibrary(state, library, environment, stocking);
    });
    // Scenes can bring newcomers to the roster, and an item that is updated adds nothing.
    const after = must(stocked).state.table;
    const added: Imported = byShelf((shelf) => after.prep[shelf].length - before[shelf].length);
    const spared = library.npcs.filter((npc) => sparedInRoster(before, npc, stocking));
    if (spared.length > 0) added.alreadyInRoster = spared.map(({ plan }) => plan.name);
    const unwanted = boards.filter(({ board }) => !byId(after.boards.all, board.id));
    if (unwanted.length === 0) return added;
    await boardIntake.discard();
    const scenes = unwanted.map(({ board }) => must(byId(library.scenes, board.preparedScene)));
    return { ...added, alreadyWithBoard: scenes.map(({ plan }) => plan.title) };
  } catch (error) {
    // After a failure of the store, the scenes may be there. If not, their pictures go when unused,
    // and their boards at the next sweep.
    const wasStopped = error instanceof ProblemError || error instanceof DOMException;
    if (wasStopped) {
      await boardIntake.discard();
      await store.images.delete(room.id, addedImages);
    }
    throw error;
  }
}
