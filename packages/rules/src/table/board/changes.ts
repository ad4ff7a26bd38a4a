import type { Audience } from '../view.ts';
import { isHidden, type BoardItem, type BoardItemKind } from './items.ts';

/** What one step did to a board. An item is given whole, so applying a change twice is harmless. */
export interface BoardChange {
  board: string;
  put?: BoardItem;
  erased?: string[];
  /** Every item of these kinds is gone. */
  cleared?: BoardItemKind[];
}

export interface BoardEffect {
  kind: 'board';
  change: BoardChange;
  /** The items that left the table's sight, by being erased or hidden. */
  withdrawn?: string[];
  /** Set when a card may have gone, so that storage clears away its copies of the words. */
  erasesWords?: boolean;
}

export function maySeeBoard(audience: Audience, board: string, open: string | null): boolean {
  return audience === 'gm' || board === open;
}

/** As much of a change as an audience may see, or null when it must not even hear of it. */
export function boardChangeFor(
  audience: Audience,
  { change, withdrawn = [] }: BoardEffect,
  open: string | null,
): BoardChange | null {
  const { board, put, cleared } = change;
  if (!maySeeBoard(audience, board, open)) return null;
  const isGm = audience === 'gm';
  const erased = isGm ? (change.erased ?? []) : withdrawn;

  const seen: BoardChange = { board };
  if (put && (isGm || !isHidden(put))) seen.put = put;
  if (erased.length > 0) seen.erased = erased;
  if (cleared) seen.cleared = cleared;
  return (seen.put ?? seen.erased ?? seen.cleared) ? seen : null;
}

export function applyBoardChange(items: Map<string, BoardItem>, change: BoardChange): void {
  const { put, erased = [], cleared } = change;
  if (cleared) {
    for (const { id, kind } of items.values()) if (cleared.includes(kind)) items.delete(id);
  }
  for (const id of erased) items.delete(id);
  if (put) items.set(put.id, put);
}
