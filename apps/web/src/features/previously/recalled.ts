import type { Room } from '../../room/room.svelte.ts';
import type { SavedText } from '../../ui/saved-text.svelte.ts';

/** The number of the game session whose Previously on this person has seen. */
export function recalledSession(room: Room): SavedText {
  return room.saved('recalled-session');
}
