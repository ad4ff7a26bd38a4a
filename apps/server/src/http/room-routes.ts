import {
  feedQuery,
  joinRequest,
  newRoomRequest,
  receiptsQuery,
  type JoinedSeat,
  type NetworkAddresses,
  type RoomSummary,
} from '@open-stakes/protocol';
import { createFields, whyNotJoin } from '@open-stakes/rules';
import { Router } from 'express';
import { pipeline } from 'node:stream/promises';
import { NO_ENTRY, parsed, ProblemError, problemError } from '../problems.ts';
import { jsonAfter } from './body.ts';
import type { RouteDependencies } from './dependencies.ts';
import { bearerOf, checkNewSeatKey } from './keys.ts';

async function* asLines(slices: AsyncIterable<string[]>): AsyncGenerator<string> {
  for await (const lines of slices) yield `${lines.join('\n')}\n`;
}

export function roomRoutes(dependencies: RouteDependencies): Router {
  const { rooms, store, space, limits, keys, gate, createdRoom, networkUrls } = dependencies;
  const router = Router();
  const fields = createFields(limits);
  const creatorBody = jsonAfter((request) => gate.newRoom(request), limits);
  const newcomerBody = jsonAfter((request) => keys.invited(request), limits);

  router.post('/rooms', creatorBody, async (request, response) => {
    const asked = parsed(newRoomRequest, request.body ?? {});
    const title = parsed(fields.optionalName, asked.title);
    const created = await space.addRoom(() => rooms.create(title));
    response.status(201).json(createdRoom(request, created.room, created.keys));
  });

  router.get('/rooms/:room', async (request, response) => {
    const { room, holder } = await keys.anyKey(request);
    const joinProblem = whyNotJoin(room.state, limits.seats);
    const { title } = room.state.table;
    response.json({ title, key: holder.kind, joinProblem } satisfies RoomSummary);
  });

  router.delete('/rooms/:room', async (request, response) => {
    const { room } = await keys.owner(request);
    await rooms.delete(room.id);
    response.status(204).end();
  });

  router.post('/rooms/:room/seats', newcomerBody, async (request, response) => {
    const { name, key } = parsed(joinRequest, request.body);
    checkNewSeatKey(key);
    const { room } = await keys.anyKey(request);
    const seat = await room.join({ playerKey: bearerOf(request), name, key });
    response.status(201).json({ seat } satisfies JoinedSeat);
  });

  router.get('/rooms/:room/addresses', async (request, response) => {
    await keys.gm(request);
    response.json({ addresses: networkUrls(request) } satisfies NetworkAddresses);
  });

  router.get('/rooms/:room/feed', async (request, response) => {
    const { room, reader } = await keys.reader(request);
    const page = await room.feedPage(reader, parsed(feedQuery, request.query));
    if (!page) throw new ProblemError(NO_ENTRY);
    response.json(page);
  });

  router.get('/rooms/:room/receipts', async (request, response) => {
    const { room } = await keys.anyKey(request);
    const { seat, from } = parsed(receiptsQuery, request.query);
    if (seat === undefined && from !== undefined) {
      throw problemError('invalid', '"from" counts the receipts of one seat, so it needs "seat".');
    }
    const chain = seat === undefined ? undefined : { seat, from: Number(from ?? 0) };
    response.type('application/jsonl; charset=utf-8');
    await pipeline(asLines(store.receipts(room.id, { upToSeq: room.seq, chain })), response);
  });

  return router;
}
