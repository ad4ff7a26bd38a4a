import {
  byId,
  isOnStage,
  presentNpcs,
  rosterOf,
  type Actor,
  type Command,
  type RoomView,
} from '@open-stakes/rules';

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

function speakingAs({ id, name }: { id: string; name: string }, note = ''): Voice {
  return { id, label: `As ${name}${note}`, kind: 'character', character: id };
}

/** Those off stage are marked, since a word from one tells the table their name. */
function npcVoices({ game, gm }: RoomView): { onStage: Voice[]; offStage: Voice[] } {
  if (!gm) return { onStage: [], offStage: [] };
  const away = rosterOf(gm.prep).filter(({ id }) => !isOnStage(game, id));
  return {
    onStage: presentNpcs(game.tic).map((npc) => speakingAs(npc)),
    offStage: away.map((npc) => speakingAs(npc, ' (off stage)')),
  };
}

export function voicesOf(view: RoomView, actor: Actor): Voice[] {
  const characters = playableCharacters(view, actor).map((each) => speakingAs(each));
  const { onStage, offStage } = npcVoices(view);
  const narrator = actor.role === 'gm' ? [NARRATOR] : [];
  const whispers = view.seats
    .filter(({ id }) => id !== actor.seat)
    .map(({ id, name }): Voice => ({ id, label: `Whisper to ${name}`, kind: 'whisper', seat: id }));
  return [OUT_OF_CHARACTER, ...narrator, ...onStage, ...characters, ...whispers, ...offStage];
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
