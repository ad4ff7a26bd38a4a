import type { Parsed } from '../../core/parse.ts';
import { refuse } from '../../core/refusal.ts';
import { whyNotRoll, type FormulaLimits } from './bounds.ts';
import { FATE_SIDES, isPool } from './formula.ts';
import type { Formula, Selection, Sign, Term } from './formula.ts';
import { hintAbout, ONE_AT_A_TIME, readWords, wordAt, type Words } from './label.ts';

const SIGN = /^\s*([-+])\s*/;
// A die is a W in German, and a к or a д in Russian.
const POOL = /^(\d*)[dwкд](\d+|%|f)(!?)(?:([kd])([hl]?)(\d*))?/i;
const NUMBER = /^\d+/;
const END_OF_TERM = /^(?:$|[\s+\-[(]|[,:;](?!\d))/;
/** What may stand between dice and words: "2d6: sneak", "2d6 - sneak", but not "d20 - STR". */
const SEPARATOR =
  /^\s*(?:[,:;]\s*(?![\s+-])|-+\s+(?![\s\d+-]|[dwкд][\d%]|df\b|(?:str|dex|con|int|wis|cha|prof|mod)$))?/i;
/** Words run up to the next sign. A hyphen, or a sign in brackets, stays among them. */
const WORDS = /^(?:\[[^[\]]*\]|\([^()]*\)|[^+-]|(?<=[^\s\])])-)*/;

const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
// The minus key of a Japanese keyboard types the long-vowel mark, which otherwise follows kana.
const DASHES = /[\u2010-\u2015\u2212\u2796\ufe58\ufe63]|(?<=[\s\da-z])[ーｰ]/g;
const PLUSES = /[\u2795\ufe62]/g;

const PERCENTILE_SIDES = 100;
const ADVANTAGE_SIDES = 20;
/** A roll can never be removed from the feed, so it cannot carry a whole message. */
const LONGEST_LABEL = 200;

/** Undoes what phones, word processors and East Asian keyboards do. The length stays the same. */
function inAscii(text: string): string {
  return text
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(DASHES, '-')
    .replace(PLUSES, '+');
}

interface Read {
  term: Term;
  length: number;
}

interface WordsRead {
  words: Words[];
  end: number;
}

function selectionOf(action: string, end: string, count: string): Selection {
  const keeps = action === 'k';
  // Unless told otherwise, people keep their best dice and drop their worst.
  const highest = end === '' ? keeps : end === 'h';
  return {
    action: keeps ? 'keep' : 'drop',
    end: highest ? 'highest' : 'lowest',
    count: Number(count || 1),
  };
}

function sidesOf(die: string): number {
  if (die === 'f') return FATE_SIDES;
  return die === '%' ? PERCENTILE_SIDES : Number(die);
}

function readTerm(text: string, sign: Sign): Read | null {
  const pool = POOL.exec(text)?.map((part: string | undefined) => part?.toLowerCase());
  if (!pool) {
    const digits = NUMBER.exec(text)?.[0];
    return digits ? { term: { sign, number: Number(digits) }, length: digits.length } : null;
  }
  const [written = '', count = '', die = '', bang, action, end = '', picked = ''] = pool;
  const term = {
    sign,
    count: Number(count || 1),
    sides: sidesOf(die),
    fate: die === 'f',
    explodes: bang === '!',
    selection: action ? selectionOf(action, end, picked) : null,
  };
  return { term, length: written.length };
}

function invalid(message: string): Parsed<never> {
  return { ok: false, refusal: refuse('invalid', message) };
}

function notUnderstood(text: string): Parsed<never> {
  if (text.trim() === '') return invalid('Dice or a number are missing. Try 2d6 + 1.');
  return hintAbout(wordAt(text.trim()));
}

function readSignedTerm(text: string): Parsed<Read> {
  const [written = '', sign = '+'] = SIGN.exec(text) ?? [];
  const unsigned = text.slice(written.length);
  const read = readTerm(unsigned, sign === '+' ? 1 : -1);
  if (!read) return notUnderstood(unsigned);
  const after = unsigned.slice(read.length);
  if (END_OF_TERM.test(after)) {
    return { ok: true, value: { term: read.term, length: written.length + read.length } };
  }
  const words = readWords(after, after);
  return words.ok ? notUnderstood(after) : words;
}

/** Reads the words from `from` up to the next term. */
function readWordsFrom(typed: string, plain: string, from: number): Parsed<WordsRead> {
  const words: Words[] = [];
  for (let end = from; ;) {
    const start = end + (SEPARATOR.exec(plain.slice(end))?.[0].length ?? 0);
    const found = WORDS.exec(plain.slice(start))?.[0].trimEnd() ?? '';
    end = start + found.length;
    if (found === '') return { ok: true, value: { words, end } };
    if (/[,;]$/.test(found) && SIGN.test(plain.slice(end))) return invalid(ONE_AT_A_TIME);
    const read = readWords(typed.slice(start, end), found);
    if (!read.ok) return read;
    words.push(read.value);
  }
}

/** Reads terms and the words between them, until nothing is left over. */
function readParts(typed: string): Parsed<{ terms: Term[]; words: Words[] }> {
  const plain = inAscii(typed);
  const terms: Term[] = [];
  const words: Words[] = [];
  let at = 0;
  do {
    const read = readSignedTerm(plain.slice(at));
    if (!read.ok) return read;
    terms.push(read.value.term);

    const after = readWordsFrom(typed, plain, at + read.value.length);
    if (!after.ok) return after;
    words.push(...after.value.words);
    at = after.value.end;
  } while (at < plain.length);
  return { ok: true, value: { terms, words } };
}

function withAdvantage(terms: Term[], words: readonly Words[]): Parsed<Term[]> {
  const [end, ...others] = words.flatMap(({ keeps }) => keeps ?? []);
  if (!end) return { ok: true, value: terms };

  const [die, ...moreDice] = terms.filter(isPool).filter(({ sides }) => sides === ADVANTAGE_SIDES);
  if (die?.count !== 1 || die.selection || die.explodes || moreDice.length + others.length > 0) {
    const name = end === 'highest' ? 'adv' : 'dis';
    return hintAbout(name, 'goes once with a single d20. For other dice, try 2d6kh or 2d6kl.');
  }
  const pair: Term = { ...die, count: 2, selection: { action: 'keep', end, count: 1 } };
  return { ok: true, value: terms.map((term) => (term === die ? pair : term)) };
}

/** Reads a whole formula with its label, or names what is wrong with it. It never reads a part. */
export function parseFormula(text: string, limits: FormulaLimits): Parsed<Formula> {
  const [notation = ''] = text.split(/[#＃]/, 1);
  const parts = readParts(notation.trim().replace(/\s+/g, ' '));
  if (!parts.ok) return parts;
  const terms = withAdvantage(parts.value.terms, parts.value.words);
  if (!terms.ok) return terms;

  const afterHash = text.slice(notation.length + 1).trim();
  const labels = [...parts.value.words.map(({ label }) => label), afterHash];
  const label = labels.filter(Boolean).join(', ');
  if (Array.from(label).length > LONGEST_LABEL) {
    const message = `A roll’s label can have at most ${LONGEST_LABEL} characters.`;
    return { ok: false, refusal: refuse('limit', message) };
  }
  const refusal = whyNotRoll(terms.value, limits);
  return refusal ? { ok: false, refusal } : { ok: true, value: { terms: terms.value, label } };
}
