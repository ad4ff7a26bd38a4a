import * as z from 'zod/mini';
import type { Fields } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { offer } from '../pips/bargains.ts';
import { fulfil, settleBargain, stepDownOf } from '../pips/debts.ts';
import type { BargainFate } from '../pips/terms.ts';
import { CHOICES } from '../tic/choices.ts';
import { injure, whyNotInjure } from '../tic/injury.ts';
import { gameCommand, type TableContext } from '../../table/scope.ts';
import type { RoomState } from '../../table/state.ts';

/** Settles a bargain. Fulfilling one whose price is a step down injures that Choice. */
export function closeBargain(
  { game }: RoomState,
  bargain: string,
  fate: BargainFate,
  context: TableContext,
): void {
  const debtor = byId(game.characters, must(byId(game.ledger, bargain)).character);
  const choice = CHOICES.find((candidate) => candidate === stepDownOf(game, bargain));
  settleBargain(game, bargain, fate, context);

  // A Choice can break between the bargain and its price. That must not keep the scene from ending.
  if (fate !== 'fulfil' || !debtor || !choice || whyNotInjure(debtor, choice)) return;
  injure(debtor, { choice, steps: 1, lasts: 'healed', cause: "A devil's bargain" }, context);
}

export const offerWithStepDown = gameCommand({
  ...offer,
  input: (fields: Fields) => ({
    ...offer.input(fields),
    stepDown: z._default(z.nullable(z.enum(CHOICES)), null),
  }),
  guard(view, input, actor) {
    const barred = offer.guard?.(view, input, actor) ?? null;
    if (barred || input.stepDown === null) return barred;
    return whyNotInjure(must(byId(view.game.characters, input.character)), input.stepDown);
  },
});

export const fulfilWithStepDown = gameCommand({
  ...fulfil,
  apply(room, { bargain }, context) {
    closeBargain(room, bargain, 'fulfil', context);
    return 'a bargain coming true';
  },
});
