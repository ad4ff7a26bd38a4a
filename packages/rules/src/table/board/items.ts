import * as z from 'zod/mini';
import { id, type Fields } from '../../core/fields.ts';
import type { RuleLimits } from '../../core/limits.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { PENS } from '../seats/pens.ts';
import { coordinate, spot } from './sheet.ts';

export const TOKEN_ROLES = ['npc', 'danger'] as const;
/** Far more than play reaches, and far fewer than can be counted on from. */
const MOST_MARKS_MADE = 1e12;

/** A stroke's x and y, in turn. */
export function strokePoints(fields: Fields) {
  const error = 'A stroke needs at least one point, and both an x and a y for each.';
  const isInPairs = ({ length }: number[]) => length > 0 && length % 2 === 0;
  return fields.stroke(coordinate).check(z.refine(isInPairs, { error }));
}

/** Anything that lies on a board. Only a file has to be checked against this. */
export function boardItem(fields: Fields) {
  const mark = {
    /** Who made it. Seats do not travel in files. */
    seat: z._default(z.nullable(id), null),
    pen: z.int().check(z.nonnegative(), z.lt(PENS)),
    /** Later marks have higher numbers, and lie on top. */
    n: z.int().check(z.nonnegative(), z.lt(MOST_MARKS_MADE)),
  };
  return z.discriminatedUnion('kind', [
    /** Where a character has been moved to. Its id is the character's. */
    z.object({ kind: z.literal('character'), id, ...spot }),
    z.object({
      kind: z.literal('token'),
      id,
      ...spot,
      role: z.enum(TOKEN_ROLES),
      name: fields.name,
      picture: z.nullable(id),
      hidden: z.boolean(),
    }),
    z.object({ kind: z.literal('card'), id, ...spot, text: fields.card, ...mark }),
    z.object({ kind: z.literal('stroke'), id, points: strokePoints(fields), ...mark }),
  ]);
}
export type BoardItem = z.output<ReturnType<typeof boardItem>>;
export type BoardItemKind = BoardItem['kind'];
export type BoardMark = Extract<BoardItem, { kind: 'card' | 'stroke' }>;

export const MARK_KINDS: BoardItemKind[] = ['card', 'stroke'];

export function isMark(item: BoardItem): item is BoardMark {
  return MARK_KINDS.includes(item.kind);
}

export function isHidden(item: BoardItem): boolean {
  return item.kind === 'token' && item.hidden;
}

const ITEM_LIMITS = {
  character: 'characters',
  token: 'boardTokens',
  card: 'boardCards',
  stroke: 'boardStrokes',
} as const;

/** Refuses one more of a kind on a board that already holds `count`. */
export function whenBoardFull(
  kind: BoardItemKind,
  count: number,
  limits: RuleLimits,
): Refusal | null {
  const limit = limits[ITEM_LIMITS[kind]];
  if (count < limit) return null;
  const most = limit.toLocaleString('en');
  return refuse('limit', `A board holds at most ${most} ${kind}s. Erase some first.`);
}
