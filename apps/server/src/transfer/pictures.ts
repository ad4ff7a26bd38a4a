import { countDeletedPictures, picturesInSight } from '@open-stakes/rules';
import { fileTypeFromBuffer } from 'file-type';
import { inMegabytes, problemError } from '../problems.ts';
import type { Image, NewImage } from '../rooms/archive.ts';
import type { Room } from '../rooms/room.ts';
import type { TransferDependencies } from './dependencies.ts';

/** For this long, a picture that nothing uses may be in a scene that is still being written. */
export const DRAFTING_MS = 60 * 60_000;
const IMAGE_TYPES = ['image/png', 'image/apng', 'image/jpeg', 'image/webp', 'image/gif'];

export type IncomingPicture = Omit<NewImage, 'type' | 'createdAt'>;

/** Goes by the content alone: a name or a declared type could pass off a page as a picture. */
async function typeOf(picture: IncomingPicture): Promise<string> {
  for await (const start of picture.read()) {
    const type = await fileTypeFromBuffer(start).catch(() => undefined);
    if (type && IMAGE_TYPES.includes(type.mime)) return type.mime;
    break;
  }
  throw problemError('invalid', 'That is not a PNG, JPEG, WebP or GIF picture.');
}

/** A picture is open to the whole room while the table or the feed shows it, and no longer. */
export async function isShown(
  { id, state }: Room,
  image: Image,
  { store }: Pick<TransferDependencies, 'store'>,
): Promise<boolean> {
  if (!image.revealed) return false;
  if (picturesInSight(state).has(image.id)) return true;
  const { open } = state.table.boards;
  if (open && (await store.boards.showsPicture(id, open, image.id))) return true;
  return store.images.isInFeed(id, image.id);
}

export async function listPictures({ id, state }: Room, { store }: TransferDependencies) {
  const onTable = picturesInSight(state);
  for (const { picture } of state.table.boards.all) if (picture) onTable.add(picture);
  const images = await store.images.list(id);
  return images.map((image) => ({ ...image, used: image.used || onTable.has(image.id) }));
}

/** Deletes pictures from the store, and has every screen let go of them. */
export async function deletePictures(
  room: Room,
  pictures: readonly Image[],
  { store }: TransferDependencies,
): Promise<void> {
  if (pictures.length === 0) return;
  const ids = pictures.map(({ id }) => id);
  await store.images.delete(room.id, ids);
  await room.change((state) => countDeletedPictures(state, pictures));
}

/** Frees the space of pictures that nothing shows any more. */
export async function deleteUnused(
  room: Room,
  dependencies: TransferDependencies,
  aboutToBeUsed: ReadonlySet<string> = new Set(),
): Promise<void> {
  const now = dependencies.clock.now();
  const inDraft = (image: Image) => !image.revealed && now - image.createdAt < DRAFTING_MS;
  const pictures = await listPictures(room, dependencies);
  const unused = pictures.filter(
    (image) => !image.used && !inDraft(image) && !aboutToBeUsed.has(image.id),
  );
  await deletePictures(room, unused, dependencies);
}

/** `makeSpace` is tried only if the room is full, since an unused picture may be in a draft. */
export async function addPicture(
  room: string,
  picture: IncomingPicture,
  { store, space, clock, limits }: TransferDependencies,
  makeSpace?: () => Promise<void>,
): Promise<void> {
  const image = { ...picture, type: await typeOf(picture), createdAt: clock.now() };
  await space.checkStorage(image.size);
  if (await store.images.add(room, image, limits)) return;
  await makeSpace?.();
  if (await store.images.add(room, image, limits)) return;

  const bytes = inMegabytes(limits.roomImageBytes);
  const count = limits.roomImages.toLocaleString('en');
  throw problemError(
    'limit',
    `A room holds at most ${bytes} of pictures, and ${count} of them. ` +
      'The GM can delete some under Prep.',
  );
}
