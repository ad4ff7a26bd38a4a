import * as z from 'zod/mini';
import type { Fields } from '../../core/fields.ts';
import { offer } from '../../pips/bargains.ts';
import { fulfil, settleBargain } from '../../pips/debts.ts';
import type { BargainFate } from '../../pips/terms.ts';
import { CHOICES } from '../../tic/choices.ts';
import { gameCommand, type TableContext } from '../scope.ts';
import type { RoomState } from '../state.ts';

export function closeBargain(
  { game }: RoomState,
  bargain: string,
  fate: BargainFate,
  context: TableContext,
): void {
  settleBargain(game, bargain, fate, context);
}

export const offerWithStepDown = gameCommand({
  ...offer,
  input: (fields: Fields) => ({
    ...offer.input(fields),
    stepDown: z._default(z.nullable(z.enum(CHOICES)), null),
  }),
});

export const fulfilWithStepDown = gameCommand({ ...fulfil });
