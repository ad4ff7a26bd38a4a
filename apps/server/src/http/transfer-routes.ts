import { byShelf, id, type PrepState } from '@open-stakes/rules';
import { Router, type Request, type Response } from 'express';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import * as z from 'zod/mini';
import { parsed } from '../problems.ts';
import type { Room } from '../rooms/room.ts';
import { exportRoom } from '../transfer/export-room.ts';
import { importRoom } from '../transfer/import-room.ts';
import { writeSections } from '../transfer/json-pieces.ts';
import { shelfLists } from '../transfer/library-file.ts';
import { exportScenes, importScenes } from '../transfer/scenes-file.ts';
import { withUpload, type Upload } from '../transfer/upload.ts';
import { bodyOf } from './body.ts';
import type { RouteDependencies } from './dependencies.ts';

/** Each may hold a picture or a library in memory. With two, one long import blocks no other. */
const IMPORTS_AT_ONCE = 2;

const libraryQuery = z.object({ only: z.optional(z.string()) });
const importQuery = z.object({
  revision: z.optional(z.string().check(z.regex(/^\d{1,15}$/, 'A revision is a whole number.'))),
});
const ids = z.optional(z.array(id));

/**
 * Gives rooms a turn between making each part and sending it, since not every part waits for the
 * store.
 */
export async function* unhurried(parts: AsyncIterable<string>) {
  await nextTurn();
  for await (const part of parts) {
    await nextTurn();
    yield part;
  }
}

/** All of the library, or the items that the request names. */
function libraryAskedFor(request: Request, room: Room): PrepState {
  const named = parsed(libraryQuery, request.query).only?.split(',');
  const only = parsed(ids, named?.filter(Boolean));
  const isWanted = (item: string) => only?.includes(item) ?? true;
  const { prep } = room.state.table;
  return { ...prep, ...byShelf((shelf) => prep[shelf].filter(isWanted)) };
}

/** Every download is read from the store no faster than it is taken. */
export function transferRoutes(dependencies: RouteDependencies): Router {
  const { store, space, limits, keys, gate, createdRoom } = dependencies;
  const router = Router();
  const inTurn = pLimit(IMPORTS_AT_ONCE);

  /** An import takes its turn only once it has arrived whole. */
  function importBody<Result>(response: Response, work: (file: Upload) => Promise<Result>) {
    const body = bodyOf(response, 'An import', limits.importBytes);
    return withUpload(body, space, (file) => inTurn(work, file));
  }

  router.get('/rooms/:room/export', async (request, response) => {
    const { room, seat } = await keys.gm(request);
    const file = unhurried(exportRoom(store, room, seat.id));
    await pipeline(file, response.attachment('room.json'));
  });

  router.post('/rooms/import', async (request, response) => {
    await gate.newRoom(request);
    const made = await importBody(response, (file) => importRoom(file, dependencies));
    response.status(201).json(createdRoom(request, made.room, made.keys));
  });

  router.get('/rooms/:room/prep', async (request, response) => {
    const { room } = await keys.gm(request);
    const shelves = shelfLists(store, room.id, libraryAskedFor(request, room));
    await pipeline(writeSections({}, shelves), response.type('json'));
  });

  router.get('/rooms/:room/prep/export', async (request, response) => {
    const { room } = await keys.gm(request);
    const file = await exportScenes(store, room, libraryAskedFor(request, room));
    await pipeline(file, response.attachment('scenes.json'));
  });

  router.post('/rooms/:room/prep/import', async (request, response) => {
    const checkSender = () => keys.gm(request);
    await checkSender();
    const query = parsed(importQuery, request.query);
    const revision = query.revision === undefined ? undefined : Number(query.revision);
    const added = await importBody(response, async (file) => {
      // A slow upload can outlast its sender's seat, or the room's stay in memory.
      const { room } = await checkSender();
      return importScenes(room, { file, checkSender, revision }, dependencies);
    });
    response.status(201).json(added);
  });

  return router;
}
