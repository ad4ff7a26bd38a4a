import * as z from 'zod/mini';
import type { RuleLimits } from './limits.ts';

/** Room for long emoji, but not for a character under hundreds of combining marks. */
const BYTES_PER_CHARACTER = 12;

// Direction overrides are dropped with the control characters: they reorder the text around them.
const INVISIBLE_CONTROLS = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\ufeff]/gu;
const LONE_SURROGATES = /\p{Cs}/gu;
const VISIBLE_CHARACTER = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

const graphemes = new Intl.Segmenter();
const utf8 = new TextEncoder();

function cleanText(text: string): string {
  const cleaned = text
    .replace(/\r\n?/g, '\n')
    .replace(INVISIBLE_CONTROLS, '')
    .replace(LONE_SURROGATES, '\ufffd')
    .normalize()
    .trim();
  return VISIBLE_CHARACTER.test(cleaned) ? cleaned : '';
}

function cleanName(name: string): string {
  return cleanText(name).replace(/\s+/g, ' ');
}

/** Counts characters as people do: a flag or an accented letter is one. */
function fitsIn(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  if (utf8.encode(text).length > limit * BYTES_PER_CHARACTER) return false;
  const characters = graphemes.segment(text)[Symbol.iterator]();
  for (let count = 0; count <= limit; count++) {
    if (characters.next().done) return true;
  }
  return false;
}

function typedField(clean: (text: string) => string, limit: number, what: string) {
  const error = `${what} can have at most ${limit.toLocaleString('en')} characters.`;
  return z.string().check(
    z.overwrite(clean),
    z.refine((text) => fitsIn(text, limit), { error, params: { refusal: 'limit' } }),
  );
}

function required(field: z.ZodMiniString<string>, error: string) {
  return field.check(z.refine((text) => text !== '', { error }));
}

/** The id of anything in a room. Ids are opaque, so that none reveals how many others exist. */
export const id = z.string().check(z.regex(/^[a-z][a-z0-9]{7,23}$/, 'That is not an id.'));

/** Schemas for what people type, cleaned and held to the host's limits. */
export function createFields(limits: RuleLimits) {
  const name = typedField(cleanName, limits.nameLength, 'A name');
  const text = typedField(cleanText, limits.textLength, 'A text');
  return {
    name: required(name, 'A name cannot be empty.'),
    text: required(text, 'The text cannot be empty.'),
    optionalName: z._default(name, ''),
    optionalText: z._default(text, ''),
    list: <Item extends z.ZodMiniType>(item: Item) =>
      z.array(item).check(
        z.refine((items) => items.length <= limits.listItems, {
          error: `A list can have at most ${limits.listItems} items.`,
          params: { refusal: 'limit' },
        }),
      ),
  };
}
export type Fields = ReturnType<typeof createFields>;
