import { outcomeOf, type Outcome } from './outcome.ts';

/** How many of `outOf` equally likely rolls give each outcome. */
export type Odds = Record<Outcome | 'outOf', number>;

/** A Stakes die, with its number once it is rolled. */
export interface FacedStakes {
  sides: number;
  face: number | null;
}

function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

export function oddsOf(sides: number, helpers: number, stakes: FacedStakes): Odds {
  const numbers = stakes.face === null ? facesOf(stakes.sides) : [stakes.face];
  const odds = {
    outOf: sides * numbers.length,
    extra: 0,
    clean: 0,
    cost: 0,
    failure: 0,
    fumble: 0,
  };
  for (const number of numbers) {
    for (const face of facesOf(sides)) odds[outcomeOf({ sides, face }, helpers, number)]++;
  }
  return odds;
}

/** The rolls that succeed in any way, ties included. */
export function successesIn(odds: Odds): number {
  return odds.extra + odds.clean + odds.cost;
}

/** The warning on a Choice that cannot win cleanly. It can still be picked. */
export function outlookOf(odds: Odds): 'Cannot succeed' | 'Can only tie' | null {
  if (odds.extra + odds.clean > 0) return null;
  return odds.cost > 0 ? 'Can only tie' : 'Cannot succeed';
}

/**
 * Whole percentages that add up to 100, the extra counted as clean. Rounding the running total
 * keeps them so, and keeps `clean + cost` equal to the rounded chance of any success.
 */
export function percentagesOf(odds: Odds): Record<Exclude<Outcome, 'extra'>, number> {
  const percent = (count: number) => Math.round((100 * count) / odds.outOf);
  const clean = percent(odds.extra + odds.clean);
  const success = percent(successesIn(odds));
  const noFumble = percent(odds.outOf - odds.fumble);
  return { clean, cost: success - clean, failure: noFumble - success, fumble: 100 - noFumble };
}
