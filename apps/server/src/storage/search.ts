// A search has no index, so that no command pays for one. The database sifts the stored JSON a
// slice at a time, and the caller judges the few entries that get through.
import { isSaidOfRolls, type FeedEntry } from '@open-stakes/rules';
import { sql, type RawBuilder } from 'kysely';
import type { SiftRequest } from '../rooms/archive.ts';
import { stretchFor } from './read-feed.ts';
import { SLICE_ROWS, type Lane } from './slices.ts';
import { readSlice, stretchesOf, type Stretch } from './stretches.ts';
import type { Engine } from './tables.ts';

/** The database sifts at most this many entries of each audience in one slice. */
const SIFTED_ROWS = 2000;
/** Each word and each name of a field costs a pass over an entry. */
const MOST_WORDS = 4;
const MOST_FIELD_NAMES = 6;
const LONGEST_FIELD_NAME = 30;

/** The forms of a letter that changing its case does not lead to. */
const OTHER_FORMS: Partial<Record<string, string>> = { σ: 'ς', ß: 'ẞ' };

/** Each character of a text as JSON stores it, with the forms that it takes in any case. */
function lettersOf(text: string): string[][] {
  return Array.from(JSON.stringify(text).slice(1, -1), (letter) => {
    const upper = letter.toUpperCase();
    const lower = Array.from(upper).length === 1 ? upper.toLowerCase() : letter;
    const forms = [letter, upper, lower, OTHER_FORMS[lower] ?? lower];
    return [...new Set(forms.filter((form) => Array.from(form).length === 1))];
  });
}

/**
 * Words such as "name" and "body" are also in the names of fields, which every entry has. Each is
 * given from the word to its colon, because JSON's many opening quotes make replacing slow.
 */
function fieldNamesIn(entries: readonly FeedEntry[], words: readonly string[]): string[] {
  const json = JSON.stringify(entries);
  return words
    .filter((word) => /^[a-z]+$/i.test(word))
    .flatMap(
      (word) => json.match(new RegExp(`${word}[a-z]{0,${LONGEST_FIELD_NAME}}":`, 'gi')) ?? [],
    );
}

function sieveFor(engine: Engine, { words, starred }: SiftRequest, fieldNames: Set<string>) {
  const holdsWords = (text: RawBuilder<unknown>) =>
    words.slice(0, MOST_WORDS).map((word) => {
      const holds = engine.holds(text, lettersOf(word));
      return isSaidOfRolls(word) ? sql`(kind = 'tic.roll' or ${holds})` : holds;
    });
  const withoutNames = [...fieldNames]
    .slice(0, MOST_FIELD_NAMES)
    .reduce((text, name) => sql`replace(${text}, ${name}, '')`, sql`entry`);
  const conditions = [
    ...(starred ? [sql`entry like '%"stars":%'`] : []),
    ...holdsWords(sql`entry`),
    ...(fieldNames.size > 0 ? holdsWords(withoutNames) : []),
  ];
  return sql.join(conditions, sql` and `);
}

/** A reader's entries that may be wanted, newest first. It ends at once on an unknown `before`. */
export async function* siftEntries(
  engine: Engine,
  lane: Lane,
  room: string,
  request: SiftRequest,
): AsyncGenerator<FeedEntry[]> {
  const { db } = engine;
  const whole = await stretchFor(db, room, request);
  if (!whole) return;

  const fieldNames = new Set<string>();
  for await (const part of stretchesOf(db, lane, whole, SIFTED_ROWS)) {
    let next: Stretch | null = part;
    while (next) {
      const stretch: Stretch = { ...next, sieve: sieveFor(engine, request, fieldNames) };
      const slice = await lane(() => readSlice(db, stretch, SLICE_ROWS));
      const entries = slice.entries.map(({ entry }) => entry);
      for (const name of fieldNamesIn(entries, request.words)) fieldNames.add(name);
      yield entries;
      next = slice.rest;
    }
  }
}
