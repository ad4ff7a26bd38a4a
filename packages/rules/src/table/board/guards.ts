import type { Actor } from '../../core/actor.ts';
import { whyNotPlay } from '../../core/cast.ts';
import { byId } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { whenPaused } from '../safety.ts';
import type { RoomView } from '../view.ts';

/** Enough of an item or a token to tell whose it is. */
interface Owned {
  id: string;
  seat?: string | null;
}

export const OFF_THE_BOARD = refuse('stale', 'That is no longer on the board.');

/** A player is told the same of a board that is still secret as of one that never was. */
export function whenBoardGone(view: RoomView, board: string): Refusal | null {
  if (view.board?.id === board) return null;
  if (!view.gm) return refuse('stale', 'That board has been put away.');
  return byId(view.gm.boards, board) ? null : refuse('stale', 'That board has been deleted.');
}

export function whenBoardLocked(view: RoomView, actor: Actor, board: string): Refusal | null {
  const gone = whenBoardGone(view, board);
  if (gone || actor.role === 'gm' || !view.board?.locked) return gone;
  return refuse('not-now', 'The GM has locked the board.');
}

/** A pause does not stop the GM, who may need to take away whatever caused it. */
export function whyNotDraw(view: RoomView, actor: Actor, board: string): Refusal | null {
  return whenBoardLocked(view, actor, board) ?? (actor.role === 'gm' ? null : whenPaused(view));
}

export function whyNotMove(
  view: RoomView,
  actor: Actor,
  board: string,
  item: Owned,
): Refusal | null {
  const barred = whyNotDraw(view, actor, board);
  if (barred) return barred;
  const { characters } = view.game;
  if (byId(characters, item.id)) return whyNotPlay(characters, item.id, actor);
  return whenNotOwn(actor, item, 'move');
}

export function whyNotErase(
  view: RoomView,
  actor: Actor,
  board: string,
  item: Owned,
): Refusal | null {
  return whenBoardLocked(view, actor, board) ?? whenNotOwn(actor, item, 'erase');
}

export function whenNotOwn(actor: Actor, item: Owned, verb: 'move' | 'erase'): Refusal | null {
  if (actor.role === 'gm' || item.seat === actor.seat) return null;
  return refuse('forbidden', `That is not yours, so only the GM can ${verb} it.`);
}
