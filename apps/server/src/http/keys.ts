import { kindOfKey, type KeyHolder, type Reader, type Seat } from '@open-stakes/rules';
import type { Request } from 'express';
import { ProblemError, problemError } from '../problems.ts';
import { holderOf, isProblem, readerOf } from '../rooms/access.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';

export function bearerOf(request: Request): string {
  return /^Bearer +(.*)$/i.exec(request.get('Authorization') ?? '')?.[1] ?? '';
}

export function checkNewSeatKey(key: string): void {
  if (kindOfKey(key) === 'seat') return;
  throw problemError('invalid', 'A seat key is "k" and 32 random lower-case hex digits.');
}

/** Each check opens the route's `:room` with the Bearer token, or throws the reason against it. */
export interface KeyChecks {
  anyKey(request: Request): Promise<{ room: Room; holder: KeyHolder }>;
  /** Whoever has the current player link. */
  invited(request: Request): Promise<Room>;
  /** A seat or a spectator. */
  reader(request: Request): Promise<{ room: Room; reader: Reader }>;
  seat(request: Request): Promise<{ room: Room; seat: Seat }>;
  gm(request: Request): Promise<{ room: Room; seat: Seat }>;
  owner(request: Request): Promise<{ room: Room; seat: Seat }>;
}

export function keyChecks(rooms: Rooms): KeyChecks {
  const openRoom = (request: Request) => rooms.open(String(request.params.room));

  async function anyKey(request: Request) {
    const room = await openRoom(request);
    const holder = holderOf(room.state, bearerOf(request));
    if (isProblem(holder)) throw new ProblemError(holder);
    return { room, holder };
  }

  function seatCheck(who: string, qualifies: (seat: Seat, room: Room) => boolean) {
    return async (request: Request) => {
      const { room, holder } = await anyKey(request);
      if (holder.kind === 'seat' && qualifies(holder.seat, room)) {
        return { room, seat: holder.seat };
      }
      throw problemError('forbidden', `Only ${who} can do that.`);
    };
  }

  return {
    anyKey,
    async invited(request) {
      const { room, holder } = await anyKey(request);
      if (holder.kind === 'player') return room;
      throw problemError('forbidden', 'Only the player link can do that.');
    },
    async reader(request) {
      const room = await openRoom(request);
      const reader = readerOf(room.state, bearerOf(request));
      if (isProblem(reader)) throw new ProblemError(reader);
      return { room, reader };
    },
    seat: seatCheck('someone with a seat', () => true),
    gm: seatCheck('the GM', ({ role }) => role === 'gm'),
    owner: seatCheck('the owner of the room', ({ id }, room) => id === room.state.table.owner),
  };
}
