import { byId, must } from '../core/lists.ts';
import { refuse } from '../core/refusal.ts';
import { mayBeAskedFor, SEAT_REQUEST_MINUTES, type SeatRequest } from '../table/seats/requests.ts';
import { whenKeyTaken } from '../table/seats/seats.ts';
import type { RoomState } from '../table/state.ts';
import { takeId } from './recorder.ts';
import { announce } from './seating.ts';
import { accepted, refused } from './transact.ts';
import type { Decision, Environment } from './transition.ts';

// The steps towards a lost seat that are taken by someone who has none, and so are not commands.

const CODE_DIGITS = 4;
const CODES = 10 ** CODE_DIGITS;

export function liveSeatRequests({ table }: RoomState, now: number): SeatRequest[] {
  return table.seatRequests.filter(({ expires }) => expires > now);
}

/** The asker cannot choose the code, and no two requests for one seat share one. */
function newCode(rivals: readonly SeatRequest[], { newKey }: Environment): string {
  let number = Number.parseInt(newKey().slice(0, 8), 16) % CODES;
  while (rivals.some(({ code }) => Number(code) === number)) number++;
  return String(number).padStart(CODE_DIGITS, '0');
}

export interface Asking {
  seat: string;
  keyHash: string;
  /** The most requests that one seat can have at a time. */
  limit: number;
}

function whyNotAsk(state: RoomState, { seat, keyHash, limit }: Asking, earlier: number) {
  if (!mayBeAskedFor(byId(state.table.seats, seat))) {
    return refuse('stale', 'That is not the seat of a player at this table.');
  }
  if (earlier < limit) return whenKeyTaken(state, keyHash);
  const bound = `A seat can be asked for ${limit} times in ${SEAT_REQUEST_MINUTES} minutes.`;
  return refuse('limit', `${bound} Wait, or ask the GM for a new seat link.`);
}

/** Null when this key has already asked for this seat, as it has after a lost answer. */
export function requestSeat(
  state: RoomState,
  asking: Asking,
  environment: Environment,
): Decision | null {
  const { seat, keyHash } = asking;
  const live = liveSeatRequests(state, environment.now);
  const same = live.find((request) => request.keyHash === keyHash);
  if (same?.seat === seat) return null;
  if (same) {
    return refused(refuse('invalid', 'That key has asked for another seat. Make a new one.'));
  }

  const rivals = live.filter((request) => request.seat === seat);
  const refusal = whyNotAsk(state, asking, rivals.length);
  if (refusal) return refused(refusal);

  const code = newCode(rivals, environment);
  const expires = environment.now + SEAT_REQUEST_MINUTES * 60_000;
  return accepted(state, (draft) => {
    const id = takeId(draft, 'q');
    draft.table.seatRequests = [...live, { id, seat, keyHash, code, expires, status: 'waiting' }];
  });
}

export function withdrawSeatRequest(state: RoomState, request: string): Decision | null {
  if (byId(state.table.seatRequests, request)?.status !== 'waiting') return null;
  return accepted(state, ({ table }) => {
    must(byId(table.seatRequests, request)).status = 'withdrawn';
  });
}

export function expireSeatRequests(state: RoomState, { now }: { now: number }): Decision | null {
  const live = liveSeatRequests(state, now);
  if (live.length === state.table.seatRequests.length) return null;
  return accepted(state, ({ table }) => {
    table.seatRequests = live;
  });
}

/** The host's way to replace a lost GM link. The table is told, as for any reissued seat. */
export function replaceOwnerKey(
  state: RoomState,
  keyHash: string,
  environment: Environment,
): Decision {
  return accepted(state, (draft, recording) => {
    const owner = must(byId(draft.table.seats, draft.table.owner));
    owner.keyHash = keyHash;
    const body = { kind: 'seat.reissued', name: owner.name, how: 'host' } as const;
    announce(draft, recording, { seat: owner, anonymous: true, body }, environment);
  });
}
