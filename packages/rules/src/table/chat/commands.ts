import * as z from 'zod/mini';
import type { CommandOf } from '../../core/command.ts';
import { id } from '../../core/fields.ts';
import { refuse } from '../../core/refusal.ts';
import { parseFormula, rollFormula } from '../../dice/notation/index.ts';
import { speakerInRoster, voiceOf, whyNotSpeakAs } from '../roster/voice.ts';
import { tableCommand, type TableContext } from '../scope.ts';
import { whenSeatGone } from '../seats/seats.ts';
import type { RoomState } from '../state.ts';
import { amendingCommands } from './amending.ts';
import { isKeptFromSpectators, type ChatEntry } from './entries.ts';

/** Release 1's client knows a message, which a GM may remove, by these prefixes of its id. */
const MESSAGE_PREFIXES = { everyone: 'msg', seated: 'ooc' } as const;

function postMessage({ table }: RoomState, context: TableContext, body: ChatEntry): void {
  const audience = isKeptFromSpectators(body, table.access) ? 'seated' : 'everyone';
  const entry = context.post(body, { audience, id: context.newId(MESSAGE_PREFIXES[audience]) });
  context.created(entry);
}

/** Out of character. */
const say = tableCommand({
  type: 'talk.say',
  by: 'seat',
  input: (fields) => ({ text: fields.text }),
  apply(room, { text }, context) {
    postMessage(room, context, { kind: 'talk.message', text });
  },
});

const speak = tableCommand({
  type: 'talk.speak',
  by: 'seat',
  input: (fields) => ({ character: id, text: fields.text }),
  guard: (view, { character }, actor) => whyNotSpeakAs(view, character, actor),
  reads: (view, { character }) => speakerInRoster(view, character),
  apply(room, { character, text }, context) {
    const voice = voiceOf(room, character, context);
    postMessage(room, context, { kind: 'talk.speech', ...voice, text });
  },
});

/** What `/me` sends: a character's deed, or without a character the sender's own. */
const emote = tableCommand({
  type: 'talk.emote',
  by: 'seat',
  input: (fields) => ({ character: z.optional(id), text: fields.text }),
  guard: (view, { character }, actor) => (character ? whyNotSpeakAs(view, character, actor) : null),
  reads: (view, { character }) => speakerInRoster(view, character),
  apply(room, { character, text }, context) {
    const voice = character ? voiceOf(room, character, context) : { speaker: null };
    postMessage(room, context, { kind: 'talk.emote', ...voice, text });
  },
});

const narrate = tableCommand({
  type: 'talk.narrate',
  by: 'gm',
  input: (fields) => ({ text: fields.text }),
  apply(room, { text }, context) {
    postMessage(room, context, { kind: 'talk.narration', text });
  },
});

const whisper = tableCommand({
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
    const entry = context.post(
      { kind: 'talk.whisper', to: hearers, text },
      { audience: { seats } },
    );
    context.created(entry);
  },
});

/** What `/r` sends. It changes nothing in the game, so Undo passes over it. */
const roll = tableCommand({
  type: 'talk.roll',
  by: 'seat',
  input: (fields) => ({ formula: fields.text }),
  rolls: true,
  guard({ safety, limits }, { formula }) {
    if (safety.paused) return refuse('paused', 'The dice wait until the GM resumes the game.');
    const parsed = parseFormula(formula, limits);
    return parsed.ok ? null : parsed.refusal;
  },
  apply(_room, { formula }, context) {
    const parsed = parseFormula(formula, context.limits);
    if (!parsed.ok) throw new Error('A guard let a bad formula through');
    const result = rollFormula(parsed.value.terms, context.roll, context.limits.formulaDice);
    context.post({ kind: 'talk.roll', label: parsed.value.label, ...result });
  },
});

const messageCommands = [say, speak, emote, narrate, whisper] as const;
export type MessageCommand = CommandOf<(typeof messageCommands)[number]>;

/** Whether a command posts someone's words, which are still worth sending long afterwards. */
export function postsMessage(command: { type: string }): command is MessageCommand {
  return messageCommands.some(({ type }) => type === command.type);
}

export const chatCommands = [...messageCommands, ...amendingCommands, roll] as const;
