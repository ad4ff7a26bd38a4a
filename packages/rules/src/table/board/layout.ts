// What a screen draws of a board.
import { isClaimed } from '../../core/cast.ts';
import { portraitOf } from '../prep/props.ts';
import type { RoomView } from '../view.ts';
import { isMark, type BoardItem, type BoardMark } from './items.ts';
import { onSheet, TOKEN_SIZE, type Spot } from './sheet.ts';

export interface BoardToken extends Spot {
  id: string;
  role: 'character' | 'npc' | 'danger';
  name: string;
  picture: string | null;
  hidden: boolean;
}

const ROW = 7;
/** It leaves room for the name under each token. */
const SPACING = TOKEN_SIZE * 2.4;

/** 0, 1, -1, 2, -2 and so on. */
function outwards(index: number): number {
  return index % 2 === 0 ? -index / 2 : (index + 1) / 2;
}

/** It goes by a character's place in the whole cast, so that nobody shifts when a player arrives. */
function startingSpot(index: number): Spot {
  const [column, row] = [index % ROW, Math.floor(index / ROW)];
  return { x: onSheet(outwards(column) * SPACING), y: onSheet(outwards(row) * SPACING) };
}

/** The GM's tokens in a steady order, and then one for each character who is being played. */
export function tokensOn(view: RoomView, items: Iterable<BoardItem>): BoardToken[] {
  const spots = new Map<string, Spot>();
  const tokens: BoardToken[] = [];
  for (const item of items) {
    if (item.kind === 'character') spots.set(item.id, item);
    if (item.kind === 'token') tokens.push(item);
  }
  tokens.sort((left, right) => (left.id < right.id ? -1 : 1));

  for (const [index, character] of view.game.characters.entries()) {
    if (character.retired || !isClaimed(view, character)) continue;
    const { id, name } = character;
    const { x, y } = spots.get(id) ?? startingSpot(index);
    const picture = portraitOf(view.game.props, id);
    tokens.push({ id, role: 'character', name, picture, hidden: false, x, y });
  }
  return tokens;
}

/** The cards and strokes, oldest first. */
export function marksOn(items: Iterable<BoardItem>): BoardMark[] {
  return [...items].filter(isMark).sort((left, right) => left.n - right.n);
}

/** What a seat's Undo would erase. */
export function lastMarkOf(items: Iterable<BoardItem>, seat: string): BoardMark | undefined {
  return marksOn(items).findLast((mark) => mark.seat === seat);
}
