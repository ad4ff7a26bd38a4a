import { DIE_SIZES, openChoices, stakesDieFor, type StakesShown } from '@open-stakes/rules';

/** Each size of die that the Stakes have, with its face and the Choices that meet it. */
export function stakesDiceOf(stakes: StakesShown) {
  return DIE_SIZES.map((sides) => ({
    sides,
    face: stakes.dice.find((die) => die.sides === sides)?.face ?? null,
    choices: openChoices(stakes).filter((each) => stakesDieFor(stakes, each) === sides),
  })).filter(({ face, choices }) => face !== null || choices.length > 0);
}
