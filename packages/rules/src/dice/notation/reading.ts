import type { RolledDie } from '../sizes.ts';
import type { Modifier, Sign } from './formula.ts';
import type { FormulaResult, RolledPool } from './result.ts';

export interface ShownDie extends RolledDie {
  /** What the die adds, if it counts. */
  value: number;
  /** The value as it is written on the die. */
  symbol: string;
  fate: boolean;
  dropped: boolean;
  exploded: boolean;
}

export type ShownPart = Modifier | { sign: Sign; dice: ShownDie[] };
type Rolled = Pick<FormulaResult, 'parts' | 'dice'>;

const FATE_SYMBOLS = ['−', '0', '+'];
const BLANK_FATE_FACE = 2;

function shownDie(die: RolledDie, place: number, pool: RolledPool): ShownDie {
  return {
    ...die,
    value: pool.fate ? die.face - BLANK_FATE_FACE : die.face,
    symbol: pool.fate ? (FATE_SYMBOLS[die.face - 1] ?? '?') : String(die.face),
    fate: pool.fate,
    dropped: pool.dropped.includes(place),
    exploded: pool.explodes && die.face === die.sides,
  };
}

/** Deals the dice of a roll, which are what its receipt proves, out to the formula's parts. */
export function shownParts({ parts, dice }: Rolled): ShownPart[] {
  const undealt = [...dice];
  return parts.map((part) => {
    if ('number' in part) return part;
    const own = undealt.splice(0, part.size);
    return { sign: part.sign, dice: own.map((die, place) => shownDie(die, place, part)) };
  });
}

function valueOf(part: ShownPart): number {
  if ('number' in part) return part.number;
  return part.dice.reduce((sum, die) => sum + (die.dropped ? 0 : die.value), 0);
}

export function totalOf(rolled: Rolled): number {
  return shownParts(rolled).reduce((sum, part) => sum + part.sign * valueOf(part), 0);
}
