import { DIE_SIZES, type DieSize } from '../dice/sizes.ts';
import { CHOICES } from '../games/tic/choices.ts';
import { DEFAULT_STAKES, STAKES_NAMES, type StakesDice } from '../games/tic/stakes.ts';
import { plainName, withoutAsides } from './inline.ts';

function dieIn(word: string): DieSize | undefined {
  return DIE_SIZES.find((size) =>
    [`${size}`, `d${size}`, `1d${size}`, STAKES_NAMES[size].toLowerCase()].includes(word),
  );
}

/** Reads "d6", "Dire" or "d8, Words d10" from the start of a text, and says if that was all. */
export function diceIn(text: string): { dice: StakesDice | null; isWhole: boolean } {
  const words = text.toLowerCase().match(/[^\s,;:.()*_`]+/g) ?? [];
  const choiceStakes: StakesDice['choiceStakes'] = {};
  let stakes: DieSize | undefined;
  let read = 0;
  while (read < words.length) {
    const choice = CHOICES.find((name) => name === words[read]);
    const die = dieIn(words[choice ? read + 1 : read] ?? '');
    if (!die || (!choice && stakes && stakes !== die)) break;
    if (choice) choiceStakes[choice] = die;
    else stakes = die;
    read += choice ? 2 : 1;
  }
  const isWhole = read === words.length;
  // "4 hostages" and "Dire wolves" name no die.
  const isMeant = read > 0 && (isWhole || words.slice(0, read).some((word) => /d\d/.test(word)));
  return { dice: isMeant ? { stakes: stakes ?? DEFAULT_STAKES, choiceStakes } : null, isWhole };
}

/** A name in bold or in a link ends with that, unless the bold is round all of the item. */
const MARKED_NAME = /^(?:\*\*[^*(]+\*\*|\[\[[^[\]]+\]\])(?=$|[\s:,])/;
const END_OF_NAME = /\s?\(|\s\[(?!\[)|:\s|\s[-–—]{1,2}\s|—|, hidden$/i;
/** "Hidden in the crowd" hides someone. "Secret lover" and "hidden knife" only describe them. */
const HIDDEN =
  /(?:^|[([,;:—–-])[\s*_]*(?:hidden|secret|off[ -]?stage)\b(?! +(?!(?:until|till|unless|before|at|in|inside|on|under|behind|among|below|above|near|by|for|from|and|but)\b)\p{L})/iu;
const ONLY_HIDDEN = /^[\s*_]*hidden[\s*_]*$/i;

/** An NPC or a danger, as a list names it. */
export interface Named {
  name: string;
  hidden: boolean;
  /** What follows its name, apart from "hidden". Players never see it. */
  remarks: string[];
  /** False if the name had more in it, such as a link. */
  isWhole: boolean;
}

/** "Pell (d8, hidden): takes bribes". With `commaEnds`, "Pell, the traitor" is named Pell. */
export function namedIn(item: string, { commaEnds = false } = {}): Named {
  const text = withoutAsides(item).replace(/^([*_]*)\(hidden\)\1 (.*)/i, '$2 (hidden)');
  const ends = [text.search(END_OF_NAME), commaEnds ? text.indexOf(', ') : -1, text.length];
  const end = MARKED_NAME.exec(text)?.[0].length ?? Math.min(...ends.filter((at) => at > 0));

  const head = text.slice(0, end).replace(/^[*_]+|[*_:]+$/g, '');
  const rest = text.slice(end);
  const remarks = rest
    .split(/[()]|\[hidden\]/i)
    .map((part) => part.split(',').filter((piece) => !ONLY_HIDDEN.test(piece)))
    .map((pieces) => pieces.join(',').replace(/^[\s,:–—-]+/, ''))
    .filter((remark) => /[^\s*_.]/.test(remark) && !ONLY_HIDDEN.test(remark));
  const { name, isWhole } = plainName(head);
  return { name, isWhole, hidden: HIDDEN.test(rest), remarks: remarks.map((text) => text.trim()) };
}
