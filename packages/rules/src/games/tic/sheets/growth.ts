import { LARGEST_DIE } from '../../../dice/sizes.ts';
import { CHOICES, type Choice } from '../choices.ts';
import { isBroken, MOST_STEPS, standingDie } from './dice.ts';
import type { ChoiceDie, Sheet } from './state.ts';

export function hasRoomToGrow(die: ChoiceDie): boolean {
  return !isBroken(die) && standingDie(die) < LARGEST_DIE && die.growth < MOST_STEPS;
}

/** Whether a clean success would step this die up. A die tied for lowest qualifies. */
export function wouldGrow(sheet: Sheet, choice: Choice): boolean {
  const die = sheet.dice[choice];
  const isLowest = CHOICES.every((other) => standingDie(die) <= standingDie(sheet.dice[other]));
  return isLowest && hasRoomToGrow(die);
}
