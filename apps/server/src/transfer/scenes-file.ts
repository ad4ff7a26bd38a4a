import { stockLibrary, type Library } from '@open-stakes/rules';
import type { RouteDependencies } from '../http/dependencies.ts';
import { headerOf, SCENES_FILE } from './formats.ts';
import { writeSections } from './json-sections.ts';
import { readFile } from './read-file.ts';
import { ProblemError } from '../problems.ts';
import type { Room } from '../rooms/room.ts';
import { Images } from '../storage/images.ts';
import { libraryIntake, libraryLists } from './library-file.ts';
import { picturesIn } from '../storage/library.ts';
import { sweepImages } from './unused-images.ts';

export function exportScenes(library: Library, images: Images): AsyncGenerator<string> {
  const pictures = { images, ids: picturesIn(library), keepRevealed: false };
  return writeSections(headerOf(SCENES_FILE), libraryLists(library, pictures));
}

/** Adds a file to a room's library, all of it or nothing, and says how much it held. */
export async function importScenes(
  room: Room,
  bytes: AsyncIterable<Uint8Array>,
  dependencies: RouteDependencies,
): Promise<{ scenes: number; handouts: number }> {
  const { store, limits, clock } = dependencies;
  const images = new Images(store.db, room.id, limits);
  await sweepImages(store.db, room, images, clock.now());
  const intake = libraryIntake(images, { keepRevealed: false }, dependencies);
  try {
    await readFile(bytes, SCENES_FILE, intake.readers, limits);
    const scenes = intake.library.scenes.map(({ plan }) => plan);
    const handouts = intake.library.handouts.map(({ plan }) => plan);
    await room.change((state, environment) =>
      stockLibrary(state, { scenes, handouts }, environment),
    );
    return { scenes: scenes.length, handouts: handouts.length };
  } catch (error) {
    // After any other failure the scenes may be stored. If not, their pictures are swept later.
    if (error instanceof ProblemError) await images.delete(intake.addedImages);
    throw error;
  }
}
