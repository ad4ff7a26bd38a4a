/** Gives numbers from 0 up to but not including 1, like `Math.random`. */
export type Random = () => number;

const RANGE = 2 ** 32;

/** A linear congruential generator: ample for choosing moves, and nearly free. */
export function seededRandom(seed: number): Random {
  // Spreads out seeds that differ by one.
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / RANGE;
  };
}
