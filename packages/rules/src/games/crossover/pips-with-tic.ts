import * as z from 'zod/mini';
import type { Fields } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { offer } from '../pips/bargains.ts';
import { fulfil, settleBargain, stepDownOf } from '../pips/debts.ts';
import { pipsFacts } from '../pips/facts.ts';
import { nextRound } from '../pips/rounds.ts';
import { sitOut } from '../pips/sitting-out.ts';
import { takeBack } from '../pips/take-back.ts';
import type { BargainFate } from '../pips/terms.ts';
import { pipRoundOf } from '../pips/turns.ts';
import { attemptLedBy, attemptWith, letGo } from '../tic/calls/attempts.ts';
import { characterIn, isRolled, mayAttempt } from '../tic/calls/call.ts';
import { CHOICES } from '../tic/choices.ts';
import { injure, whyNotInjure } from '../tic/injury.ts';
import type { TicCharacter } from '../tic/scope.ts';
import { jointCommand, withAdditions, type JointContext, type JointRoom } from './scope.ts';
import { refundIdleAssists } from './tic-in-pip-scenes.ts';

/** Settles a bargain. Fulfilling one whose price is a step down injures that Choice. */
export function closeBargain(
  { game }: JointRoom,
  bargain: string,
  fate: BargainFate,
  context: JointContext,
): void {
  const debtor = byId<TicCharacter>(game.characters, must(byId(game.ledger, bargain)).character);
  const choice = CHOICES.find((candidate) => candidate === stepDownOf(game, bargain));
  settleBargain(game, bargain, fate, context);

  // A Choice can break between the bargain and its price. That must not keep the scene from ending.
  if (fate !== 'fulfil' || !debtor || !choice || whyNotInjure(debtor, choice)) return;
  const cause = pipsFacts.written('devils-bargain');
  injure(debtor, { choice, steps: 1, lasts: 'healed', cause }, context);
}

export const offerWithStepDown = jointCommand({
  ...offer,
  input: (fields: Fields) => ({
    ...offer.input(fields),
    stepDown: z._default(z.nullable(z.enum(CHOICES)), null),
  }),
  guard(view, input, actor) {
    const barred = offer.guard?.(view, input, actor) ?? null;
    if (barred || input.stepDown === null) return barred;
    return whyNotInjure(characterIn(view.game, input.character), input.stepDown);
  },
});

const fulfilWithStepDown = jointCommand({
  ...fulfil,
  apply(room, { bargain }, context) {
    closeBargain(room, bargain, 'fulfil', context);
    return pipsFacts.of('fulfilment');
  },
});

/** A call belongs to the round whose pips paid for its help. The GM can always withdraw it. */
const nextRoundAfterCalls = withAdditions(nextRound, {
  guard({ game }) {
    if (game.tic.calls.length === 0) return null;
    return refuse('not-now', 'A call is still open. Let it be rolled, or withdraw it.');
  },
});

/**
 * Nobody takes a turn back after seeing Stakes that they may answer, even in a call open to anyone.
 */
const takeBackBeforeStakes = withAdditions(takeBack, {
  guard({ game }, input) {
    const { character } = must(byId(must(pipRoundOf(game)).turns, input.turn));
    const faced = game.tic.calls.some(
      (call) => isRolled(call) && mayAttempt(game, call, character),
    );
    return faced ? refuse('not-now', 'Nothing can be taken back after a roll.') : null;
  },
});

/** Only someone in the scene helps. An attempt of their own stays, since backing away earns no reroll. */
const sitOutOfHelp = jointCommand({
  ...sitOut,
  apply(room, input, context) {
    const { character, out } = input;
    for (const call of out ? room.game.tic.calls : []) {
      if (!attemptWith(call, character) || attemptLedBy(call, character)) continue;
      letGo(room.game, call, character);
      if (call.kind === 'all' && call.characters.includes(character)) call.excused.push(character);
    }
    refundIdleAssists(room, context);
    return sitOut.apply(room, input, context);
  },
});

/** The commands of One Action per Pip to which TIC adds something. */
export const pipsWithTic = [
  offerWithStepDown,
  fulfilWithStepDown,
  nextRoundAfterCalls,
  takeBackBeforeStakes,
  sitOutOfHelp,
];
