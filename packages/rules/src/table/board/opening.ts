// The GM's commands for a whole board.
import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import { GONE } from '../prep/shelves.ts';
import { clearTheStage } from '../prep/spotlight.ts';
import { whenPaused } from '../safety.ts';
import { tableCommand, type TableContext } from '../scope.ts';
import type { RoomView } from '../view.ts';
import {
  boardOfScene,
  discardBoard,
  ITEM_KINDS,
  newTally,
  type Board,
  type BoardsState,
} from './boards.ts';
import { whenBoardGone } from './guards.ts';
import { MARK_KINDS } from './items.ts';

const picture = z.optional(z.nullable(id));

function boardOfPicture(all: readonly Board[], picture: string | null): Board | undefined {
  return all.findLast((board) => board.preparedScene === null && board.picture === picture);
}

function whenNoMoreBoards({ gm, limits }: RoomView): Refusal | null {
  return whenFull(must(gm).boards.length, limits.boards, 'boards');
}

function makeBoard(
  boards: BoardsState,
  details: Pick<Board, 'picture' | 'preparedScene'>,
  context: TableContext,
): Board {
  const board = { id: context.newId('b'), locked: false, ...details };
  boards.all.unshift(board);
  boards.tallies[board.id] = newTally();
  return board;
}

const open = tableCommand({
  type: 'board.open',
  by: 'gm',
  input: () => ({ board: z.optional(id), picture }),
  guard(view, { board, picture }) {
    if (board === undefined) {
      const isKnown = boardOfPicture(must(view.gm).boards, picture ?? null);
      return whenPaused(view) ?? (isKnown ? null : whenNoMoreBoards(view));
    }
    if (picture !== undefined) return refuse('invalid', 'Name either a board or a picture.');
    return whenPaused(view) ?? whenBoardGone(view, board);
  },
  apply({ table }, { board: named, picture = null }, context) {
    const { boards } = table;
    const known = named ? byId(boards.all, named) : boardOfPicture(boards.all, picture);
    const board = { ...(known ?? makeBoard(boards, { picture, preparedScene: null }, context)) };
    removeById(boards.all, board.id);
    boards.all.push(board);
    boards.open = board.id;
    clearTheStage(table, context.now);
    if (board.picture) context.effect({ kind: 'reveal-image', image: board.picture });
    context.effect({ kind: 'reveal-tokens', board: board.id });
    context.created(board.id);
  },
});

const close = tableCommand({
  type: 'board.close',
  by: 'gm',
  input: () => ({ board: id }),
  guard: (view, { board }) =>
    view.board?.id === board ? null : refuse('stale', 'That board has already been put away.'),
  apply({ table }) {
    table.boards.open = null;
  },
});

const prepare = tableCommand({
  type: 'board.prepare',
  by: 'gm',
  input: () => ({ preparedScene: id, picture }),
  guard(view, { preparedScene }) {
    const { prep, boards } = must(view.gm);
    if (!prep.scenes.includes(preparedScene)) return GONE;
    return boardOfScene(boards, preparedScene) ? null : whenNoMoreBoards(view);
  },
  apply({ table: { boards } }, { preparedScene, picture }, context) {
    const known = boardOfScene(boards.all, preparedScene);
    const board = known ?? makeBoard(boards, { picture: null, preparedScene }, context);
    if (picture !== undefined) board.picture = picture;
    if (picture && boards.open === board.id) {
      context.effect({ kind: 'reveal-image', image: picture });
    }
    context.created(board.id);
  },
});

const remove = tableCommand({
  type: 'board.delete',
  by: 'gm',
  input: () => ({ board: id }),
  guard: (view, { board }) => whenBoardGone(view, board),
  apply: ({ table }, { board }, context) => discardBoard(table.boards, board, context),
});

const lock = tableCommand({
  type: 'board.lock',
  by: 'gm',
  input: () => ({ board: id, locked: z.boolean() }),
  guard: (view, { board }) => whenBoardGone(view, board),
  apply({ table }, { board, locked }) {
    must(byId(table.boards.all, board)).locked = locked;
  },
});

const clear = tableCommand({
  type: 'board.clear',
  by: 'gm',
  input: () => ({ board: id, tokens: z._default(z.boolean(), false) }),
  guard: (view, { board }) => whenBoardGone(view, board),
  apply({ table }, { board, tokens }, context) {
    const cleared = tokens ? ITEM_KINDS : MARK_KINDS;
    const tally = must(table.boards.tallies[board]);
    for (const kind of cleared) if (kind !== 'character') tally[kind] = 0;
    context.effect({ kind: 'board', change: { board, cleared }, erasesWords: true });
  },
});

export const openingCommands = [open, close, prepare, remove, lock, clear] as const;
