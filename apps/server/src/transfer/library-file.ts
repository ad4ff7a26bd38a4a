import {
  byShelf,
  createFields,
  id,
  itemOf,
  parseFile,
  placeInStory,
  SHELF_RULES,
  whenShelfFull,
  type Library,
  type PrepState,
  type Shelf,
} from '@open-stakes/rules';
import { StringDecoder } from 'node:string_decoder';
import * as z from 'zod/mini';
import { inMegabytes, problemError, refuseIf, valueOf } from '../problems.ts';
import { IMAGE_PART_BYTES, type Archive, type StoredImage } from '../rooms/archive.ts';
import type { TransferDependencies } from './dependencies.ts';
import type { IncomingPicture } from './pictures.ts';
import type { SectionReaders } from './read-file.ts';

/** Base64 turns three bytes into four characters. */
const PART_BYTES = IMAGE_PART_BYTES - (IMAGE_PART_BYTES % 3);
const PART_CHARACTERS = (PART_BYTES / 3) * 4;

const storedItem = z.record(z.string(), z.unknown());
const imageInFile = z.object({ id, data: z.string(), revealed: z._default(z.boolean(), false) });

/** The shelves that `GET prep`, a scenes file and a room export share. */
export function shelfLists(store: Archive, room: string, prep: PrepState) {
  async function* items(shelf: Shelf) {
    for await (const slice of store.prep(room, prep[shelf])) {
      yield slice.map((item) => {
        const content = storedItem.parse(JSON.parse(item.content));
        return JSON.stringify({
          ...itemOf(shelf, item.id, content),
          ...placeInStory(prep, item.id),
        });
      });
    }
  }
  return byShelf(items);
}

async function* imageItem({ id, revealed, read }: StoredImage, keepRevealed: boolean) {
  yield `{"id":${JSON.stringify(id)},${keepRevealed ? `"revealed":${revealed},` : ''}"data":"`;
  const base64 = new StringDecoder('base64');
  for await (const bytes of read()) yield base64.write(bytes);
  yield `${base64.end()}"}`;
}

/**
 * `keepRevealed` is for a room export, which records which pictures were shown. `findIds` is called
 * once the shelves have been written, so that an item saved meanwhile still has its picture.
 */
export async function* imageList(
  store: Archive,
  room: string,
  { findIds, keepRevealed }: { findIds: () => Promise<string[]>; keepRevealed: boolean },
) {
  for (const imageId of await findIds()) {
    const image = await store.images.find(room, imageId);
    if (image) yield imageItem(image, keepRevealed);
  }
}

function* decodeInParts(data: string): Generator<Buffer> {
  for (let start = 0; start < data.length; start += PART_CHARACTERS) {
    const text = data.slice(start, start + PART_CHARACTERS);
    const bytes = Buffer.from(text, 'base64');
    const endsEarly = bytes.length < PART_BYTES && start + PART_CHARACTERS < data.length;
    // Node skips whatever is not base64, which would pass off a mangled picture as whole.
    if (endsEarly || bytes.toString('base64') !== text) {
      throw problemError('invalid', 'Its data is not base64.');
    }
    yield bytes;
  }
}

export interface LibraryDestination {
  /** A room export may hold what its room was allowed to save under other limits. */
  isRoomExport: boolean;
  addItem<Name extends Shelf>(shelf: Name, item: Library[Name][number]): Promise<void> | void;
  addPicture(picture: IncomingPicture): Promise<void>;
}

/** Puts an item on its shelf. */
export function addTo<Name extends Shelf>(
  library: { [Each in Shelf]: Library[Each][number][] },
  shelf: Name,
  item: Library[Name][number],
): void {
  library[shelf].push(item);
}

/** Reads the shelves and the pictures of a file, and hands each on once it has been checked. */
export function libraryReaders(
  destination: LibraryDestination,
  { rooms, limits }: TransferDependencies,
): SectionReaders {
  const { isRoomExport } = destination;
  const fields = createFields(limits, { stored: isRoomExport });
  const itemIds = new Set<string>();

  function takeId(itemId: string): void {
    if (itemIds.has(itemId)) throw problemError('invalid', 'An earlier item has the same id.');
    itemIds.add(itemId);
  }

  function shelfReader(shelf: Shelf) {
    const schema = SHELF_RULES[shelf].item(fields);
    let count = 0;
    return (value: unknown) => {
      refuseIf(whenShelfFull(shelf, count++, rooms.environment().limits));
      const item = valueOf(parseFile(schema, value));
      takeId(item.id);
      return destination.addItem(shelf, item);
    };
  }

  function readImage(value: unknown): Promise<void> {
    const image = valueOf(parseFile(imageInFile, value));
    takeId(image.id);
    const size = Buffer.byteLength(image.data, 'base64');
    if (size > limits.imageBytes) {
      throw problemError(
        'too-large',
        `A picture can be at most ${inMegabytes(limits.imageBytes)}.`,
      );
    }
    return destination.addPicture({
      id: image.id,
      size,
      uploader: '',
      revealed: isRoomExport && image.revealed,
      read: () => decodeInParts(image.data),
    });
  }

  return { ...byShelf(shelfReader), images: readImage };
}
