import type { SavedText } from '../../ui/saved-text.svelte.ts';
import type { Room } from '../room.svelte.ts';

const byRoom = new WeakMap<Room, SavedText>();

/** What this seat has typed for its next pip turn. A TIC roll on that turn shares the words. */
export function turnWordsOf(room: Room): SavedText {
  const words = byRoom.get(room) ?? room.saved('pip-action');
  byRoom.set(room, words);
  return words;
}
