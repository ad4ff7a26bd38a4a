import type { LedgerItem } from '../../core/ledger.ts';
import { removeById } from '../../core/lists.ts';
import { whenFull, type Refusal } from '../../core/refusal.ts';
import type { TicContext, TicGame, TicView } from './scope.ts';

export function whyNotRecord({ game, limits }: TicView): Refusal | null {
  return whenFull(game.ledger.length, limits.ledgerItems, 'open ledger items');
}

export function record(
  game: TicGame,
  item: Omit<LedgerItem, 'id'>,
  context: Pick<TicContext, 'newId'>,
): string {
  const id = context.newId('l');
  game.ledger.push({ id, ...item });
  return id;
}

export function strikeFromLedger(game: TicGame, item: string): void {
  removeById(game.ledger, item);
  removeById(game.tic.pendingDefeats, item);
}
