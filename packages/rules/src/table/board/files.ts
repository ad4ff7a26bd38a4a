// Boards as a room export and a scenes file hold them.
import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import type { RuleLimits } from '../../core/limits.ts';
import { RefusalError, refuse, whenFull } from '../../core/refusal.ts';
import type { Shelving } from '../prep/shelves.ts';
import { boardOfScene, newTally, type Board, type BoardsState, type Tally } from './boards.ts';
import { isMark, whenBoardFull, type BoardItem } from './items.ts';

export const boardInFile = z.object({
  id,
  picture: z._default(z.nullable(id), null),
  locked: z._default(z.boolean(), false),
  preparedScene: z._default(z.nullable(id), null),
  open: z.optional(z.boolean()),
});

/** Holds the items that a file gives one board to the limits that play keeps. */
export class BoardCount {
  readonly tally = newTally();
  readonly #ids = new Set<string>();
  #characters = 0;

  get isEmpty(): boolean {
    return this.#ids.size === 0;
  }

  /** Throws a refusal if the board cannot take the item. */
  add(item: BoardItem, limits: RuleLimits): void {
    const count = item.kind === 'character' ? this.#characters++ : this.tally[item.kind]++;
    const refusal = this.#ids.has(item.id)
      ? refuse('invalid', 'An earlier item of that board has the same id.')
      : whenBoardFull(item.kind, count, limits);
    if (refusal) throw new RefusalError(refusal);
    this.#ids.add(item.id);
    if (isMark(item)) this.tally.marksMade = Math.max(this.tally.marksMade, item.n + 1);
  }
}

/** A board whose items are already stored. */
export interface ArrivingBoard {
  board: Board;
  tally: Tally;
}

/**
 * Gives a scene the board that came with it, unless it has one. The library's revision does not
 * count changes to a board, so the sender may never have seen what would be replaced.
 */
export function adoptBoard(
  boards: BoardsState,
  preparedScene: string,
  { board, tally }: ArrivingBoard,
  context: Shelving,
): void {
  if (boardOfScene(boards.all, preparedScene)) return;
  const full = whenFull(boards.all.length, context.limits.boards, 'boards');
  if (full) throw new RefusalError(full);
  boards.all.unshift({ ...board, preparedScene });
  boards.tallies[board.id] = tally;
  context.effect({ kind: 'keep-board', board: board.id });
}
