import * as z from 'zod/mini';
import { ROLES, type Actor } from '../../core/actor.ts';
import { notice } from '../../core/entry.ts';
import { id } from '../../core/fields.ts';
import { byId } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { chainHead } from '../../dice/receipts.ts';
import type { RoomState } from '../state.ts';
import type { RoomView } from '../view.ts';
import { keyOfKind } from './keys.ts';

export const seat = z.object({
  id,
  name: z.string(),
  role: z.enum(ROLES),
  character: z.nullable(id),
  /** The colour that it draws in on the board. */
  pen: z.int(),
  keyHash: z.string(),
  dice: chainHead,
});
export type Seat = z.infer<typeof seat>;

/** The keys of the player and spectator links. They are kept whole, for the GM to share. */
export const links = z.object({ player: z.string(), spectator: z.string() });
export type Links = z.infer<typeof links>;

export const access = z.object({
  /** No new seats. */
  locked: z.boolean(),
  spectatorsAllowed: z.boolean(),
  spectatorsSeeTableTalk: z.boolean(),
});
export type Access = z.infer<typeof access>;

export function newLinks(newKey: () => string): Links {
  return { player: keyOfKind('player', newKey()), spectator: keyOfKind('spectator', newKey()) };
}

export function newAccess(): Access {
  return { locked: false, spectatorsAllowed: true, spectatorsSeeTableTalk: true };
}

export type SeatView = Pick<Seat, 'id' | 'name' | 'role' | 'character' | 'pen' | 'dice'>;

// Unchanged seats give the very same view, which a diff then skips.
const knownViews = new WeakMap<readonly Seat[], SeatView[]>();

export function seatViews(seats: readonly Seat[]): SeatView[] {
  const views =
    knownViews.get(seats) ??
    seats.map(({ id, name, role, character, pen, dice }) => ({
      id,
      name,
      role,
      character,
      pen,
      dice,
    }));
  knownViews.set(seats, views);
  return views;
}

const name = z.string();

export const seatEntries = [
  notice('seat.joined', { name }, ({ name }) => `${name} joins the table`),
  notice('seat.left', { name }, ({ name }) => `${name} leaves the table`),
  notice(
    'seat.removed',
    { name },
    ({ name }, { gm }) => `${gm.subject} removed ${name} from the table`,
  ),
  notice('seat.renamed', { from: name, name }, ({ from, name }) => `${from} is now called ${name}`),
  notice(
    'seat.reissued',
    { name, how: z.optional(z.enum(['asked', 'host'])) },
    ({ name, how }, { gm }) => {
      if (how === 'host') return 'The host of the server made a new GM link';
      if (how === 'asked') return `${gm.subject} let ${name} back into their seat`;
      return `${gm.subject} made a new seat link for ${name}`;
    },
  ),
  notice(
    'seat.role',
    { name, role: z.enum(ROLES) },
    ({ name, role }) => `${name} is now ${role === 'gm' ? 'a co-GM' : 'a player'}`,
  ),
  notice('seat.owner', { name }, ({ name }) => `${name} now owns this room`),
];

export function whenSeatGone(view: RoomView, seat: string): Refusal | null {
  return byId(view.seats, seat) ? null : refuse('stale', 'That person is no longer at the table.');
}

/** Everyone manages their own seat, a GM the players' too, and the owner all of them. */
export function whyNotManage(view: RoomView, seat: string, actor: Actor): Refusal | null {
  if (seat === actor.seat || actor.owner) return whenSeatGone(view, seat);
  if (actor.role !== 'gm') return refuse('forbidden', 'That is not your seat.');
  if (byId(view.seats, seat)?.role === 'gm') {
    return refuse('forbidden', 'Only the owner of the room can change another GM’s seat.');
  }
  return whenSeatGone(view, seat);
}

export function whenOwner(view: RoomView, seat: string): Refusal | null {
  if (seat !== view.owner) return null;
  return refuse('not-now', 'A room always has an owner. Hand it over to someone else first.');
}

export function whenKeyTaken({ table }: RoomState, keyHash: string): Refusal | null {
  const taken = table.seats.some((seat) => seat.keyHash === keyHash);
  return taken ? refuse('invalid', 'That key already opens a seat. Make a new one.') : null;
}
