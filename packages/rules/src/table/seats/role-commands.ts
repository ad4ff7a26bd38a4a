import * as z from 'zod/mini';
import { ROLES, type Role } from '../../core/actor.ts';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { tableCommand } from '../scope.ts';
import { whenOwner, whenSeatGone } from './guards.ts';
import { postNotice } from './notice.ts';
import type { Seat } from './state.ts';

/** A GM has no hand of their own, so their character is let go rather than waited on. */
function giveRole(seat: Seat, role: Role): void {
  seat.role = role;
  if (role === 'gm') seat.character = null;
}

export const setRole = tableCommand({
  type: 'seat.setRole',
  by: 'gm',
  input: () => ({ seat: id, role: z.enum(ROLES) }),
  guard(view, { seat, role }, actor) {
    if (!actor.owner && seat !== actor.seat) {
      return refuse('forbidden', 'Only the owner of the room chooses its GMs.');
    }
    if (byId(view.seats, seat)?.role === role) {
      return refuse('stale', 'That seat already has that role.');
    }
    return whenSeatGone(view, seat) ?? whenOwner(view, seat);
  },
  apply(room, input, context) {
    const seat = must(byId(room.table.seats, input.seat));
    giveRole(seat, input.role);
    postNotice(room, context, { kind: 'seat.role', name: seat.name, role: seat.role });
  },
});

/** The earlier owner stays on as a co-GM. */
export const handOver = tableCommand({
  type: 'room.handOver',
  by: 'owner',
  input: () => ({ seat: id }),
  guard: (view, { seat }) =>
    seat === view.owner
      ? refuse('invalid', 'You already own this room.')
      : whenSeatGone(view, seat),
  apply(room, input, context) {
    const seat = must(byId(room.table.seats, input.seat));
    giveRole(seat, 'gm');
    room.table.owner = seat.id;
    postNotice(room, context, { kind: 'seat.owner', name: seat.name });
  },
});
