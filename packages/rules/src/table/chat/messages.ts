import * as z from 'zod/mini';
import { mentionOf, whyNotPlay } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { tableCommand, type TableContext } from '../scope.ts';
import { whenSeatGone } from '../seats/guards.ts';
import type { RoomState } from '../state.ts';
import type { TalkEntry } from './entries.ts';
import { audienceOfMessage, messagePrefix } from './message-ids.ts';
import { isTableTalk } from './table-talk.ts';

function postMessage({ table }: RoomState, context: TableContext, body: TalkEntry): void {
  const keptFromSpectators = isTableTalk(body) && !table.access.spectatorsSeeTableTalk;
  const audience = keptFromSpectators ? 'seated' : 'everyone';
  const entry = context.post(body, { audience, id: context.newId(messagePrefix(audience)) });
  context.created(entry);
}

function speakerOf({ game }: RoomState, character: string, { actor }: TableContext) {
  return mentionOf(must(byId(game.characters, character)), actor);
}

/** Out of character. */
export const say = tableCommand({
  type: 'talk.say',
  by: 'seat',
  input: (fields) => ({ text: fields.text }),
  apply(room, { text }, context) {
    postMessage(room, context, { kind: 'talk.message', text });
  },
});

export const speak = tableCommand({
  type: 'talk.speak',
  by: 'seat',
  input: (fields) => ({ character: id, text: fields.text }),
  guard: ({ game }, { character }, actor) => whyNotPlay(game.characters, character, actor),
  apply(room, { character, text }, context) {
    const speaker = speakerOf(room, character, context);
    postMessage(room, context, { kind: 'talk.speech', speaker, text });
  },
});

/** What `/me` sends: a character's deed, or without a character the sender's own. */
export const emote = tableCommand({
  type: 'talk.emote',
  by: 'seat',
  input: (fields) => ({ character: z.optional(id), text: fields.text }),
  guard: ({ game }, { character }, actor) =>
    character ? whyNotPlay(game.characters, character, actor) : null,
  apply(room, { character, text }, context) {
    const speaker = character ? speakerOf(room, character, context) : null;
    postMessage(room, context, { kind: 'talk.emote', speaker, text });
  },
});

export const narrate = tableCommand({
  type: 'talk.narrate',
  by: 'gm',
  input: (fields) => ({ text: fields.text }),
  apply(room, { text }, context) {
    postMessage(room, context, { kind: 'talk.narration', text });
  },
});

export const whisper = tableCommand({
  type: 'talk.whisper',
  by: 'seat',
  input: (fields) => ({ to: fields.list(id), text: fields.text }),
  guard(view, { to }, actor) {
    if (to.every((seat) => seat === actor.seat)) {
      return refuse('invalid', 'A whisper needs someone else to hear it.');
    }
    return to.map((seat) => whenSeatGone(view, seat)).find(Boolean) ?? null;
  },
  apply({ table }, { to, text }, context) {
    const sender = context.actor.seat;
    const hearers = table.seats
      .filter((seat) => seat.id !== sender && to.includes(seat.id))
      .map(({ id: seat, name }) => ({ seat, name }));
    const seats = [sender, ...hearers.map(({ seat }) => seat)];
    context.post({ kind: 'talk.whisper', to: hearers, text }, { audience: { seats } });
  },
});

export const remove = tableCommand({
  type: 'talk.remove',
  by: 'gm',
  input: () => ({ entry: id }),
  guard: (_view, { entry }) =>
    audienceOfMessage(entry)
      ? null
      : refuse('forbidden', 'Only a message to the table can be removed, never a roll.'),
  apply(_room, { entry }, context) {
    context.mark({ entry, mark: 'removed', audience: must(audienceOfMessage(entry)) });
  },
});
