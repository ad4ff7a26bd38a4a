import type { DieSize } from '../../dice/sizes.ts';
import { CHOICES, type Choice } from './choices.ts';
import type { ChoiceStakes } from './inputs.ts';

export const DEFAULT_STAKES = 8;

export const STAKES_NAMES: Record<DieSize, string> = {
  4: 'Trivial',
  6: 'Routine',
  8: 'Serious',
  10: 'Dire',
  12: 'Desperate',
};

/** What a scene, a call and an NPC all have: one Stakes die, and others for some Choices. */
export interface StakesDice {
  stakes: DieSize;
  choiceStakes: ChoiceStakes;
}

export function stakesDieFor(dice: StakesDice, choice: Choice): DieSize {
  return dice.choiceStakes[choice] ?? dice.stakes;
}

export function setStakesDice(holder: StakesDice, { stakes, choiceStakes }: StakesDice): void {
  holder.stakes = stakes;
  holder.choiceStakes = { ...choiceStakes };
}

export function sameStakesDice(left: StakesDice, right: StakesDice): boolean {
  return CHOICES.every((choice) => stakesDieFor(left, choice) === stakesDieFor(right, choice));
}
