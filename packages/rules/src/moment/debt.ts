// A debt that is called in, read from the room as it is now or from an entry that tells of it.
import type { FeedEntry } from '../table/feed.ts';
import { debtOf, type Debt } from '../table/ledger/entries.ts';
import type { PublicGame } from '../table/state.ts';

export interface DebtShown {
  debt: Debt;
  /** Null until the GM answers it. */
  fate: 'settled' | 'left' | null;
}

export function debtNow(game: PublicGame): DebtShown | null {
  const item = game.ledger.find(({ calledIn }) => calledIn);
  return item ? { debt: debtOf(game, item), fate: null } : null;
}

/** The debt that an entry calls in, or that it answers once called in. */
export function debtToldBy({ body }: FeedEntry): DebtShown | null {
  if (body.kind === 'debt.called') return { debt: body, fate: null };
  if (body.kind === 'debt.left') return { debt: body, fate: 'left' };
  return body.kind === 'ledger.settled' && body.calledIn ? { debt: body, fate: 'settled' } : null;
}
