import { chronicleQuery, searchQuery, sessionQuery } from '@open-stakes/protocol';
import { recap, viewFor, type Reader } from '@open-stakes/rules';
import { Router, type Request } from 'express';
import { pipeline } from 'node:stream/promises';
import { chroniclePageAt, type Bookmark } from '../chronicle/pages.ts';
import { cutOf, momentsPlaying } from '../chronicle/previously.ts';
import { titleOfScene } from '../chronicle/scenes.ts';
import { search } from '../chronicle/search.ts';
import { shownTo } from '../chronicle/shown.ts';
import { parsed, problemError } from '../problems.ts';
import { SPECTATOR } from '../rooms/access.ts';
import { entriesOf } from '../rooms/archive.ts';
import type { Room } from '../rooms/room.ts';
import type { RouteDependencies } from './dependencies.ts';
import { unhurried } from './transfer-routes.ts';

function sessionAskedFor(request: Request, room: Room): number | undefined {
  const query = parsed(sessionQuery, request.query);
  const session = query.session === undefined ? undefined : Number(query.session);
  if (session !== undefined && session > room.state.game.session) {
    throw problemError('not-found', `Game session ${session} has not been played.`);
  }
  return session;
}

function bookmarkOf(request: Request, room: Room): Bookmark {
  const query = parsed(chronicleQuery, request.query);
  for (const side of ['at', 'before', 'after'] as const) {
    const entry = query[side];
    if (entry !== undefined) return { entry, side };
  }
  return { session: sessionAskedFor(request, room) ?? room.state.game.session };
}

/** The story so far, to read, search and recall. Each answer holds only what its asker may read. */
export function chronicleRoutes({ rooms, store, keys }: RouteDependencies): Router {
  const router = Router();

  router.get('/rooms/:room/chronicle', async (request, response) => {
    const { room, reader } = await keys.reader(request);
    response.json(await chroniclePageAt(store, room, reader, bookmarkOf(request, room)));
  });

  router.get('/rooms/:room/search', async (request, response) => {
    const { room, reader: asker } = await keys.reader(request);
    const query = parsed(searchQuery, request.query);
    const reader = query.as === 'spectator' ? SPECTATOR : asker;
    // A search that nobody waits for any more stops at its next slice.
    const hangUp = new AbortController();
    response.once('close', () => hangUp.abort());
    response.json(await search(store, room, { ...query, reader, signal: hangUp.signal }));
  });

  router.get('/rooms/:room/previously', async (request, response) => {
    const { room } = await keys.reader(request);
    const lastPlayed = Math.max(1, room.state.game.session - 1);
    response.json(await cutOf(store, room, sessionAskedFor(request, room) ?? lastPlayed));
  });

  router.get('/rooms/:room/previously/playing', async (request, response) => {
    const { room } = await keys.reader(request);
    response.json({ moments: await momentsPlaying(store, room) });
  });

  router.get('/rooms/:room/recap', async (request, response) => {
    const { room, reader: asker } = await keys.reader(request);
    const session = sessionAskedFor(request, room);
    // A recap is for passing on, so it holds nothing that only its asker may read.
    const audience = asker.audience === 'gm' ? 'player' : asker.audience;
    const reader: Reader = { audience, seat: null };
    const view = viewFor(room.state, audience, rooms.environment().limits);
    const feed = entriesOf(store.entries(room.id, { reader, upToSeq: room.seq, session }));
    const text = recap(view, shownTo(reader, room, feed), (scene) =>
      titleOfScene(store, room, scene),
    );
    await pipeline(unhurried(text), response.attachment('recap.md'));
  });

  return router;
}
