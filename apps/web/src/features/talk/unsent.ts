import { byId, type MessageCommand, type RoomView } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { NARRATOR, OUT_OF_CHARACTER } from './voices.ts';

/** What was in the message box, and the id of the voice that the picker showed. */
export const boxContents = z.object({ text: z.string(), voice: z.string() });
export type BoxContents = z.infer<typeof boxContents>;

/** What to type so as to send a message again, to the same readers and no others. */
export function contentsFor(command: MessageCommand, { seats }: RoomView): BoxContents {
  const text = command.text.replace(/^\//, '//');
  switch (command.type) {
    case 'talk.say':
      return { text, voice: OUT_OF_CHARACTER.id };
    case 'talk.narrate':
      return { text, voice: NARRATOR.id };
    case 'talk.speak':
      return { text, voice: command.character };
    case 'talk.emote':
      return { text: `/me ${command.text}`, voice: command.character ?? OUT_OF_CHARACTER.id };
    case 'talk.whisper': {
      // Someone who has left has no name, which stops the whisper until its writer puts that right.
      const names = command.to.map((seat) => `"${byId(seats, seat)?.name ?? ''}"`);
      return { text: `/w ${names.join(', ')}: ${command.text}`, voice: OUT_OF_CHARACTER.id };
    }
  }
}
