import { CHOICES, type Choice } from '../choices.ts';
import { DEFAULT_STAKES } from '../stakes.ts';
import { setInjuries } from './dice.ts';
import type { ChoiceDie, Injury, Sheet } from './state.ts';

/** An injury that lasts a scene or a session runs its course, and is not healed. */
export function needsHealing(die: ChoiceDie): boolean {
  return die.injuries.some(({ lasts }) => lasts === 'healed');
}

export function choicesToHeal(sheet: Sheet): Choice[] {
  return CHOICES.filter((choice) => needsHealing(sheet.dice[choice]));
}

/** The nth step takes n days, unless the GM says otherwise. */
export function daysForStep({ recovery }: ChoiceDie): number {
  return recovery.daysNeeded ?? recovery.stepsHealed + 1;
}

export function daysToNextStep(die: ChoiceDie): number {
  return daysForStep(die) - die.recovery.daysRested;
}

/** Takes away the latest lasting injury, if there is one, and climbs the ladder. */
export function healStep(die: ChoiceDie): Injury | null {
  const index = die.injuries.findLastIndex(({ lasts }) => lasts === 'healed');
  const injury = die.injuries[index];
  if (!injury) return null;
  die.recovery = { stepsHealed: die.recovery.stepsHealed + 1, daysRested: 0, daysNeeded: null };
  setInjuries(die, die.injuries.toSpliced(index, 1));
  return { ...injury };
}

/** Lets one day pass, and gives the Choices that got a step back. */
export function restForADay(sheet: Sheet): Choice[] {
  const { forcedRest } = sheet.healing;
  const restLeft = Math.max(forcedRest - 1, 0);
  sheet.healing = { stakes: DEFAULT_STAKES, repeats: 0, forcedRest: restLeft, barred: false };
  // Forced rest pays for a step that has already come back.
  if (forcedRest > 0) return [];

  const healed: Choice[] = [];
  for (const choice of choicesToHeal(sheet)) {
    const die = sheet.dice[choice];
    die.recovery.daysRested++;
    if (daysToNextStep(die) > 0) continue;
    healStep(die);
    healed.push(choice);
  }
  return healed;
}
