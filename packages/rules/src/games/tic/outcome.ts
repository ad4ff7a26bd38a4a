import type { RolledDie } from '../../dice/sizes.ts';

export const OUTCOMES = ['extra', 'clean', 'cost', 'failure', 'fumble'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_NAMES: Record<Outcome, string> = {
  extra: 'Clean success with a little extra',
  clean: 'Clean success',
  cost: 'Success with cost',
  failure: 'Failure',
  fumble: 'Fumble',
};

export const COMMITMENT_DIE = 20;

export function highestFumble(sides: number): number {
  return sides === COMMITMENT_DIE ? 3 : 1;
}

/** Compares a Choice's die, plus one for each helper, with the number that the Stakes show. */
export function outcomeOf({ sides, face }: RolledDie, helpers: number, stakes: number): Outcome {
  const total = face + helpers;
  if (face <= highestFumble(sides)) return 'fumble';
  if (total < stakes) return 'failure';
  if (total === stakes) return 'cost';
  return face === sides ? 'extra' : 'clean';
}

export function isClean(outcome: Outcome): boolean {
  return outcome === 'clean' || outcome === 'extra';
}

export function isSuccess(outcome: Outcome): boolean {
  return isClean(outcome) || outcome === 'cost';
}
