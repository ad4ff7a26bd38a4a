import { newSeatRequest, type AbsentSeats, type SeatRequestState } from '@open-stakes/protocol';
import {
  byId,
  hashKey,
  identify,
  liveSeatRequests,
  mayBeAskedFor,
  requestSeat,
  withdrawSeatRequest,
  type SeatRequest,
} from '@open-stakes/rules';
import { Router } from 'express';
import { BAD_KEY, parsed, ProblemError, problemError } from '../problems.ts';
import type { Room } from '../rooms/room.ts';
import { jsonAfter } from './body.ts';
import type { RouteDependencies } from './dependencies.ts';
import { bearerOf, checkNewSeatKey } from './keys.ts';

/** The way back for a player who has lost their seat's key. A GM answers with a command. */
export function seatRequestRoutes({ rooms, keys, limits }: RouteDependencies): Router {
  const router = Router();
  const body = jsonAfter((request) => keys.invited(request), limits);

  function stateOf(room: Room, matches: (request: SeatRequest) => boolean): SeatRequestState {
    const found = liveSeatRequests(room.state, rooms.environment().now).find(matches);
    if (!found) throw problemError('not-found', 'That request has expired. Ask again.');
    return { id: found.id, code: found.code, status: found.status };
  }

  router.get('/rooms/:room/seats', async (request, response) => {
    const room = await keys.invited(request);
    const { online } = await room.presence.onEveryNode();
    const { table, game } = room.state;
    const seats = table.seats
      .filter((seat) => mayBeAskedFor(seat) && !online.includes(seat.id))
      .map(({ id, name, character }) => {
        return { id, name, character: byId(game.characters, character)?.name ?? null };
      });
    response.json({ seats } satisfies AbsentSeats);
  });

  router.post('/rooms/:room/seat-requests', body, async (request, response) => {
    const { seat, key } = parsed(newSeatRequest, request.body);
    checkNewSeatKey(key);
    const keyHash = hashKey(key);
    const room = await keys.invited(request);
    const { online } = await room.presence.onEveryNode();

    await room.change((state, environment) => {
      if (identify(state, bearerOf(request))?.kind !== 'player') throw new ProblemError(BAD_KEY);
      const asking = { seat, keyHash, limit: limits.seatRequests };
      const decision = requestSeat(state, asking, environment);
      if (decision?.ok && online.includes(seat)) {
        const message = 'That seat is open on another device. Close the room there, and ask again.';
        throw problemError('not-now', message);
      }
      return decision;
    });
    response.status(201).json(stateOf(room, (each) => each.keyHash === keyHash));
  });

  router.get('/rooms/:room/seat-requests/:request', async (request, response) => {
    const room = await keys.invited(request);
    response.json(stateOf(room, ({ id }) => id === request.params.request));
  });

  router.delete('/rooms/:room/seat-requests/:request', async (request, response) => {
    const room = await keys.invited(request);
    await room.change((state) => withdrawSeatRequest(state, request.params.request));
    response.status(204).end();
  });

  return router;
}
