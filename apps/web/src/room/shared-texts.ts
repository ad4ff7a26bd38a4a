// Saved texts that more than one part of the screen writes in.
import type { SavedText } from '../ui/saved-text.svelte.ts';
import type { Room } from './room.svelte.ts';

function oncePerRoom(name: string): (room: Room) => SavedText {
  const byRoom = new WeakMap<Room, SavedText>();
  return (room) => {
    const text = byRoom.get(room) ?? room.saved(name);
    byRoom.set(room, text);
    return text;
  };
}

/** What this seat has typed for its next pip turn. A TIC roll on that turn shares the words. */
export const turnWordsOf = oncePerRoom('pip-action');

/** What stands in the message box. Words that missed their roll are put there. */
export const messageTextOf = oncePerRoom('message');

/** Notes under `name` what a draft is now for, and says whether it was left from something else. */
export function isLeftOver(room: Room, name: string, occasion: string): boolean {
  const typedFor = room.saved(name);
  const isStale = typedFor.value !== '' && typedFor.value !== occasion;
  typedFor.value = occasion;
  return isStale;
}
