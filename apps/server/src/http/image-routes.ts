import { id, type KeyHolder } from '@open-stakes/rules';
import { Router } from 'express';
import { pipeline } from 'node:stream/promises';
import { parsed, problemError } from '../problems.ts';
import { IMAGE_PART_BYTES, type Image } from '../rooms/archive.ts';
import {
  addPicture,
  deletePictures,
  deleteUnused,
  isShown,
  listPictures,
} from '../transfer/pictures.ts';
import { withUpload } from '../transfer/upload.ts';
import { bodyOf } from './body.ts';
import type { RouteDependencies } from './dependencies.ts';

/** 88 random bits: knowing a private image's id is all that it takes to reveal it. */
const IMAGE_ID_DIGITS = 22;
/** A browser may keep a picture, but asks each time whether it has been deleted. */
const KEPT_BY_BROWSERS = 'private, no-cache';

export function imageRoutes(dependencies: RouteDependencies): Router {
  const { rooms, store, space, limits, keys } = dependencies;
  const router = Router();

  async function maySeeInPrivate(room: string, holder: KeyHolder, image: Image): Promise<boolean> {
    if (holder.kind !== 'seat') return false;
    const { id: seat, role } = holder.seat;
    if (role === 'gm' || seat === image.uploader) return true;
    return store.images.isWhisperedTo(room, image.id, seat);
  }

  /** A player uploads only portraits, so an earlier one that was never shown is not needed. */
  async function dropPending(room: string, { uploader, id: kept }: Pick<Image, 'uploader' | 'id'>) {
    if (uploader === '') return;
    const own = (await store.images.list(room)).filter((image) => image.uploader === uploader);
    const pending = own.filter((image) => !image.revealed && image.id !== kept);
    await store.images.delete(
      room,
      pending.map((image) => image.id),
    );
  }

  router.post('/rooms/:room/images', async (request, response) => {
    await keys.seat(request);
    const body = bodyOf(response, 'A picture', limits.imageBytes);
    const image = await withUpload(body, space, async ({ size, read }) => {
      // The seat or the room may have gone during a slow upload.
      const { room, seat } = await keys.seat(request);
      const picture = {
        id: `i${rooms.environment().newKey().slice(0, IMAGE_ID_DIGITS)}`,
        uploader: seat.role === 'gm' ? '' : seat.id,
        revealed: false,
        size,
        read: () => read(IMAGE_PART_BYTES),
      };
      await addPicture(room.id, picture, dependencies, async () => {
        await dropPending(room.id, picture);
        await deleteUnused(room, dependencies);
      });
      await dropPending(room.id, picture);
      return picture.id;
    });
    response.status(201).json({ image });
  });

  router.get('/rooms/:room/images', async (request, response) => {
    const { room } = await keys.gm(request);
    const pictures = await listPictures(room, dependencies);
    const images = [];
    for (const picture of pictures) {
      const { id, size, used } = picture;
      images.push({ id, size, revealed: await isShown(room, picture, dependencies), used });
    }
    response.json({ images, space: limits.roomImageBytes });
  });

  router.get('/rooms/:room/images/:image', async (request, response) => {
    const { room, holder } = await keys.anyKey(request);
    const image = await store.images.find(room.id, parsed(id, request.params.image));
    const shown = image !== null && (await isShown(room, image, dependencies));
    // A private image gets the same answer as a missing one.
    if (!image || !(shown || (await maySeeInPrivate(room.id, holder, image)))) {
      throw problemError('not-found', 'There is no such picture.');
    }
    if (shown) {
      response.set({ 'Cache-Control': KEPT_BY_BROWSERS, ETag: `"${image.createdAt}"` });
      response.vary('Authorization');
      if (request.fresh) return void response.status(304).end();
    }
    response.type(image.type).set('Content-Length', `${image.size}`);
    if (request.method === 'HEAD') response.end();
    else await pipeline(image.read(), response);
  });

  router.delete('/rooms/:room/images/:image', async (request, response) => {
    const { room } = await keys.gm(request);
    const image = await store.images.find(room.id, parsed(id, request.params.image));
    if (image) await deletePictures(room, [image], dependencies);
    response.status(204).end();
  });

  return router;
}
