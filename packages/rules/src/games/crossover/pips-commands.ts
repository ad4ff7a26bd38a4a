import { byId, must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { pipsCommands } from '../pips/commands.ts';
import { nextRound } from '../pips/rounds.ts';
import { takeBack } from '../pips/take-back.ts';
import { pipRoundOf } from '../pips/turns.ts';
import { isRolled, mayAttempt } from '../tic/calls/call.ts';
import { gameCommand } from '../../table/scope.ts';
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

/** A call that is open to anyone names nobody, but its Stakes are a roll all the same. */
const takeBackBeforeStakes = gameCommand({
  ...takeBack,
  guard(view, input, actor) {
    const barred = takeBack.guard?.(view, input, actor) ?? null;
    if (barred) return barred;
    const { game } = view;
    const { character } = must(byId(must(pipRoundOf(game)).turns, input.turn));
    const faced = game.tic.calls.some(
      (call) => isRolled(call) && mayAttempt(game, call, character),
    );
    return faced ? refuse('not-now', 'Nothing can be taken back after a roll.') : null;
  },
});

/** The commands of One Action per Pip, with what TIC adds to them. */
export const pipsAtTheTable = [
  ...pipsCommands,
  offerWithStepDown,
  fulfilWithStepDown,
  nextRoundAfterCalls,
  takeBackBeforeStakes,
] as const;
