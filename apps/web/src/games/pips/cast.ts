import { byId } from '@open-stakes/rules';
import type { Room } from '../../room/room.svelte.ts';

export function nameIn(room: Room, character: string | null): string | undefined {
  return byId(room.game.characters, character)?.name;
}

/** Nobody who plays this character is online. */
export function isAway(room: Room, character: string): boolean {
  return !room.view.seats.some((seat) => seat.character === character && room.isOnline(seat.id));
}
