import type { Seat } from './state.ts';

export type SeatView = Pick<Seat, 'id' | 'name' | 'role' | 'character' | 'dice'>;

// Unchanged seats give the very same view, which a diff then skips.
const knownViews = new WeakMap<readonly Seat[], SeatView[]>();

export function seatViews(seats: readonly Seat[]): SeatView[] {
  const views =
    knownViews.get(seats) ??
    seats.map(({ id, name, role, character, dice }) => ({ id, name, role, character, dice }));
  knownViews.set(seats, views);
  return views;
}
