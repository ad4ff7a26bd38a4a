import { stockLibrary, type Shelf } from '@open-stakes/rules';
import { ProblemError } from '../problems.ts';
import type { Archive } from '../rooms/archive.ts';
import type { Room } from '../rooms/room.ts';
import type { TransferDependencies } from './dependencies.ts';
import { headerOf, SCENES_FILE } from './formats.ts';
import { writeSections } from './json-pieces.ts';
import {
  imageList,
  libraryReaders,
  shelfLists,
  type LibraryDestination,
  type LibraryOrder,
} from './library-file.ts';
import { addPicture, deleteUnused } from './pictures.ts';
import { readFile } from './read-file.ts';
import type { Upload } from './upload.ts';

export function exportScenes(store: Archive, room: string, order: LibraryOrder) {
  const findIds = () => store.images.usedBy(room, [...order.scenes, ...order.handouts]);
  return writeSections(headerOf(SCENES_FILE), {
    ...shelfLists(store, room, order),
    images: imageList(store, room, { findIds, keepRevealed: false }),
  });
}

/**
 * Adds a file to a room's library, all of it or nothing, and says how much it held. `checkSender`
 * throws if whoever sent it may no longer do so.
 */
export async function importScenes(
  room: Room,
  { file, checkSender }: { file: Upload; checkSender: () => Promise<unknown> },
  dependencies: TransferDependencies,
): Promise<Record<Shelf, number>> {
  const { store, space, limits } = dependencies;
  const plans: Record<Shelf, object[]> = { scenes: [], handouts: [] };
  const addedImages: string[] = [];
  const named = new Set<string>();
  const destination: LibraryDestination = {
    isRoomExport: false,
    addItem: (shelf, _id, plan) => void plans[shelf].push(plan),
    async addPicture(picture) {
      named.add(picture.id);
      // Ids are random, so one that the room already has is this very picture, come home.
      if (await store.images.find(room.id, picture.id)) return;
      await addPicture(room.id, picture, dependencies, () =>
        deleteUnused(room, dependencies, named),
      );
      addedImages.push(picture.id);
    },
  };

  try {
    await readFile(file, SCENES_FILE, libraryReaders(destination, dependencies), limits);
    const items = plans.scenes.length + plans.handouts.length;
    await space.checkStorage(Math.min(file.size, items * limits.messageBytes));
    await checkSender();
    await room.change((state, environment) => stockLibrary(state, plans, environment));
    return { scenes: plans.scenes.length, handouts: plans.handouts.length };
  } catch (error) {
    // After a failure of the store, the scenes may be there. If not, their pictures go when unused.
    const wasStopped = error instanceof ProblemError || error instanceof DOMException;
    if (wasStopped) await store.images.delete(room.id, addedImages);
    throw error;
  }
}
