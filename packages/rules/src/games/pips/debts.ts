import { mentionOf } from '../../core/cast.ts';
import { writtenIn } from '../../core/facts.ts';
import { id } from '../../core/fields.ts';
import { hereAndNow, type LedgerItem } from '../../core/ledger.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { pipsFacts, writePrice } from './facts.ts';
import { pipsCommand, type PipsContext, type PipsGame } from './scope.ts';
import type { BargainPrice } from './state.ts';
import type { BargainFate } from './terms.ts';

/** What the devil is owed, bargains carried over from earlier scenes included. */
export function owedBargains(game: PipsGame): LedgerItem[] {
  return game.ledger.filter((item) => item.kind === 'bargain');
}

export function stepDownOf(game: PipsGame, bargain: string): string | null {
  return game.pips.stepDowns.find((step) => step.bargain === bargain)?.die ?? null;
}

function forgetSettledSteps({ pips, ledger }: PipsGame): void {
  pips.stepDowns = pips.stepDowns.filter(({ bargain }) => byId(ledger, bargain));
}

/** Writes an accepted bargain into the ledger, and gives its id. */
export function oweBargain(
  game: PipsGame,
  character: string,
  price: BargainPrice,
  context: PipsContext,
): string {
  const bargain = context.newId('b');
  const made = hereAndNow(game);
  game.ledger.push({ id: bargain, kind: 'bargain', character, ...writePrice(price), made });
  // The ledger's own commands can settle a bargain too, and know nothing of this list.
  forgetSettledSteps(game);
  if (price.stepDown) game.pips.stepDowns.push({ bargain, die: price.stepDown });
  return bargain;
}

export function settleBargain(
  game: PipsGame,
  bargain: string,
  fate: BargainFate,
  context: PipsContext,
): void {
  const item = must(byId(game.ledger, bargain));
  const debtor = byId(game.characters, item.character);
  const who = debtor ? mentionOf(debtor) : null;
  context.post({ kind: 'pips.settled', who, ...writtenIn(item), fate, bargain });
  if (fate === 'carry') return;
  removeById(game.ledger, bargain);
  forgetSettledSteps(game);
}

function whyNotOwed(game: PipsGame, bargain: string): Refusal | null {
  if (byId(owedBargains(game), bargain)) return null;
  return refuse('stale', 'That bargain is no longer owed.');
}

export const fulfil = pipsCommand({
  type: 'pips.fulfil',
  by: 'gm',
  input: () => ({ bargain: id }),
  guard: ({ game }, { bargain }) => whyNotOwed(game, bargain),
  apply({ game }, { bargain }, context) {
    settleBargain(game, bargain, 'fulfil', context);
    return pipsFacts.of('fulfilment');
  },
});

export const waive = pipsCommand({
  type: 'pips.waive',
  by: 'gm',
  input: () => ({ bargain: id }),
  guard: ({ game }, { bargain }) => whyNotOwed(game, bargain),
  apply({ game }, { bargain }, context) {
    settleBargain(game, bargain, 'waive', context);
    return pipsFacts.of('waiver');
  },
});
