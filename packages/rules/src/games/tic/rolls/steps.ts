import { stepDie } from '../../../dice/sizes.ts';
import { characterIn } from '../calls/call.ts';
import type { Choice } from '../choices.ts';
import { isClean, isSuccess, type Outcome } from '../outcome.ts';
import type { TicGame } from '../scope.ts';
import { resizeDie, setInjuries, standingDie } from '../sheets/dice.ts';
import { hasRoomToGrow } from '../sheets/growth.ts';
import { daysForStep, healStep } from '../sheets/recovery.ts';
import { repeatCounter } from '../sheets/repetition.ts';
import type { Sheet } from '../sheets/state.ts';
import { escalate, reverseEscalation } from './escalation.ts';
import type { AutomaticStep, RecentRoll } from './state.ts';

export const STEP_KINDS = [
  'assists',
  'repetition',
  'growth',
  'escalation',
  'healing',
  'rest',
  'setback',
] as const satisfies AutomaticStep['kind'][];

function healByRoll(sheet: Sheet, choice: Choice, outcome: Outcome): AutomaticStep[] {
  const { healing } = sheet;
  if (!isSuccess(outcome)) {
    const from = healing.stakes;
    healing.stakes = stepDie(from, 1);
    healing.barred = outcome === 'fumble';
    return [{ kind: 'setback', from, to: healing.stakes, barred: healing.barred }];
  }

  const die = sheet.dice[choice];
  const before = { ...die.recovery };
  const days = daysForStep(die);
  const injury = healStep(die);
  if (!injury) return [];
  const healed = { kind: 'healing', choice, to: standingDie(die), injury, before } as const;
  if (outcome !== 'cost') return [healed];
  healing.forcedRest = days;
  return [healed, { kind: 'rest', days }];
}

/** Does what the roll's outcome does by itself, and lists it. */
export function takeSteps(game: TicGame, roll: RecentRoll): AutomaticStep[] {
  const steps: AutomaticStep[] = [];
  if (roll.heals) {
    steps.push(...healByRoll(characterIn(game, roll.who.id).sheet, roll.heals, roll.outcome));
  } else if (!isSuccess(roll.outcome)) {
    const escalation = escalate(game.tic, roll.escalationKey);
    if (escalation) steps.push(escalation);
  }

  const die = characterIn(game, roll.owner.id).sheet.dice[roll.choice];
  if (isClean(roll.outcome) && roll.mayGrow && hasRoomToGrow(die)) {
    die.growth++;
    steps.push({ kind: 'growth', to: standingDie(die) });
  }
  return steps;
}

/** Whether a step stands or falls with the roll's outcome. */
export function followsOutcome({ kind }: AutomaticStep): boolean {
  return kind !== 'assists' && kind !== 'repetition';
}

export function reverseStep(game: TicGame, roll: RecentRoll, step: AutomaticStep): void {
  const { sheet } = characterIn(game, roll.who.id);
  switch (step.kind) {
    case 'assists':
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
    case 'escalation':
      reverseEscalation(game.tic, step, roll.escalationKey);
      break;
    case 'healing': {
      const die = sheet.dice[step.choice];
      die.recovery = { ...step.before };
      setInjuries(die, [...die.injuries, { ...step.injury }]);
      break;
    }
    case 'rest':
      sheet.healing.forcedRest = 0;
      break;
    case 'setback':
      sheet.healing.stakes = step.from;
      sheet.healing.barred = false;
      break;
  }
  roll.steps = roll.steps.filter(({ kind }) => kind !== step.kind);
}
