import { recap, viewFor, type AddressedEntry, type Reader } from '@open-stakes/rules';
import { Router } from 'express';
import * as z from 'zod/mini';
import type { RouteDependencies } from './dependencies.ts';
import { parsed } from './errors.ts';
import { importScenes } from '../transfer/scenes-file.ts';
import { problemError } from '../problems.ts';
import { bodyOf } from './body.ts';
import { download } from './download.ts';
import { exportRoom } from '../transfer/export-room.ts';
import { ImportQueue } from '../transfer/import-queue.ts';
import { importRoom } from '../transfer/import-room.ts';
import { captureRoom } from '../transfer/room-capture.ts';

const sessionNumber = z.string().check(z.regex(/^[1-9]\d{0,8}$/, '"session" counts from 1.'));
const recapQuery = z.object({ session: z.optional(sessionNumber) });

async function* entriesOf(slices: AsyncIterable<AddressedEntry[]>) {
  for await (const slice of slices) yield slice.map(({ entry }) => entry);
}

export function transferRoutes(dependencies: RouteDependencies): Router {
  const { rooms, store, limits, keys, gate, clock, createdRoom } = dependencies;
  const router = Router();
  const imports = new ImportQueue(clock);

  router.get('/rooms/:room/recap', async (request, response) => {
    const { room, reader: asker } = await keys.reader(request);
    const query = parsed(recapQuery, request.query);
    const session = query.session === undefined ? null : Number(query.session);
    if (session !== null && session > room.state.game.session) {
      throw problemError('not-found', `Game session ${session} has not been played.`);
    }
    // A recap is for passing on, so it holds nothing that only its asker may read.
    const audience = asker.audience === 'gm' ? 'player' : asker.audience;
    const reader: Reader = { audience, seat: null };
    const view = viewFor(room.state, audience, rooms.environment().limits);
    const feed = entriesOf(store.entries(room.id, { reader, upToSeq: room.seq }));
    await download(response, 'recap.md', recap(view, feed, session));
  });

  router.get('/rooms/:room/export', async (request, response) => {
    const { room, seat } = await keys.gm(request);
    const capture = await captureRoom(store, room);
    await download(response, 'room.json', exportRoom(capture, seat.id, dependencies));
  });

  router.post('/rooms/import', async (request, response) => {
    await gate.newRoom(request);
    const bytes = bodyOf(request, 'An import', limits.importBytes);
    const made = await imports.run(() => importRoom(bytes, dependencies));
    response.status(201).json(createdRoom(request, made.room, made.keys));
  });

  router.post('/rooms/:room/prep/import', async (request, response) => {
    const { room } = await keys.gm(request);
    const body = bodyOf(request, 'An import', limits.importBytes);
    async function* whileStillGm() {
      yield* body;
      await keys.gm(request);
    }
    const added = await imports.run(() => importScenes(room, whileStillGm(), dependencies));
    response.status(201).json(added);
  });

  router.delete('/rooms/:room', async (request, response) => {
    const { room } = await keys.owner(request);
    await rooms.delete(room.id);
    response.status(204).end();
  });

  return router;
}
