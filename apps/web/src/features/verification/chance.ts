export interface Range {
  low: number;
  high: number;
}

/**
 * The counts that chance allows, in `trials` tries of probability `chance`: a count falls outside
 * them with a probability of at most `risk`. It is exact, so it also holds for a handful of rolls.
 */
export function rangeOfChance(trials: number, chance: number, risk: number): Range {
  const tail = risk / 2;
  const logOdds = Math.log(chance / (1 - chance));
  // Kept as a logarithm: with many trials, the first terms are too small for a number.
  let logOfExactly = trials * Math.log1p(-chance);
  let atMost = 0;
  let low = 0;

  for (let count = 0; count < trials; count++) {
    atMost += Math.exp(logOfExactly);
    if (atMost <= tail) low = count + 1;
    if (atMost >= 1 - tail) return { low, high: count };
    logOfExactly += Math.log((trials - count) / (count + 1)) + logOdds;
  }
  return { low, high: trials };
}
