import * as z from 'zod/mini';
import { mention } from '../../core/cast.ts';
import { mechanics, notice, story, words, type BodyOf, type Telling } from '../../core/entry.ts';
import { id } from '../../core/fields.ts';
import { withoutSpoilers } from '../../core/markup/spoilers.ts';
import { listOf } from '../../core/phrases.ts';
import { shownParts, type FormulaResult, type ShownDie } from '../../dice/notation/index.ts';
import { formulaResult } from '../../dice/notation/result.ts';
import type { EntryBody } from '../feed.ts';
import type { Access } from '../seats/seats.ts';

function dieWords({ symbol, dropped }: ShownDie): string {
  return dropped ? `${symbol} (dropped)` : symbol;
}

function rollDetails(roll: FormulaResult): string[] {
  const dice = shownParts(roll).flatMap((part) => ('dice' in part ? part.dice : []));
  const faces = `Dice: ${dice.map(dieWords).join(', ')}`;
  return roll.capped ? [faces, 'The limit on dice stopped the explosions.'] : [faces];
}

function tellRoll(roll: FormulaResult & { label: string }, { author, plain }: Telling): string {
  // A label is told even where Markdown is otherwise left out.
  const label = plain(roll.label, 'chat') || withoutSpoilers(roll.label);
  const purpose = label ? ` (${label})` : '';
  return `${author} rolls ${roll.formula}${purpose}: ${roll.total}`;
}

const text = z.string();
const hearer = z.object({ seat: z.string(), name: z.string() });
const spoken = { spoken: true } as const;

/** The portrait of an NPC who speaks. A character's is in the game's state. */
const portrait = z.optional(id);

function withPortrait(body: { portrait?: string | undefined }) {
  return [body.portrait ?? null];
}

export const chatEntries = [
  story(
    'talk.message',
    { text },
    ({ text }, { author, plain }) => `${author}: ${plain(text, 'chat')}`,
    spoken,
  ),
  story(
    'talk.speech',
    { speaker: mention, portrait, text },
    ({ speaker, text }, { nameOf, plain }) => `${nameOf(speaker)}: ${plain(text, 'chat')}`,
    { ...spoken, pictures: withPortrait },
  ),
  story(
    'talk.emote',
    { speaker: z.nullable(mention), portrait, text },
    ({ speaker, text }, { author, nameOf, plain }) =>
      `${speaker ? nameOf(speaker) : author} ${plain(text, 'chat')}`,
    { ...spoken, pictures: withPortrait },
  ),
  story('talk.narration', { text }, ({ text }, { plain }) => plain(text, 'chat'), spoken),
  story(
    'talk.whisper',
    { to: z.array(hearer), text },
    ({ to, text }, { author, plain }) =>
      `${author} whispers to ${listOf(to.map(({ name }) => name))}: ${plain(text, 'chat')}`,
    spoken,
  ),
  notice(
    'talk.removed',
    {
      byAuthor: z.optional(z.boolean()),
      gmName: z.optional(z.string()),
      takenDown: z.optional(z.boolean()),
    },
    ({ byAuthor, gmName = 'The GM', takenDown }, { author }) =>
      `${byAuthor ? author : gmName} ${takenDown ? 'took something down' : 'removed a message'}`,
  ),
  mechanics(
    'talk.roll',
    { ...formulaResult.shape, label: text },
    (roll, telling) => words(tellRoll(roll, telling), ...rollDetails(roll)),
    { tale: tellRoll },
  ),
];
export type ChatEntry = BodyOf<typeof chatEntries>;

export type MessageBody = Extract<ChatEntry, { text: string }>;

/** Whether an entry is someone's own words, in any voice. */
export function isMessage(body: EntryBody): body is MessageBody {
  return body.kind.startsWith('talk.') && 'text' in body;
}

/** Whether an entry is out-of-character chat, which the GM can keep from spectators. */
export function isTableTalk(body: EntryBody): boolean {
  return body.kind === 'talk.message' || (body.kind === 'talk.emote' && body.speaker === null);
}

/** While the GM keeps table talk from spectators, that goes for what was said before as well. */
export function isKeptFromSpectators(body: EntryBody, access: Access): boolean {
  return isTableTalk(body) && !access.spectatorsSeeTableTalk;
}
