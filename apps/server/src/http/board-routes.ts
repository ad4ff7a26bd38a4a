import { id } from '@open-stakes/rules';
import { Router } from 'express';
import { pipeline } from 'node:stream/promises';
import { parsed } from '../problems.ts';
import { boardRequestFor } from '../rooms/board-reading.ts';
import { writeSections } from '../transfer/json-pieces.ts';
import type { RouteDependencies } from './dependencies.ts';

export function boardRoutes({ store, keys }: RouteDependencies): Router {
  const router = Router();

  router.get('/rooms/:room/boards/:board', async (request, response) => {
    const { room, reader } = await keys.reader(request);
    const asked = boardRequestFor(room, reader, parsed(id, request.params.board));
    const items = store.boards.items(room.id, asked);
    await pipeline(writeSections({}, { items }), response.type('json'));
  });

  return router;
}
