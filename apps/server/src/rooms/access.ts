import type { Problem } from '@open-stakes/protocol';
import {
  identify,
  wasRemoved,
  type KeyHolder,
  type Reader,
  type RoomState,
} from '@open-stakes/rules';
import { BAD_KEY, REMOVED_KEY } from '../problems.ts';

const SPECTATING_CLOSED: Problem = {
  code: 'spectating-closed',
  message: 'The GM has closed this room to spectators.',
};

const NO_SEAT_YET: Problem = {
  code: 'forbidden',
  message: 'The player link only lets you take a seat. Join the room first.',
};

export const SPECTATOR: Reader = { audience: 'spectator', seat: null };

export function isProblem(value: object): value is Problem {
  return 'code' in value;
}

/** What a key opens now, or why it opens nothing. */
export function holderOf(state: RoomState, key: string): KeyHolder | Problem {
  const holder = identify(state, key);
  if (!holder) return wasRemoved(state, key) ? REMOVED_KEY : BAD_KEY;
  const shutOut = holder.kind === 'spectator' && !state.table.access.spectatorsAllowed;
  return shutOut ? SPECTATING_CLOSED : holder;
}

/** Who a key reads the room as, or why it may not look into the room. */
export function readerOf(state: RoomState, key: string): Reader | Problem {
  const holder = holderOf(state, key);
  if (isProblem(holder)) return holder;
  switch (holder.kind) {
    case 'seat':
      return { audience: holder.seat.role, seat: holder.seat.id };
    case 'spectator':
      return SPECTATOR;
    case 'player':
      return NO_SEAT_YET;
  }
}
