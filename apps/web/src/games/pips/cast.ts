import type { Room } from '../../room/room.svelte.ts';

/** Nobody who plays this character is online. */
export function isAway(room: Room, character: string): boolean {
  return !room.view.seats.some((seat) => seat.character === character && room.isOnline(seat.id));
}
