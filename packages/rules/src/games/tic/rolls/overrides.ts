import * as z from 'zod/mini';
import { id } from '../../../core/fields.ts';
import { must } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { ticFacts } from '../facts.ts';
import { outcomeOf, OUTCOMES, type Outcome } from '../outcome.ts';
import { ticCommand, type TicContext, type TicGame } from '../scope.ts';
import { rollIn, whyNotRecent } from './recent.ts';
import type { RecentRoll } from './state.ts';
import { followsOutcome, reverseStep, STEP_KINDS, takeSteps } from './steps.ts';

/** Swaps what the old outcome did for what the new one does. The faces stay as they fell. */
function changeOutcome(game: TicGame, roll: RecentRoll, outcome: Outcome, context: TicContext) {
  for (const step of roll.steps.filter(followsOutcome)) reverseStep(game, roll, step);
  roll.outcome = outcome;
  roll.overruled = true;
  const steps = takeSteps(game, roll);
  roll.steps.push(...steps);

  const { who, choice, dice, against } = roll;
  context.post({ kind: 'tic.overruled', who, choice, die: dice[0], against, outcome, steps });
}

export const overrule = ticCommand({
  type: 'tic.overrule',
  by: 'gm',
  input: () => ({ roll: id, outcome: z.enum(OUTCOMES) }),
  guard({ game }, { roll, outcome }) {
    const gone = whyNotRecent(game, roll);
    if (gone || rollIn(game, roll).outcome !== outcome) return gone;
    return refuse('stale', 'That is already the outcome.');
  },
  apply({ game }, input, context) {
    const roll = rollIn(game, input.roll);
    changeOutcome(game, roll, input.outcome, context);
    return ticFacts.of('roll-ruling', { name: roll.who.name });
  },
});

export const reverse = ticCommand({
  type: 'tic.reverse',
  by: 'gm',
  input: () => ({ roll: id, step: z.enum(STEP_KINDS) }),
  guard({ game }, { roll, step }) {
    const gone = whyNotRecent(game, roll);
    if (gone || rollIn(game, roll).steps.some(({ kind }) => kind === step)) return gone;
    return refuse('stale', 'That roll has no such step to reverse.');
  },
  apply({ game }, input, context) {
    const roll = rollIn(game, input.roll);
    const step = must(roll.steps.find(({ kind }) => kind === input.step));
    reverseStep(game, roll, step);
    context.post({ kind: 'tic.reversed', who: roll.owner, choice: roll.choice, step });

    if (step.kind === 'assists') {
      const unaided = outcomeOf(roll.dice[0], 0, roll.against.face);
      if (unaided !== roll.outcome) changeOutcome(game, roll, unaided, context);
    }
    return ticFacts.of('reversal', { step: step.kind });
  },
});
