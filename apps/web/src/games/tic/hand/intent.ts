import { intentOf } from '@open-stakes/rules';
import { WordsDraft } from '../../../room/purpose/words.svelte.ts';
import type { Room } from '../../../room/room.svelte.ts';

/** What a character is about to try. It stays on this screen until they have made a Choice. */
export function intentDraft(room: Room, character: () => string): WordsDraft {
  return new WordsDraft(room, {
    name: character,
    read: () => ({ intent: intentOf(room.game, character()) ?? '', result: '' }),
    commandFor({ intent = '', replaces }) {
      if (intentOf(room.game, character()) === null) return null;
      return { type: 'tic.intend', character: character(), intent, replaces };
    },
  });
}
