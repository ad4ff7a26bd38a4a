import { id, type Library } from '@open-stakes/rules';
import { Router, type Request } from 'express';
import * as z from 'zod/mini';
import type { RouteDependencies } from './dependencies.ts';
import { parsed } from './errors.ts';
import { download } from './download.ts';
import type { Room } from '../rooms/room.ts';
import { imageRoutes } from './image-routes.ts';
import { Images } from '../storage/images.ts';
import { narrow, readLibrary } from '../storage/library.ts';
import { exportScenes } from '../transfer/scenes-file.ts';

const libraryQuery = z.object({ only: z.optional(z.string()) });
const ids = z.optional(z.array(id));

export function prepRoutes(dependencies: RouteDependencies): Router {
  const { store, limits, keys } = dependencies;
  const router = Router();

  function libraryAskedFor(request: Request, room: Room): Promise<Library> {
    const only = parsed(ids, parsed(libraryQuery, request.query).only?.split(','));
    return readLibrary(store.db, room.id, narrow(room.state.table.prep, only));
  }

  router.get('/rooms/:room/prep', async (request, response) => {
    const { room } = await keys.gm(request);
    response.json(await libraryAskedFor(request, room));
  });

  router.get('/rooms/:room/prep/export', async (request, response) => {
    const { room } = await keys.gm(request);
    const library = await libraryAskedFor(request, room);
    const images = new Images(store.db, room.id, limits);
    await download(response, 'scenes.json', exportScenes(library, images));
  });

  return router.use(imageRoutes(dependencies));
}
