import { id, recap, viewFor, type AddressedEntry, type Reader } from '@open-stakes/rules';
import { Router, type Request, type Response } from 'express';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import * as z from 'zod/mini';
import { parsed, problemError } from '../problems.ts';
import type { Room } from '../rooms/room.ts';
import { exportRoom } from '../transfer/export-room.ts';
import { importRoom } from '../transfer/import-room.ts';
import { writeSections } from '../transfer/json-pieces.ts';
import { shelfLists, type LibraryOrder } from '../transfer/library-file.ts';
import { exportScenes, importScenes } from '../transfer/scenes-file.ts';
import { withUpload, type Upload } from '../transfer/upload.ts';
import { bodyOf } from './body.ts';
import type { RouteDependencies } from './dependencies.ts';

/** Each may hold a picture or a library in memory. With two, one long import blocks no other. */
const IMPORTS_AT_ONCE = 2;

const sessionNumber = z.string().check(z.regex(/^[1-9]\d{0,8}$/, '"session" counts from 1.'));
const recapQuery = z.object({ session: z.optional(sessionNumber) });
const libraryQuery = z.object({ only: z.optional(z.string()) });
const ids = z.optional(z.array(id));

async function* entriesOf(slices: AsyncIterable<AddressedEntry[]>) {
  for await (const slice of slices) yield slice.map(({ entry }) => entry);
}

/** Lets rooms play between making each part and sending it, since not every part waits for the store. */
async function* unhurried(parts: AsyncIterable<string>) {
  await nextTurn();
  for await (const part of parts) {
    await nextTurn();
    yield part;
  }
}

/** All of the library, or the items that the request names. */
function libraryAskedFor(request: Request, room: Room): LibraryOrder {
  const only = parsed(ids, parsed(libraryQuery, request.query).only?.split(','));
  const isWanted = (item: string) => only?.includes(item) ?? true;
  const { scenes, handouts } = room.state.table.prep;
  return { scenes: scenes.filter(isWanted), handouts: handouts.filter(isWanted) };
}

/** Every download is read from the store no faster than it is taken. */
export function transferRoutes(dependencies: RouteDependencies): Router {
  const { rooms, store, space, limits, keys, gate, createdRoom } = dependencies;
  const router = Router();
  const inTurn = pLimit(IMPORTS_AT_ONCE);

  /** An import takes its turn only once it has arrived whole. */
  function importBody<Result>(response: Response, work: (file: Upload) => Promise<Result>) {
    const body = bodyOf(response, 'An import', limits.importBytes);
    return withUpload(body, space, (file) => inTurn(work, file));
  }

  router.get('/rooms/:room/recap', async (request, response) => {
    const { room, reader: asker } = await keys.reader(request);
    const query = parsed(recapQuery, request.query);
    const session = query.session === undefined ? undefined : Number(query.session);
    if (session !== undefined && session > room.state.game.session) {
      throw problemError('not-found', `Game session ${session} has not been played.`);
    }
    // A recap is for passing on, so it holds nothing that only its asker may read.
    const audience = asker.audience === 'gm' ? 'player' : asker.audience;
    const reader: Reader = { audience, seat: null };
    const view = viewFor(room.state, audience, rooms.environment().limits);
    const feed = entriesOf(store.entries(room.id, { reader, upToSeq: room.seq, session }));
    const text = unhurried(recap(view, feed, session ?? null));
    await pipeline(text, response.attachment('recap.md'));
  });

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
    const file = exportScenes(store, room.id, libraryAskedFor(request, room));
    await pipeline(file, response.attachment('scenes.json'));
  });

  router.post('/rooms/:room/prep/import', async (request, response) => {
    const checkSender = () => keys.gm(request);
    await checkSender();
    const added = await importBody(response, async (file) => {
      // A slow upload can outlast its sender's seat, or the room's stay in memory.
      const { room } = await checkSender();
      return importScenes(room, { file, checkSender }, dependencies);
    });
    response.status(201).json(added);
  });

  return router;
}
