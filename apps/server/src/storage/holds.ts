// Neither database ignores case in every script by itself, so a pattern spells out each letter's forms.
import { literally } from '@open-stakes/rules';
import { sql } from 'kysely';
import type { Engine } from './tables.ts';

/** LIKE is the quicker, but knows the cases of unaccented Latin letters only. */
function suitsLike(forms: string[]): boolean {
  return forms.length === 1 || forms.every((form) => /[a-z]/i.test(form));
}

function globFor(forms: string[]): string {
  const letters = forms.join('');
  return forms.length > 1 || '*?['.includes(letters) ? `[${letters}]` : letters;
}

export const holdsOnSqlite: Engine['holds'] = (text, letters) => {
  if (letters.every(suitsLike)) {
    const word = letters.map(([form]) => form).join('');
    return sql`${text} like ${`%${word.replace(/[%_!]/g, '!$&')}%`} escape '!'`;
  }
  // GLOB skips ahead only to a plain first letter, so each of its forms gets a pattern.
  const [first = [], ...others] = letters;
  const rest = others.map(globFor).join('');
  const patterns = first.map((form) => sql`${text} glob ${`*${globFor([form])}${rest}*`}`);
  const isNotAllAscii = sql`length(${text}) < octet_length(${text})`;
  return sql`(${isNotAllAscii} and (${sql.join(patterns, sql` or `)}))`;
};

export const holdsOnPostgres: Engine['holds'] = (text, letters) => {
  const pattern = letters.map((forms) => `(?:${forms.map(literally).join('|')})`).join('');
  return sql`${text} ~ ${pattern}`;
};
