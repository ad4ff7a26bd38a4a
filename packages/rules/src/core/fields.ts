import { countGraphemes, splitGraphemes } from 'unicode-segmenter/grapheme';
import * as z from 'zod/mini';
import type { RuleLimits } from './limits.ts';

/** Room for long emoji, but not for a text that is mostly combining marks. */
const BYTES_PER_CHARACTER = 12;
/** Normalising sorts each run of combining marks, in time that grows with the run's square. */
const MARKS_PER_CHARACTER = 100;
const PILE_OF_MARKS = new RegExp(String.raw`(?:^|\P{M})\p{M}{${MARKS_PER_CHARACTER + 1}}`, 'u');

export const LINE_LENGTH = 200;

/** What a message has around a plan: its id, the command's other fields, and the socket's framing. */
const ENVELOPE_BYTES = 256;

// Direction overrides are dropped with the control characters: they reorder the text around them.
const INVISIBLE_CONTROLS = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\ufeff]/gu;
const LONE_SURROGATES = /\p{Cs}/gu;
const VISIBLE_CHARACTER = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

const utf8 = new TextEncoder();

function byteLength(text: string): number {
  return utf8.encode(text).length;
}

/** Among several lines the first keeps its indentation, which says how a list is nested. */
export function trimText(text: string): string {
  const trimmed = text.trim();
  if (!trimmed.includes('\n')) return trimmed;
  const blank = text.slice(0, text.length - text.trimStart().length);
  return blank.slice(blank.lastIndexOf('\n') + 1) + trimmed;
}

function tidyText(text: string): string {
  const tidied = text
    .replace(/\r\n?|[\v\f\u0085]/g, '\n')
    .replace(INVISIBLE_CONTROLS, '')
    .replace(LONE_SURROGATES, '\ufffd');
  return VISIBLE_CHARACTER.test(tidied) ? trimText(tidied) : '';
}

function tidyName(name: string): string {
  return tidyText(name).trim().replace(/\s+/g, ' ');
}

function mightFitIn(text: string, limit: number): boolean {
  return text.length <= limit * BYTES_PER_CHARACTER;
}

/** Counts characters as people do: a flag or an accented letter is one. */
export function fitsIn(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  if (!mightFitIn(text, limit)) return false;
  return byteLength(text) <= limit * BYTES_PER_CHARACTER && countGraphemes(text) <= limit;
}

/** As much of the start of a name as fits. */
export function cutTo(name: string, limit: number): string {
  if (fitsIn(name, limit)) return name;
  return [...splitGraphemes(name)].slice(0, limit).join('').trimEnd();
}

/** The letter or emoji that a name starts with, after any "the". */
export function initialOf(name: string): string {
  const [initial = ''] = splitGraphemes(name.replace(/^the /i, ''));
  return initial.toUpperCase();
}

/** A check that gives a `limit` refusal, and spares the checks after it their work. */
function withinLimit(holds: (text: string) => boolean, error: string) {
  return z.refine<string>(holds, { error, abort: true, params: { refusal: 'limit' } });
}

// The marks are counted in tidied text, since dropping a control character can join two runs.
const NORMALISING = [
  withinLimit(
    (text) => !PILE_OF_MARKS.test(text),
    `A character can carry at most ${MARKS_PER_CHARACTER} accents or other marks.`,
  ),
  z.overwrite((text: string) => text.normalize().replace(/[\u2028\u2029]/g, '\n')),
];

/**
 * A list whose length is checked before any of its items. An array schema alone would read every
 * item first.
 */
function listOfAtMost<Item extends z.ZodMiniType>(
  limit: number,
  item: Item,
  message = `A list can have at most ${limit} items.`,
) {
  const counted = z.transform((input: z.input<Item>[], context) => {
    if (Array.isArray(input) && input.length > limit) {
      context.issues.push({ code: 'custom', input, message, params: { refusal: 'limit' } });
    }
    return input;
  });
  return z.pipe(counted, z.array(item));
}

