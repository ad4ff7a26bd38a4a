// What people show each other on a board without changing it. None of it is stored.
import * as z from 'zod/mini';
import type { Actor } from '../../core/actor.ts';
import { id } from '../../core/fields.ts';
import { byId } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import type { RoomView } from '../view.ts';
import { OFF_THE_BOARD, whenBoardGone, whyNotMove } from './guards.ts';
import { isHidden, type BoardItem } from './items.ts';
import { SHEET_REACH, spot } from './sheet.ts';

export const WIDEST_VIEW = 4 * SHEET_REACH;

const error = `A view of the board is from 1 to ${WIDEST_VIEW} across.`;
const extent = z
  .number({ error })
  .check(z.minimum(1, { error }), z.maximum(WIDEST_VIEW, { error }));

export const boardSignal = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('ping'), board: id, ...spot }),
  /** Where an item is being held. Only the end of a drag is a command. */
  z.strictObject({ type: z.literal('drag'), board: id, item: id, ...spot }),
  /** Brings every view to this part of the sheet, which is given by its middle. */
  z.strictObject({ type: z.literal('look'), board: id, ...spot, width: extent, height: extent }),
]);
export type BoardSignal = z.infer<typeof boardSignal>;
export type HeardSignal = BoardSignal & { seat: string };

/** `held` is the stored item that a drag names, if there is one. A character needs none. */
export function whyNotSignal(
  view: RoomView,
  actor: Actor,
  signal: BoardSignal,
  held: BoardItem | undefined,
): Refusal | null {
  const gone = whenBoardGone(view, signal.board);
  if (gone || signal.type === 'ping') return gone;
  if (signal.type === 'look') {
    return actor.role === 'gm' ? null : refuse('forbidden', 'Only the GM can do that.');
  }
  const isMovable = held && held.kind !== 'stroke' && (actor.role === 'gm' || !isHidden(held));
  const item = byId(view.game.characters, signal.item) ?? (isMovable ? held : undefined);
  return item ? whyNotMove(view, actor, signal.board, item) : OFF_THE_BOARD;
}
