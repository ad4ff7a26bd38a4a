import { refuse } from '../../core/refusal.ts';
import { pipsCommands } from '../../pips/commands.ts';
import { nextRound } from '../../pips/rounds.ts';
import { gameCommand } from '../scope.ts';
import { fulfilWithStepDown, offerWithStepDown } from './pips-bargains.ts';

/** A call belongs to the round whose pips paid for its help. The GM can always withdraw it. */
const nextRoundAfterCalls = gameCommand({
  ...nextRound,
  guard(view, input, actor) {
    const barred = nextRound.guard?.(view, input, actor) ?? null;
    if (barred || view.game.tic.calls.length === 0) return barred;
    return refuse('not-now', 'A call is still open. Let it be rolled, or withdraw it.');
  },
});

/** The commands of One Action per Pip, with what TIC adds to them. */
export const pipsAtTheTable = [
  ...pipsCommands,
  offerWithStepDown,
  fulfilWithStepDown,
  nextRoundAfterCalls,
] as const;
