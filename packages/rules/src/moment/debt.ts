// A debt that is called in, read from the room as it is now or from an entry that tells of it.
import { isTableTalk } from '../table/chat/entries.ts';
import { traitsOf, type FeedEntry } from '../table/feed.ts';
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
  if (body.kind === 'debt.called-in') return { debt: body, fate: null };
  if (body.kind === 'debt.left-standing') return { debt: body, fate: 'left' };
  return body.kind === 'ledger.settled' && body.calledIn ? { debt: body, fate: 'settled' } : null;
}

/** The answer to a debt stays on the stage until anything more happens in play. */
export function debtJustAnswered(entries: readonly FeedEntry[]): DebtShown | null {
  const last = entries.findLast((entry) => !entry.mark && isPartOfPlay(entry));
  const told = last && debtToldBy(last);
  return told?.fate ? told : null;
}

/** Screens differ in the whispers and table talk that they hold, and must still agree. */
function isPartOfPlay({ body }: FeedEntry): boolean {
  return traitsOf(body).role !== 'notice' && body.kind !== 'talk.whisper' && !isTableTalk(body);
}
