export type Sign = 1 | -1;

/** Which dice of a pool count, as in "kh3" or "dl1". */
export interface Selection {
  action: 'keep' | 'drop';
  end: 'highest' | 'lowest';
  count: number;
}

export interface Pool {
  sign: Sign;
  count: number;
  sides: number;
  /** Fate dice are d3s that count as −1, 0 and +1. */
  fate: boolean;
  explodes: boolean;
  selection: Selection | null;
}

export interface Modifier {
  sign: Sign;
  number: number;
}

export type Term = Pool | Modifier;

export interface Formula {
  terms: Term[];
  /** The words after the dice, as in "2d6 + 1 sneak". */
  label: string;
}

export const FATE_SIDES = 3;

export function isPool(term: Term): term is Pool {
  return 'sides' in term;
}

/** How many dice the terms roll before any explodes. */
export function diceIn(terms: readonly Term[]): number {
  return terms.filter(isPool).reduce((sum, pool) => sum + pool.count, 0);
}

function poolText({ count, sides, fate, explodes, selection }: Pool): string {
  const picked = selection
    ? `${selection.action.charAt(0)}${selection.end.charAt(0)}${selection.count}`
    : '';
  return `${count}d${fate ? 'F' : sides}${explodes ? '!' : ''}${picked}`;
}

/** The formula as it was understood, with every default spelt out: "2d20kl1 - 1". */
export function formulaText(terms: readonly Term[]): string {
  const signed = terms.map((term) => {
    const text = isPool(term) ? poolText(term) : String(term.number);
    return `${term.sign < 0 ? '-' : '+'} ${text}`;
  });
  return signed.join(' ').replace(/^\+ /, '').replace(/^- /, '-');
}
