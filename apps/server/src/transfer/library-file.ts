import {
  createFields,
  handoutPlan,
  id,
  preparedScene,
  whenShelfFull,
  type Library,
  type Prepared,
  type Shelf,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { RouteDependencies } from '../http/dependencies.ts';
import { parsed } from '../http/errors.ts';
import { inMegabytes } from '../http/body.ts';
import type { SectionReaders } from './read-file.ts';
import { ProblemError, problemError } from '../problems.ts';
import { imageTypeOf, type Images } from '../storage/images.ts';

const imageInFile = z.object({ id, data: z.string(), revealed: z._default(z.boolean(), false) });

async function* imageItems(images: Images, ids: string[], asRevealed: boolean) {
  for (const id of ids) {
    const image = await images.get(id);
    if (!image) continue;
    const revealed = asRevealed ? { revealed: image.revealed === 1 } : {};
    yield [JSON.stringify({ id, ...revealed, data: image.bytes.toString('base64') })];
  }
}

/** The lists that a scenes file and a room export share. Only a room keeps what it has revealed. */
export function libraryLists(
  { scenes, handouts }: Library,
  pictures: { images: Images; ids: string[]; keepRevealed: boolean },
) {
  return {
    scenes: scenes.map((scene) => [JSON.stringify(scene)]),
    handouts: handouts.map((handout) => [JSON.stringify(handout)]),
    images: imageItems(pictures.images, pictures.ids, pictures.keepRevealed),
  };
}

function bytesOf(data: string, limit: number): Buffer {
  const bytes = Buffer.from(data, 'base64');
  // Node skips whatever is not base64, which would pass off a mangled picture as whole.
  if (bytes.toString('base64') !== data) throw problemError('invalid', 'Its data is not base64.');
  if (bytes.length <= limit) return bytes;
  throw problemError('too-large', `A picture can be at most ${inMegabytes(limit)}.`);
}

/** Reads those shared lists: plans into `library`, and pictures straight into the store. */
export function libraryIntake(
  images: Images,
  { keepRevealed }: { keepRevealed: boolean },
  { rooms, limits, gate, clock }: RouteDependencies,
) {
  const fields = createFields(limits, { stored: keepRevealed });
  const library: Library = { scenes: [], handouts: [] };
  const addedImages: string[] = [];
  const itemIds = new Set<string>();

  function shelfTaker<Plan>(shelf: Shelf, items: Prepared<Plan>[], plan: z.ZodMiniType<Plan>) {
    const schema = z.object({ id, plan });
    return (value: unknown) => {
      const full = whenShelfFull(shelf, items.length, rooms.environment().limits);
      if (full) throw new ProblemError(full);
      const item = parsed(schema, value);
      if (itemIds.has(item.id)) throw problemError('invalid', 'An earlier item has the same id.');
      itemIds.add(item.id);
      items.push(item);
    };
  }

  async function takeImage(value: unknown): Promise<void> {
    const { id, data, revealed } = parsed(imageInFile, value);
    const bytes = bytesOf(data, limits.imageBytes);
    const type = await imageTypeOf(bytes);
    // Ids are random, so one that the room already has is this very picture, come home.
    if (await images.get(id)) return;
    await gate.storage(bytes.length);
    const shown = keepRevealed && revealed ? 1 : 0;
    const image = {
      id,
      type,
      bytes,
      uploader: '',
      revealed: shown,
      created_at: clock.now(),
    } as const;
    if (!(await images.add(image))) throw images.noSpace();
    addedImages.push(id);
  }

  const readers = {
    scenes: shelfTaker('scenes', library.scenes, preparedScene(fields)),
    handouts: shelfTaker('handouts', library.handouts, handoutPlan(fields)),
    images: takeImage,
  } satisfies SectionReaders;
  return { readers, library, addedImages };
}
