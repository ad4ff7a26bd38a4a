import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';

type Check<Step extends unknown[]> = (...step: Step) => void;

/**
 * Plays seeded games once for all the tests of a file. `playGame` calls `check` after each command.
 * Gives the function that declares a test: a check of every step, and optionally one at the end.
 */
export function sharedPlay<Step extends unknown[]>(
  games: number,
  playGame: (seed: number, check: Check<Step>) => void,
) {
  const checks: Check<Step>[] = [];
  const failures = new Map<Check<Step>, Error>();
  let steps = 0;

  function checkStep(seed: number, step: Step) {
    steps++;
    for (const check of checks.filter((each) => !failures.has(each))) {
      try {
        check(...step);
      } catch (cause) {
        failures.set(check, new Error(`It fails in the game of seed ${seed}.`, { cause }));
      }
    }
  }

  beforeAll(() => {
    for (const seed of fc.sample(fc.nat(), { seed: 1, numRuns: games })) {
      playGame(seed, (...step) => checkStep(seed, step));
    }
  });

  return function always(title: string, check: Check<Step>, atEnd?: () => void) {
    checks.push(check);
    test(title, () => {
      if (failures.has(check)) throw failures.get(check);
      expect(steps).toBeGreaterThan(0);
      atEnd?.();
    });
  };
}
