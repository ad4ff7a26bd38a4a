import { characterIn } from '../calls/call.ts';
import type { Choice } from '../choices.ts';
import { isClean, isSuccess } from '../outcome.ts';
import type { TicGame } from '../scope.ts';
import { resizeDie, setInjuries, standingDie } from '../sheets/dice.ts';
import { hasRoomToGrow } from '../sheets/growth.ts';
import { daysForStep, healStep, setSetbacks } from '../sheets/recovery.ts';
import { repeatCounter } from '../sheets/repetition.ts';
import type { Sheet } from '../sheets/state.ts';
import type { TicState } from '../state.ts';
import { dropFailure, escalate, escalationOf, FAILURES_KEPT } from './escalation.ts';
import { followsOutcome } from './ruled.ts';
import { STEP_KINDS, type AutomaticStep, type RecentRoll, type StepKind } from './state.ts';

function setBack({ healing }: Sheet, roll: RecentRoll): AutomaticStep {
  const from = healing.stakes;
  const barred = roll.outcome === 'fumble';
  setSetbacks(healing, [...healing.setbacks, roll.id].slice(-FAILURES_KEPT));
  healing.barred ||= barred;
  return { kind: 'setback', from, to: healing.stakes, barred };
}

function healByRoll(sheet: Sheet, choice: Choice, roll: RecentRoll): AutomaticStep[] {
  if (!isSuccess(roll.outcome)) {
    return roll.waived.includes('setback') ? [] : [setBack(sheet, roll)];
  }
  const die = sheet.dice[choice];
  const before = { ...die.recovery };
  const days = daysForStep(die);
  const injury = roll.waived.includes('healing') ? null : healStep(die);
  if (!injury) return [];
  const healed = { kind: 'healing', choice, to: standingDie(die), injury, before } as const;
  if (roll.outcome !== 'cost' || roll.waived.includes('rest')) return [healed];
  Object.assign(sheet.healing, { forcedRest: days, choice });
  return [healed, { kind: 'rest', days }];
}

/** Does what the roll's outcome does by itself, apart from what the GM has waived, and lists it. */
export function takeSteps(game: TicGame, roll: RecentRoll): AutomaticStep[] {
  const steps: AutomaticStep[] = [];
  if (roll.heals) {
    steps.push(...healByRoll(characterIn(game, roll.who.id).sheet, roll.heals, roll));
  } else if (!isSuccess(roll.outcome) && !roll.waived.includes('escalation')) {
    const escalation = escalate(game.tic, roll);
    if (escalation) steps.push(escalation);
  }

  const die = characterIn(game, roll.owner.id).sheet.dice[roll.choice];
  const mayGrow = roll.mayGrow && !roll.waived.includes('growth');
  if (isClean(roll.outcome) && mayGrow && hasRoomToGrow(die)) {
    die.growth++;
    steps.push({ kind: 'growth', to: standingDie(die) });
  }
  return steps;
}

/** The steps of a roll that are still in force. A shared escalation belongs to all its failures. */
export function reversibleSteps(tic: TicState, roll: RecentRoll): StepKind[] {
  return STEP_KINDS.filter((kind) =>
    kind === 'escalation'
      ? escalationOf(tic, roll) !== undefined
      : roll.steps.some((step) => step.kind === kind),
  );
}

export function reverseStep(game: TicGame, roll: RecentRoll, step: AutomaticStep): void {
  const { sheet } = characterIn(game, roll.who.id);
  switch (step.kind) {
    // These two are derived: from the roll's steps, and from the failures that stand.
    case 'assists':
    case 'escalation':
      break;
    case 'repetition':
      for (const { id } of [roll.who, ...roll.helpers]) {
        const counter = repeatCounter(characterIn(game, id).sheet, roll.choice, !!roll.heals);
        counter.repeats = Math.max(counter.repeats - 1, 0);
      }
      break;
    case 'growth': {
      const die = characterIn(game, roll.owner.id).sheet.dice[roll.choice];
      resizeDie(die, { growth: Math.max(die.growth - 1, 0) });
      break;
    }
    case 'healing': {
      const die = sheet.dice[step.choice];
      die.recovery = { ...step.before };
      setInjuries(die, [...die.injuries, { ...step.injury }]);
      break;
    }
    case 'rest':
      sheet.healing.forcedRest = 0;
      break;
    case 'setback': {
      const others = sheet.healing.setbacks.filter((id) => id !== roll.id);
      // A day's rest, or a size picked by hand, has taken its place already.
      if (others.length === sheet.healing.setbacks.length) roll.waived.push('setback');
      setSetbacks(sheet.healing, others);
      if (step.barred) sheet.healing.barred = false;
      break;
    }
  }
  roll.steps = roll.steps.filter(({ kind }) => kind !== step.kind);
}

/** Takes back all that followed from the roll's outcome. */
export function reverseOutcome(game: TicGame, roll: RecentRoll): void {
  dropFailure(game.tic, roll);
  for (const step of roll.steps.filter(followsOutcome)) reverseStep(game, roll, step);
}
