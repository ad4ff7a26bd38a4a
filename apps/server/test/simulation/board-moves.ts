import type { BoardState } from '@open-stakes/client/board';
import { lastMarkOf, type Actor, type Command, type RoomView } from '@open-stakes/rules';
import type { Chance } from './chance.ts';
import { secretFor } from './eavesdropper.ts';

/** The name of a token that must never be seen. Any other may be hidden and revealed at will. */
export const LURKER = secretFor('gm');

export function anySpot(chance: Chance) {
  return { x: chance.between(-2000, 2000), y: chance.between(-2000, 2000) };
}

/** Any item, or any character whether it has been moved or not. */
export function anyPiece(view: RoomView, { items }: BoardState, chance: Chance): string {
  return chance.pick([...items.values(), ...view.game.characters])?.id ?? 'none';
}

/** A prepared board gets marked words, and so is never opened. */
function preparing({ gm }: RoomView, chance: Chance): Command[] {
  const preparedScene = chance.pick(gm.prep.scenes) ?? 'none';
  const board = gm.boards.find((each) => each.preparedScene)?.id ?? 'none';
  return [
    { type: 'board.prepare', preparedScene },
    { type: 'board.addCard', board, text: LURKER, ...anySpot(chance) },
  ];
}

function runningIt(board: string, { items }: BoardState, chance: Chance): Command[] {
  const token = { type: 'board.addToken', board, role: 'npc', ...anySpot(chance) };
  const item = chance.pick([...items.values()].filter(({ name }) => name === 'Guard'));
  const rarely = [
    { type: 'board.close', board },
    { type: 'board.delete', board },
    { type: 'board.open', picture: chance.pick([null, 'imap0001']) },
    { type: 'board.clear', board, tokens: chance.happens(0.3) },
  ];
  return [
    { ...token, name: 'Guard', hidden: chance.happens(0.5) },
    { ...token, name: LURKER, hidden: true },
    { type: 'board.editToken', board, item: item?.id ?? 'none', hidden: !item?.hidden },
    { type: 'board.lock', board, locked: chance.happens(0.2) },
    chance.pick(rarely),
  ];
}

/** What someone might do, going by their own copy of the open board. */
export function boardMoves(view: RoomView, actor: Actor, seen: BoardState, chance: Chance) {
  if (!view.board) return [{ type: 'board.open' }];
  const board = view.board.id;
  const { x, y } = anySpot(chance);
  const latest = lastMarkOf(seen.items.values(), actor.seat)?.id ?? 'none';
  return [
    { type: 'board.draw', board, points: [0, 0, x, y] },
    { type: 'board.addCard', board, text: 'Here', x, y },
    { type: 'board.move', board, item: actor.character ?? 'none', x, y },
    { type: 'board.move', board, item: anyPiece(view, seen, chance), x, y },
    { type: 'board.erase', board, items: [chance.pick([latest, anyPiece(view, seen, chance)])] },
    ...(view.gm ? [...runningIt(board, seen, chance), ...preparing(view, chance)] : []),
  ];
}
