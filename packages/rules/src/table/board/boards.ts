// All that the state knows of boards. What lies on them is stored beside it.
import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { removeById } from '../../core/lists.ts';
import type { TableContext } from '../scope.ts';
import type { BoardItemKind } from './items.ts';

export const ITEM_KINDS: BoardItemKind[] = ['character', 'token', 'card', 'stroke'];

export const board = z.object({
  id,
  picture: z.nullable(id),
  locked: z.boolean(),
  /** The scene of the library that it belongs to. */
  preparedScene: z.nullable(id),
});
export type Board = z.infer<typeof board>;
export type OpenBoard = Omit<Board, 'preparedScene'>;

/** Lets a limit be checked without a query. Nobody is sent it, since it counts hidden tokens. */
const tally = z.object({ token: z.int(), card: z.int(), stroke: z.int(), marksMade: z.int() });
export type Tally = z.infer<typeof tally>;

export const boardsState = z.object({
  /** The one that was opened most recently is last. */
  all: z.array(board),
  open: z.nullable(id),
  tallies: z.record(id, tally),
});
export type BoardsState = z.infer<typeof boardsState>;

export function newBoardsState(): BoardsState {
  return { all: [], open: null, tallies: {} };
}

export function newTally(): Tally {
  return { token: 0, card: 0, stroke: 0, marksMade: 0 };
}

export function openBoardOf({ all, open }: BoardsState): OpenBoard | null {
  const found = open === null ? undefined : all.findLast((each) => each.id === open);
  return found ? { id: found.id, picture: found.picture, locked: found.locked } : null;
}

export function boardOfScene(all: readonly Board[], scene: string): Board | undefined {
  return all.find((board) => board.preparedScene === scene);
}

export function discardBoard(
  boards: BoardsState,
  board: string,
  context: Pick<TableContext, 'effect'>,
): void {
  removeById(boards.all, board);
  Reflect.deleteProperty(boards.tallies, board);
  if (boards.open === board) boards.open = null;
  context.effect({ kind: 'board', change: { board, cleared: ITEM_KINDS }, erasesWords: true });
}
