import type { RolledDie } from '../../dice/sizes.ts';

export const PIP_DIE_SIDES = 6;
export const MOST_PIPS = 2 * PIP_DIE_SIDES;

/** The white dice in front of a player, smaller first. A die at 0 is no longer among them. */
export type Pips = readonly number[];

export interface PipRoll {
  white: Pips;
  red: number;
}

export function totalPips(pips: Pips): number {
  return pips.reduce((total, face) => total + face, 0);
}

/** Takes pips off the smaller die first, and stops at 0. */
export function removePips(pips: Pips, count: number): number[] {
  const left: number[] = [];
  let owed = count;
  for (const face of pips.toSorted((one, other) => one - other)) {
    if (face > owed) left.push(face - owed);
    owed = Math.max(0, owed - face);
  }
  return left;
}

/** Turns the dice to show `total`. Pips that are added fill the larger die first. */
export function withTotal(pips: Pips, total: number): number[] {
  const added = total - totalPips(pips);
  if (added <= 0) return removePips(pips, -added);
  const larger = Math.min(PIP_DIE_SIDES, Math.max(0, ...pips) + added);
  return [Math.min(total, MOST_PIPS) - larger, larger].filter((face) => face > 0);
}

export function pipsByDeducting({ white, red }: PipRoll): number[] {
  return removePips(white, red);
}

export function pipsByBargaining({ white }: PipRoll): number[] {
  return removePips(white, 0);
}

/** Reads the dice of a `pips.rolled` entry: white, white, red. */
export function pipRollOf(dice: readonly RolledDie[]): PipRoll {
  const [first = 0, second = 0, red = 0] = dice.map(({ face }) => face);
  return { white: [first, second], red };
}

export function coinSideOf(dice: readonly RolledDie[]): 'heads' | 'tails' {
  return dice[0]?.face === 1 ? 'heads' : 'tails';
}
