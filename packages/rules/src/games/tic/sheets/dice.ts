import {
  LARGEST_DIE,
  SMALLEST_DIE,
  stepDie,
  stepsBetween,
  type DieSize,
} from '../../../dice/sizes.ts';
import { forEachChoice, type Choice } from '../choices.ts';
import type { Spread } from '../inputs.ts';
import { DEFAULT_STAKES } from '../stakes.ts';
import type { ChoiceDie, DieStory, Sheet } from './state.ts';

/** From d4 to d12: no modifier needs to count further. */
export const MOST_STEPS = 4;

function newRecovery(): ChoiceDie['recovery'] {
  return { stepsHealed: 0, daysRested: 0, daysNeeded: null };
}

export function newHealing(): Sheet['healing'] {
  const stakes = { stakes: DEFAULT_STAKES, base: DEFAULT_STAKES } as const;
  return { ...stakes, setbacks: [], choice: null, repeats: 0, forcedRest: 0, barred: false };
}

export function newSheet(spread: Spread): Sheet {
  return {
    dice: forEachChoice((choice) => ({
      base: spread[choice],
      growth: 0,
      injuries: [],
      repeats: 0,
      recovery: newRecovery(),
    })),
    hasRolled: false,
    commitmentSpent: false,
    healing: newHealing(),
  };
}

/** Its player may then no longer swap dice, since a swap onto the d4 would shed an injury. */
export function hasSeenPlay({ hasRolled, dice }: Sheet): boolean {
  return hasRolled || Object.values(dice).some(({ injuries }) => injuries.length > 0);
}

export function standingDie(die: ChoiceDie): DieSize {
  return stepDie(die.base, die.growth - die.injuries.length);
}

/** The injuries that it takes to bring a die to d4. */
export function stepsToD4(die: ChoiceDie): number {
  return stepsBetween(SMALLEST_DIE, die.base) + die.growth;
}

export function isBroken(die: ChoiceDie): boolean {
  return die.injuries.length > stepsToD4(die);
}

export function dieToRoll(sheet: Sheet, choice: Choice, healing = false): DieSize {
  const die = sheet.dice[choice];
  return stepDie(standingDie(die), -(healing ? sheet.healing.repeats : die.repeats));
}

export function storyOf(sheet: Sheet, choice: Choice, healing = false): DieStory {
  const die = sheet.dice[choice];
  const standing = standingDie(die);
  // Growth that only an injury made room for is told after that injury.
  const grewFirst = die.growth <= stepsBetween(die.base, LARGEST_DIE);
  const grown = { cause: 'grown', size: stepDie(die.base, die.growth) } as const;
  const injured = { cause: 'injured', size: stepDie(die.base, -die.injuries.length) } as const;
  const [first, second] = grewFirst ? [grown, injured] : [injured, grown];
  const story: DieStory = [
    { cause: 'base', size: die.base },
    first,
    { cause: second.cause, size: standing },
    { cause: 'repeated', size: dieToRoll(sheet, choice, healing) },
  ];
  return story.filter(({ size }, index) => size !== story[index - 1]?.size);
}

/** "d10, injured to d8, repeated to d6". */
export function tellStory(story: DieStory): string {
  return story
    .map(({ cause, size }) => (cause === 'base' ? `d${size}` : `${cause} to d${size}`))
    .join(', ');
}

/** "heals to d8". Only a Broken die can heal to the smallest size. */
export function tellHealing(to: DieSize): string {
  return to === SMALLEST_DIE ? `is no longer Broken, at d${to}` : `heals to d${to}`;
}

/** Sets the injuries. A Choice with none left to heal starts the healing ladder again. */
export function setInjuries(die: ChoiceDie, injuries: ChoiceDie['injuries']): void {
  die.injuries = injuries.slice(0, stepsToD4(die) + 1);
  if (!die.injuries.some(({ lasts }) => lasts === 'healed')) die.recovery = newRecovery();
}

/** Changes a die's base or growth. That never breaks it: injury steps below d4 are dropped. */
export function resizeDie(die: ChoiceDie, change: Partial<Pick<ChoiceDie, 'base' | 'growth'>>) {
  const brokenMarks = isBroken(die) ? 1 : 0;
  die.base = change.base ?? die.base;
  die.growth = change.growth ?? die.growth;
  setInjuries(die, die.injuries.slice(0, stepsToD4(die) + brokenMarks));
}