/** A plan is started by sending it whole, with its defaults filled in. */
export function whyNotSendable(plan: object, { messageBytes }: RuleLimits): string | null {
  if (byteLength(JSON.stringify(plan)) + ENVELOPE_BYTES <= messageBytes) return null;
  const limit = messageBytes.toLocaleString('en');
  return `That is too large to put on the table: a message can have at most ${limit} bytes.`;
}

function fitsInMessage(limits: RuleLimits, exempt: boolean) {
  return z.superRefine((plan: object, context) => {
    const message = exempt ? null : whyNotSendable(plan, limits);
    if (message) context.addIssue({ code: 'custom', message, params: { refusal: 'limit' } });
  });
}

function required(field: z.ZodMiniString<string>, error: string) {
  return field.check(z.refine((text) => text !== '', { error }));
}

/** The id of anything in a room. Ids are opaque, so that none reveals how many others exist. */
export const id = z.string().check(z.regex(/^[a-z][a-z0-9]{7,23}$/, 'That is not an id.'));

/** A number that a person enters. Whatever is wrong with it, `error` says what is wanted. */
export function wholeNumber(least: number, most: number, error: string) {
  return z.int({ error }).check(z.minimum(least, { error }), z.maximum(most, { error }));
}

/**
 * Schemas for what people type, cleaned and held to the host's limits. What a room has stored must
 * come back whole, so `stored` fields neither normalise it again nor ask that it could be sent.
 */
export function createFields(limits: RuleLimits, { stored = false } = {}) {
  function typedField(tidy: (text: string) => string, limit: number, what: string) {
    const tooLong = `${what} can have at most ${limit.toLocaleString('en')} characters.`;
    return z.string().check(
      withinLimit((text) => mightFitIn(trimText(text), limit), tooLong),
      z.overwrite(tidy),
      ...(stored ? [] : NORMALISING),
      withinLimit((text) => fitsIn(text, limit), tooLong),
    );
  }

  const lineLength = Math.min(LINE_LENGTH, limits.textLength);
  const name = typedField(tidyName, limits.nameLength, 'A name');
  const text = typedField(tidyText, limits.textLength, 'A text');
  return {
    name: required(name, 'A name cannot be empty.'),
    text: required(text, 'The text cannot be empty.'),
    optionalName: z._default(name, ''),
    /** As short as a name. `what` is how a refusal calls it, such as "A title". */
    optionalLabel: (what: string) => z._default(typedField(tidyName, limits.nameLength, what), ''),
    /** A sentence or two, on one line. */
    optionalLine: z._default(typedField(tidyName, lineLength, 'A line'), ''),
    optionalText: z._default(text, ''),
    /** The text of a notebook page, which may be empty. */
    page: typedField(tidyText, limits.pageLength, 'A page'),
    /** The few words on a card of the board. */
    card: required(
      typedField(tidyName, limits.boardCardLength, 'A card'),
      'A card cannot be empty.',
    ),
    /** Two coordinates for each point of a stroke. */
    stroke: (coordinate: z.ZodMiniNumber<number>) =>
      listOfAtMost(
        limits.boardStrokePoints * 2,
        coordinate,
        `A stroke can have at most ${limits.boardStrokePoints.toLocaleString('en')} points.`,
      ),
    ids: (most: number) => listOfAtMost(most, id),
    list: <Item extends z.ZodMiniType>(item: Item) => listOfAtMost(limits.listItems, item),
    /** A check for the plan of a scene or a handout. */
    sendable: fitsInMessage(limits, stored),
    /** The ids of any number of prepared scenes. */
    scenes: listOfAtMost(limits.preparedScenes, id),
    /** The ids of any number of the cast. */
    characters: listOfAtMost(Math.max(limits.characters, limits.listItems), id),
  };
}
export type Fields = ReturnType<typeof createFields>;
