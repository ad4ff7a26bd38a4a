import { id, type KeyHolder } from '@open-stakes/rules';
import { Router } from 'express';
import { buffer } from 'node:stream/consumers';
import type { RouteDependencies } from './dependencies.ts';
import { parsed } from './errors.ts';
import { bodyOf } from './body.ts';
import { problemError } from '../problems.ts';
import { Images, imageTypeOf, type Image } from '../storage/images.ts';
import { picturesInUse, sweepImages } from '../transfer/unused-images.ts';

/** 88 random bits: knowing a private image's id is all that it takes to reveal it. */
const IMAGE_ID_DIGITS = 22;
const KEPT_BY_BROWSERS = 'private, max-age=86400, immutable';

function maySee(holder: KeyHolder, image: Image): boolean {
  if (image.revealed) return true;
  return holder.kind === 'seat' && (holder.seat.role === 'gm' || holder.seat.id === image.uploader);
}

/** A player uploads only portraits, so an earlier one that was never shown is not needed. */
async function dropPending(images: Images, seat: string): Promise<void> {
  const pending = (await images.list()).filter(
    (image) => image.uploader === seat && !image.revealed,
  );
  await images.delete(pending.map((image) => image.id));
}

export function imageRoutes(dependencies: RouteDependencies): Router {
  const { rooms, store, limits, keys, gate, clock } = dependencies;
  const router = Router();
  const imagesOf = (room: { id: string }) => new Images(store.db, room.id, limits);

  router.post('/rooms/:room/images', async (request, response) => {
    const { room, seat } = await keys.seat(request);
    const bytes = await buffer(bodyOf(request, 'A picture', limits.imageBytes));
    const image: Image = {
      id: `i${rooms.environment().newKey().slice(0, IMAGE_ID_DIGITS)}`,
      type: await imageTypeOf(bytes),
      uploader: seat.role === 'gm' ? '' : seat.id,
      revealed: 0,
      created_at: clock.now(),
      bytes,
    };
    await gate.storage(bytes.length);
    // The seat or the room may have gone during a slow upload.
    await keys.seat(request);

    const images = imagesOf(room);
    if (seat.role !== 'gm') await dropPending(images, seat.id);
    if (!(await images.add(image))) {
      await sweepImages(store.db, room, images, clock.now());
      if (!(await images.add(image))) throw images.noSpace();
    }
    response.status(201).json({ image: image.id });
  });

  router.get('/rooms/:room/images', async (request, response) => {
    const { room } = await keys.gm(request);
    const inUse = await picturesInUse(store.db, room);
    const images = (await imagesOf(room).list()).map(({ id, size, revealed }) => ({
      id,
      size,
      revealed: revealed === 1,
      used: inUse.has(id),
    }));
    response.json({ images, space: limits.roomImageBytes });
  });

  router.get('/rooms/:room/images/:image', async (request, response) => {
    const { room, holder } = await keys.anyKey(request);
    const image = await imagesOf(room).get(parsed(id, request.params.image));
    // A private image gets the same answer as a missing one.
    if (!image || !maySee(holder, image))
      throw problemError('not-found', 'There is no such picture.');
    if (image.revealed) response.set('Cache-Control', KEPT_BY_BROWSERS).vary('Authorization');
    response.type(image.type).end(image.bytes);
  });

  router.delete('/rooms/:room/images/:image', async (request, response) => {
    const { room } = await keys.gm(request);
    await imagesOf(room).delete([parsed(id, request.params.image)]);
    response.status(204).end();
  });

  return router;
}
