import type { Parsed } from '../../core/parse.ts';
import { refuse } from '../../core/refusal.ts';

const LONGEST_QUOTE = 20;
const AS_A_LABEL = 'Anything after # is only a label.';

export const ONE_AT_A_TIME = 'Make one roll at a time. Put + or - between the parts of one roll.';
const NOT_NOTATION = 'is not dice notation here. Try 2d6 + 1, 4d6kh3 or 3d6!.';
const NO_SHEET = 'has no value here. Write its number, as in d20 + 3.';
const KEEPING = 'is not part of the dice. Write ! and keep or drop with no space, as in 4d6kh3.';

/** Matches where `pattern` is a whole word or phrase. */
function word(pattern: string): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\d])(?:${pattern})(?![\p{L}\d])`, 'iu');
}

/** What looks like more of the formula. As a label, it would be silently left out of the roll. */
const NOT_A_LABEL: [RegExp, string][] = [
  [/(?<!\S)\/r(?:oll)?(?![a-z])/i, `starts another roll. ${ONE_AT_A_TIME}`],
  [
    /(?:[*×/÷·]|(?<!\p{L})[xх]) ?(?:[\d(]|d\d)|\d[xх](?!\p{L})/iu,
    'cannot be rolled: a roll does not multiply or divide.',
  ],
  [/\d[dwкд][\d%f]|(?<![a-z])d\d|(?<!\p{L})[wкд]\d|d%/iu, `is more dice. ${ONE_AT_A_TIME}`],
  // Dice with a space or a gap in them, or with another language's letter: "d 6", "1d", "1t4".
  [word(String.raw`[dwкд] \d+|\d+[dwкд]|\d+\p{L}\d+`), `is more dice. ${ONE_AT_A_TIME}`],
  [/(?<!\S)@[a-z]+[._]|[@?$]\{|^@/i, NO_SHEET],
  [/[<>=≤≥] ?\d/, 'cannot be rolled: target numbers and counting successes are not supported.'],
  // The short codes of other dice tools. A difficulty, such as DC15, is only a note.
  [word(String.raw`(?![da]c\d|k[hl]?\d|d[hl]\d)(?:[a-z]{1,4}\d+)+`), NOT_NOTATION],
  [word(String.raw`(?:k[hl]?|d[hl])\d+|k[hl]|d[hl]|df|explod(?:e|es|ing)`), KEEPING],
  [word(String.raw`(?:keep|drop) (?:the )?(?:(?:high|low)(?:est)?|best|worst|\d+)`), KEEPING],
  [/^!/, KEEPING],
  [word(String.raw`^(?:[xekrsu]|ul|i[er]|r[ore]|xo|c[sf]|s[ad])(?!\S)`), NOT_NOTATION],
  [
    word(String.raw`(?:plus|minus|times|divided by|re-?roll(?:ing)?) (?:\d+|one|two|three)s?`),
    NOT_NOTATION,
  ],
  [/[+*^%=×÷≤≥±]|-\s?\d|(?<!\S)[-/<>](?!\S)|^\//, NOT_NOTATION],
  [/^[^\p{L}\p{N}]*\p{N}\P{L}*$/u, 'is a number on its own. Put + or - before it, as in 2d6 + 1.'],
];

/** The whole word that stands at `index`. */
export function wordAt(text: string, index = 0): string {
  const before = text.slice(0, index).split(/\s/).at(-1) ?? '';
  const [after = ''] = text.slice(index).split(/\s/, 1);
  return before + after;
}

/** A refusal that names the part at fault, and offers to take it as a label. */
export function hintAbout(part: string, problem = NOT_NOTATION): Parsed<never> {
  const quoted = Array.from(part).slice(0, LONGEST_QUOTE).join('');
  return { ok: false, refusal: refuse('invalid', `“${quoted}” ${problem} ${AS_A_LABEL}`) };
}

/** Some words beside the dice. */
export interface Words {
  label: string;
  /** The end of 2d20 that advantage or disadvantage keeps. */
  keeps: 'highest' | 'lowest' | null;
}

const ADVANTAGE = String.raw`(?:dis)?adv(?:antage)?|dis`;
const MENTIONS_ADVANTAGE = word(ADVANTAGE);
/** It opens the words, or stands in brackets, or follows "with", or is short and ends them. */
const ASKS_FOR_ADVANTAGE = word(
  [
    String.raw`(?:^|with )(?:${ADVANTAGE})(?![^\s,:])[,:]?`,
    String.raw`[(\[](?:with )?(?:${ADVANTAGE})[)\]]`,
    String.raw`(?<!(?:no|not|without) )(?:adv|disadv|dis)$`,
  ].join('|'),
);

function without(text: string, { index, 0: found }: RegExpExecArray): string {
  return `${text.slice(0, index).trim()} ${text.slice(index + found.length).trim()}`.trim();
}

/** `plain` is `typed` in ASCII's signs and digits, character for character. */
export function readWords(typed: string, plain: string): Parsed<Words> {
  const asked = ASKS_FOR_ADVANTAGE.exec(plain);
  const rest = asked ? without(plain, asked) : plain;

  const mention = MENTIONS_ADVANTAGE.exec(rest);
  if (mention) return hintAbout(mention[0], 'is unclear. Put it once, after the dice: d20 adv.');
  for (const [pattern, problem] of NOT_A_LABEL) {
    const found = pattern.exec(rest);
    if (found) return hintAbout(wordAt(rest, found.index), problem);
  }

  const label = (asked ? without(typed, asked) : typed).replace(/^\[([^[\]]*)\]$/, '$1');
  if (!asked) return { ok: true, value: { label, keeps: null } };
  return { ok: true, value: { label, keeps: /dis/i.test(asked[0]) ? 'lowest' : 'highest' } };
}
