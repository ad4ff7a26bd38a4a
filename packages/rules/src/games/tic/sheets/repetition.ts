import { CHOICES, type Choice } from '../choices.ts';
import type { TicOptions } from '../state.ts';
import { MOST_STEPS } from './dice.ts';
import type { Sheet } from './state.ts';

/** Healing rolls keep a count apart from the scene's. */
export function repeatCounter(sheet: Sheet, choice: Choice, healing: boolean): { repeats: number } {
  return healing ? sheet.healing : sheet.dice[choice];
}

/** Notes that a character made a Choice, so that making it again rolls one step lower. */
export function countChoice(sheet: Sheet, choice: Choice, options: TicOptions, healing = false) {
  const counter = repeatCounter(sheet, choice, healing);
  const repeats = Math.min(counter.repeats + 1, MOST_STEPS);
  if (!healing && options.repetition === 'consecutive') clearRepeats(sheet);
  counter.repeats = repeats;
  sheet.hasRolled = true;
}

export function clearRepeats(sheet: Sheet): void {
  for (const choice of CHOICES) sheet.dice[choice].repeats = 0;
}
