import * as z from 'zod/mini';
import { id } from '../../../core/fields.ts';
import { must } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { aimHealingCalls } from '../calls/attempts.ts';
import { ticFacts } from '../facts.ts';
import { changeLoser } from '../fights.ts';
import { isSuccess, OUTCOME_NAMES, outcomeOf, OUTCOMES, type Outcome } from '../outcome.ts';
import { ticCommand, type TicContext, type TicGame } from '../scope.ts';
import { escalationOf, waiveEscalation } from './escalation.ts';
import { rollIn, whyNotRecent } from './recent.ts';
import { followsOutcome, outcomeByDice } from './ruled.ts';
import { STEP_KINDS, type AutomaticStep, type RecentRoll, type StepKind } from './state.ts';
import { reverseOutcome, reverseStep, reversibleSteps, takeSteps } from './steps.ts';

/** Swaps what the old outcome did for what the new one does. The faces stay as they fell. */
function changeOutcome(game: TicGame, roll: RecentRoll, outcome: Outcome, context: TicContext) {
  const { who, choice, dice, against } = roll;
  const hadEscalated = escalationOf(game.tic, roll) !== undefined;
  const stood = roll.steps.filter(followsOutcome);
  reverseOutcome(game, roll);
  if (isSuccess(outcome) !== isSuccess(roll.outcome)) changeLoser(roll);
  roll.outcome = outcome;
  roll.overruled = outcome !== outcomeOf(dice[0], roll.helpers.length, against.face);
  const steps = takeSteps(game, roll);
  roll.steps.push(...steps);

  const stakes = hadEscalated && isSuccess(outcome) ? { stakes: game.tic.stakes } : {};
  const faces = { die: dice[0], against };
  const takenBack = stood.filter(({ kind }) => !steps.some((step) => step.kind === kind));
  const ruling = { roll: roll.id, who, choice, ...faces, outcome, steps, takenBack, ...stakes };
  context.post({ kind: 'tic.overruled', ...ruling });
  aimHealingCalls(game, context);
}

export const overrule = ticCommand({
  type: 'tic.overrule',
  by: 'gm',
  input: () => ({
    roll: id,
    outcome: z.enum(OUTCOMES),
    /** The outcome that the sender saw. */
    from: z.optional(z.enum(OUTCOMES)),
  }),
  guard({ game }, input) {
    const gone = whyNotRecent(game, input.roll);
    if (gone) return gone;
    const { outcome } = rollIn(game, input.roll);
    if (outcome === input.outcome) return refuse('stale', 'That is already the outcome.');
    if ((input.from ?? outcome) === outcome) return null;
    return refuse('stale', `That roll has since been ruled: ${OUTCOME_NAMES[outcome]}.`);
  },
  apply({ game }, input, context) {
    const roll = rollIn(game, input.roll);
    changeOutcome(game, roll, input.outcome, context);
    return ticFacts.of('roll-ruling', { name: roll.who.name });
  },
});

/** Takes a step back for good, so that no later overruling brings it back. Gives the step. */
function waive(game: TicGame, roll: RecentRoll, kind: StepKind): AutomaticStep {
  const { tic } = game;
  const listed = roll.steps.find((step) => step.kind === kind);
  if (kind === 'escalation') {
    const to = tic.stakes;
    waiveEscalation(tic, must(escalationOf(tic, roll)));
    return listed ?? { kind, from: tic.stakes, to, raised: [] };
  }
  reverseStep(game, roll, must(listed));
  if (!roll.waived.includes(kind)) roll.waived.push(kind);
  return must(listed);
}

export const reverse = ticCommand({
  type: 'tic.reverse',
  by: 'gm',
  input: () => ({ roll: id, step: z.enum(STEP_KINDS) }),
  guard({ game }, { roll, step }) {
    const gone = whyNotRecent(game, roll);
    if (gone || reversibleSteps(game.tic, rollIn(game, roll)).includes(step)) return gone;
    return refuse('stale', 'That roll has no such step left to reverse.');
  },
  apply({ game }, input, context) {
    const roll = rollIn(game, input.roll);
    const step = waive(game, roll, input.step);
    const stakes = step.kind === 'escalation' ? { stakes: game.tic.stakes } : {};
    const ruling = { roll: roll.id, who: roll.owner, choice: roll.choice, step, ...stakes };
    context.post({ kind: 'tic.reversed', ...ruling });

    const unaided = outcomeByDice(roll);
    if (step.kind === 'assists' && unaided !== roll.outcome) {
      changeOutcome(game, roll, unaided, context);
    }
    return ticFacts.of('reversal', { step: step.kind });
  },
});
