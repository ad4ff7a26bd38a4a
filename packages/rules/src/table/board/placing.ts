// The commands for what lies on a board.
import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { RefusalError, refuse, type Refusal } from '../../core/refusal.ts';
import { tableCommand, type TableContext } from '../scope.ts';
import { penOf } from '../seats/pens.ts';
import type { RoomState } from '../state.ts';
import { OFF_THE_BOARD, whenBoardGone, whenBoardLocked, whenNotOwn } from './guards.ts';
import { whyNotDraw, whyNotMove } from './guards.ts';
import { isHidden, strokePoints, TOKEN_ROLES, whenBoardFull, type BoardItem } from './items.ts';
import { spot } from './sheet.ts';

export const MOST_ERASED = 100;

function throwIf(refusal: Refusal | null): void {
  if (refusal) throw new RefusalError(refusal);
}

/** A hidden token is as good as missing to a player, so that no refusal betrays it. */
function storedItem(item: string, { boardItems, actor }: TableContext): BoardItem | undefined {
  const stored = boardItems.get(item);
  return stored && (actor.role === 'gm' || !isHidden(stored)) ? stored : undefined;
}

function put({ table }: RoomState, board: string, item: BoardItem, context: TableContext): void {
  const before = context.boardItems.get(item.id);
  const withdrawn = before && !isHidden(before) && isHidden(item) ? [item.id] : [];
  context.effect({ kind: 'board', change: { board, put: item }, withdrawn });
  if (item.kind === 'token' && item.picture && !item.hidden && table.boards.open === board) {
    context.effect({ kind: 'reveal-image', image: item.picture });
  }
}

function add(
  room: RoomState,
  board: string,
  item: Exclude<BoardItem, { kind: 'character' }>,
  context: TableContext,
): void {
  const tally = must(room.table.boards.tallies[board]);
  throwIf(whenBoardFull(item.kind, tally[item.kind], context.limits));
  tally[item.kind]++;
  put(room, board, item, context);
  context.created(item.id);
}

function newMark({ table }: RoomState, board: string, { actor, newId }: TableContext) {
  const n = must(table.boards.tallies[board]).marksMade++;
  return { id: newId('m'), seat: actor.seat, pen: penOf(table, actor.seat), n };
}

const addToken = tableCommand({
  type: 'board.addToken',
  by: 'gm',
  input: (fields) => ({
    board: id,
    ...spot,
    role: z.enum(TOKEN_ROLES),
    name: fields.name,
    picture: z._default(z.nullable(id), null),
    hidden: z._default(z.boolean(), false),
  }),
  guard: (view, { board }) => whenBoardGone(view, board),
  apply(room, { board, ...token }, context) {
    add(room, board, { kind: 'token', id: context.newId('t'), ...token }, context);
  },
});

/** Changes the fields that are given, and leaves the others. */
const editToken = tableCommand({
  type: 'board.editToken',
  by: 'gm',
  input: (fields) => ({
    board: id,
    item: id,
    name: z.optional(fields.name),
    picture: z.optional(z.nullable(id)),
    hidden: z.optional(z.boolean()),
  }),
  guard: (view, { board }) => whenBoardGone(view, board),
  apply(room, input, context) {
    const token = storedItem(input.item, context);
    if (token?.kind !== 'token') throw new RefusalError(OFF_THE_BOARD);
    const { name = token.name, picture = token.picture, hidden = token.hidden } = input;
    put(room, input.board, { ...token, name, picture, hidden }, context);
  },
});

const draw = tableCommand({
  type: 'board.draw',
  by: 'seat',
  input: (fields) => ({ board: id, points: strokePoints(fields) }),
  guard: (view, { board }, actor) => whyNotDraw(view, actor, board),
  apply(room, { board, points }, context) {
    add(room, board, { kind: 'stroke', points, ...newMark(room, board, context) }, context);
  },
});

const addCard = tableCommand({
  type: 'board.addCard',
  by: 'seat',
  input: (fields) => ({ board: id, ...spot, text: fields.card }),
  guard: (view, { board }, actor) => whyNotDraw(view, actor, board),
  apply(room, { board, ...card }, context) {
    add(room, board, { kind: 'card', ...card, ...newMark(room, board, context) }, context);
  },
});

const move = tableCommand({
  type: 'board.move',
  by: 'seat',
  input: () => ({ board: id, item: id, ...spot }),
  // The guard cannot check who owns a card or a token, since the view does not hold them.
  guard: (view, { board, item }, actor) =>
    byId(view.game.characters, item)
      ? whyNotMove(view, actor, board, { id: item })
      : whyNotDraw(view, actor, board),
  apply(room, { board, item, x, y }, context) {
    if (byId(room.game.characters, item)) {
      return put(room, board, { kind: 'character', id: item, x, y }, context);
    }
    const stored = storedItem(item, context);
    if (!stored) throw new RefusalError(OFF_THE_BOARD);
    if (stored.kind === 'stroke') {
      throw new RefusalError(refuse('invalid', 'A stroke cannot move.'));
    }
    throwIf(whenNotOwn(context.actor, stored, 'move'));
    put(room, board, { ...stored, x, y }, context);
  },
});

/** What has already gone is passed over, since two people may rub out the same thing. */
const erase = tableCommand({
  type: 'board.erase',
  by: 'seat',
  input: (fields) => ({ board: id, items: fields.ids(MOST_ERASED) }),
  guard: (view, { board }, actor) => whenBoardLocked(view, actor, board),
  apply({ table }, { board, items }, context) {
    const found = [...new Set(items)].flatMap((item) => storedItem(item, context) ?? []);
    if (found.length === 0) return;
    const tally = must(table.boards.tallies[board]);
    for (const item of found) {
      throwIf(whenNotOwn(context.actor, item, 'erase'));
      if (item.kind !== 'character') tally[item.kind]--;
    }
    const erased = found.map((item) => item.id);
    const withdrawn = found.filter((item) => !isHidden(item)).map((item) => item.id);
    const erasesWords = found.some(({ kind }) => kind === 'card');
    context.effect({ kind: 'board', change: { board, erased }, withdrawn, erasesWords });
  },
});

export const placingCommands = [addToken, editToken, draw, addCard, move, erase] as const;
