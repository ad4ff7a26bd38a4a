import { stepDie, type DieSize } from '../../../dice/sizes.ts';
import { CHOICES, type Choice } from '../choices.ts';
import { newHealing, setInjuries } from './dice.ts';
import type { ChoiceDie, Injury, Sheet } from './state.ts';

/** An injury that lasts a scene or a session runs its course, and is not healed. */
export function needsHealing(die: ChoiceDie): boolean {
  return die.injuries.some(({ lasts }) => lasts === 'healed');
}

export function choicesToHeal(sheet: Sheet): Choice[] {
  return CHOICES.filter((choice) => needsHealing(sheet.dice[choice]));
}

/** The die that a healing roll is for: the same one while it is hurt, and then the next. */
export function choiceToHeal(sheet: Sheet, last = sheet.healing.choice): Choice | null {
  const hurt = choicesToHeal(sheet);
  return hurt.find((choice) => choice === last) ?? hurt[0] ?? null;
}

/** The healing Stakes are their base die, plus a step for each setback that still stands. */
export function setSetbacks(healing: Sheet['healing'], setbacks: string[]): void {
  healing.setbacks = setbacks;
  healing.stakes = stepDie(healing.base, setbacks.length);
}

/** Another size than the present one is a new base, and takes the place of the setbacks. */
export function sizeHealing({ healing }: Sheet, stakes: DieSize): void {
  if (stakes === healing.stakes) return;
  healing.base = stakes;
  setSetbacks(healing, []);
}

/** The nth step takes n days, unless the GM says otherwise. */
export function daysForStep({ recovery }: ChoiceDie): number {
  return recovery.daysNeeded ?? recovery.stepsHealed + 1;
}

export function daysToNextStep(die: ChoiceDie): number {
  return daysForStep(die) - die.recovery.daysRested;
}

/** A forced rest follows a step that one die has healed, so only that die has to wait it out. */
function restOwedFor({ healing }: Sheet, choice: Choice): number {
  return choice === healing.choice ? healing.forcedRest : 0;
}

export function daysUntilHealing(sheet: Sheet, choice: Choice): number {
  return restOwedFor(sheet, choice) + daysToNextStep(sheet.dice[choice]);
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

/** Goes a step at a time rather than a day at a time, and says whether any step came back. */
function restDie(die: ChoiceDie, days: number): boolean {
  let daysLeft = days;
  let hasHealed = false;
  while (daysLeft > 0 && needsHealing(die)) {
    const spent = Math.min(daysLeft, Math.max(daysToNextStep(die), 1));
    daysLeft -= spent;
    die.recovery.daysRested += spent;
    if (daysToNextStep(die) > 0) break;
    healStep(die);
    hasHealed = true;
  }
  return hasHealed;
}

/** Lets some days pass, and gives the Choices that got a step back. */
export function restFor(sheet: Sheet, days: number): Choice[] {
  const healed = CHOICES.filter((choice) =>
    restDie(sheet.dice[choice], days - restOwedFor(sheet, choice)),
  );
  const { forcedRest, choice } = sheet.healing;
  sheet.healing = { ...newHealing(), choice, forcedRest: Math.max(forcedRest - days, 0) };
  return healed;
}
