import type { Actor } from '../../core/actor.ts';
import { byId } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import type { RoomState } from '../state.ts';
import type { RoomView } from '../../engine/views.ts';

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
