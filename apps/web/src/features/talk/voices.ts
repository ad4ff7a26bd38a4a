import { byId, type Actor, type Command, type RoomView } from '@open-stakes/rules';

/** How a message is said. Its `id` is what the picker holds, and what is kept across reloads. */
export type Voice = { id: string; label: string } & (
  | { kind: 'self' }
  | { kind: 'narrator' }
  | { kind: 'character'; character: string }
  | { kind: 'whisper'; seat: string }
);

export const OUT_OF_CHARACTER: Voice = { id: '', label: 'Out of character', kind: 'self' };
export const NARRATOR: Voice = { id: 'narrator', label: 'Narrate', kind: 'narrator' };

function playableCharacters({ game }: RoomView, actor: Actor) {
  if (actor.role === 'gm') return game.characters.filter(({ retired }) => !retired);
  const own = byId(game.characters, actor.character);
  return own ? [own] : [];
}

export function voicesOf(view: RoomView, actor: Actor): Voice[] {
  const characters = playableCharacters(view, actor).map(({ id, name }): Voice => {
    return { id, label: `As ${name}`, kind: 'character', character: id };
  });
  const whispers = view.seats
    .filter(({ id }) => id !== actor.seat)
    .map(({ id, name }): Voice => ({ id, label: `Whisper to ${name}`, kind: 'whisper', seat: id }));
  return [OUT_OF_CHARACTER, ...(actor.role === 'gm' ? [NARRATOR] : []), ...characters, ...whispers];
}

export function inVoice(voice: Voice, text: string): Command {
  switch (voice.kind) {
    case 'self':
      return { type: 'talk.say', text };
    case 'narrator':
      return { type: 'talk.narrate', text };
    case 'character':
      return { type: 'talk.speak', character: voice.character, text };
    case 'whisper':
      return { type: 'talk.whisper', to: [voice.seat], text };
  }
}
