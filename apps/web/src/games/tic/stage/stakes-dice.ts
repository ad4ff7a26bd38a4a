import {
  DIE_SIZES,
  openChoices,
  STAKES_NAMES,
  stakesDieFor,
  type StakesShown,
} from '@open-stakes/rules';

/** Each size of die that the Stakes have, with its face and the Choices that meet it. */
export function stakesDiceOf(stakes: StakesShown) {
  return DIE_SIZES.map((sides) => ({
    sides,
    face: stakes.dice.find((die) => die.sides === sides)?.face ?? null,
    choices: openChoices(stakes).filter((each) => stakesDieFor(stakes, each) === sides),
  })).filter(({ face, choices }) => face !== null || choices.length > 0);
}

/** "d10 · Dire", or "d6 · d10" where the Choices meet different dice. */
export function tellSizes(stakes: StakesShown): string {
  if (stakes.resisted) return '· the die that resists';
  const [first, ...others] = stakesDiceOf(stakes).map(({ sides }) => sides);
  if (first && others.length === 0) return `d${first} · ${STAKES_NAMES[first]}`;
  return [first, ...others].map((sides) => `d${sides}`).join(' · ');
}
