import type { Parsed } from '../../core/parse.ts';
import { refuse } from '../../core/refusal.ts';
import { whyNotRoll, type FormulaLimits } from './bounds.ts';
import { FATE_SIDES, type Formula, type Selection, type Sign, type Term } from './formula.ts';

// Phone keyboards and word processors turn a hyphen into a dash or a true minus.
const SIGN = /^\s*([-+−–])\s*/;
const POOL = /^(\d*)d(\d+|%|f)(!?)(?:([kd])([hl]?)(\d*))?/i;
const NUMBER = /^\d+/;
const PERCENTILE_SIDES = 100;
const LONGEST_QUOTE = 20;
/** A roll can never be removed from the feed, so it cannot carry a whole message. */
const LONGEST_LABEL = 200;

/** What may follow a formula and looks like more of it. As a label, it would be silently ignored. */
const NOT_A_LABEL: [RegExp, string][] = [
  [
    /^\s*[<>=≤≥]+\s*\d/,
    'Target numbers and counting successes are not supported: roll, then compare.',
  ],
  [
    /^\s*(?:[*×x/÷]\s*[\d(]|[*×/÷]\s*d\d)/i,
    'A roll can add and subtract, but not multiply or divide.',
  ],
  [/^\s+(?:dis)?adv(?:antage)?\s*$/i, 'Write advantage as 2d20kh, and disadvantage as 2d20kl.'],
  [/^\s+(?:!|[kd][hl]\d*\b|k\d+\b)/i, 'Write ! and keep or drop with no space, as in 4d6kh3.'],
  [/^\s+(?:\d*d(?:\d|%|f\b)|\d+\s*$)/i, 'Put + or - between the parts of a roll, as in 2d6 + 1.'],
];

interface Read {
  term: Term;
  length: number;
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
  const [word = ''] = text.trim().split(/\s/);
  const quoted = Array.from(word).slice(0, LONGEST_QUOTE).join('');
  const cause = word ? `“${quoted}” is not dice notation.` : 'Dice or a number are missing.';
  return invalid(`${cause} Try 2d6 + 1, 4d6kh3 or 3d6!.`);
}

function readLabel(text: string): Parsed<string> {
  const mistake = NOT_A_LABEL.find(([pattern]) => pattern.test(text));
  if (mistake) return invalid(mistake[1]);
  if (/^[^\s#]/.test(text)) return notUnderstood(text);

  const label = text.replace(/^\s*#/, '').trim();
  if (Array.from(label).length <= LONGEST_LABEL) return { ok: true, value: label };
  const refusal = refuse('limit', `A roll’s label can have at most ${LONGEST_LABEL} characters.`);
  return { ok: false, refusal };
}

/** Reads dice notation with an optional label, or names what is wrong with it. */
export function parseFormula(text: string, limits: FormulaLimits): Parsed<Formula> {
  const terms: Term[] = [];
  let rest = text.trim();
  do {
    const [written = '', sign = '+'] = SIGN.exec(rest) ?? [];
    rest = rest.slice(written.length);
    const read = readTerm(rest, sign === '+' ? 1 : -1);
    if (!read) return notUnderstood(rest);
    terms.push(read.term);
    rest = rest.slice(read.length);
  } while (SIGN.test(rest));

  const label = readLabel(rest);
  if (!label.ok) return label;
  const refusal = whyNotRoll(terms, limits);
  return refusal ? { ok: false, refusal } : { ok: true, value: { terms, label: label.value } };
}
