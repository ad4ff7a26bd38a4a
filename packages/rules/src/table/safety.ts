import * as z from 'zod/mini';
import { notice } from '../core/entry.ts';
import { id } from '../core/fields.ts';
import { byId, must, removeById } from '../core/lists.ts';
import { refuse, whenFull, type Refusal } from '../core/refusal.ts';
import { postNotice, tableCommand } from './scope.ts';
import type { Audience } from './view.ts';

/** A line stays out of the story altogether. A veil may happen, but only off stage. */
export const BOUNDARY_KINDS = ['line', 'veil'] as const;
export type BoundaryKind = (typeof BOUNDARY_KINDS)[number];

export const safety = z.object({
  paused: z.boolean(),
  /** The latest X-card. Resuming names it, and so never overrides one that the GM has not seen. */
  card: z.nullable(id),
  boundaries: z.array(z.object({ id, kind: z.enum(BOUNDARY_KINDS), text: z.string() })),
});
export type Safety = z.infer<typeof safety>;

export function newSafety(): Safety {
  return { paused: false, card: null, boundaries: [] };
}

export type SafetyView = Safety;

/** Lines and veils are the table's own business. Spectators see only that the game is paused. */
export function safetyView(safety: Safety, audience: Audience): SafetyView {
  return audience === 'spectator' ? { paused: safety.paused, card: null, boundaries: [] } : safety;
}

export function whenPaused({ safety }: { safety: SafetyView }): Refusal | null {
  return safety.paused ? refuse('paused', 'The game is paused until the GM resumes it.') : null;
}

export const safetyEntries = [
  notice(
    'talk.paused',
    { again: z.boolean() },
    ({ again }) => `Someone has asked to pause${again ? ' again' : ''}`,
    { safety: true },
  ),
  notice('talk.resumed', {}, (_body, { gm }) => `${gm.subject} resumes the game`, { safety: true }),
  notice(
    'talk.boundary',
    { boundary: z.enum(BOUNDARY_KINDS), added: z.boolean() },
    ({ boundary, added }, { gm }) =>
      `${added ? 'Someone added' : `${gm.subject} removed`} a ${boundary}`,
    { safety: true },
  ),
];

/** The X-card. It has no guard: nobody is ever told that they may not stop the game. */
const pause = tableCommand({
  type: 'safety.pause',
  by: 'seat',
  anonymous: true,
  input: () => ({}),
  apply(room, _input, context) {
    const { safety } = room.table;
    postNotice(room, context, { kind: 'talk.paused', again: safety.paused }, 'everyone');
    safety.paused = true;
    safety.card = context.newId('x');
  },
});

const resume = tableCommand({
  type: 'safety.resume',
  by: 'gm',
  input: () => ({ card: id }),
  guard({ safety }, { card }) {
    if (!safety.paused) return refuse('not-now', 'The game is not paused.');
    return card === safety.card ? null : refuse('stale', 'Someone has just asked to pause again.');
  },
  apply(room, _input, context) {
    room.table.safety.paused = false;
    room.table.safety.card = null;
    postNotice(room, context, { kind: 'talk.resumed' }, 'everyone');
  },
});

const addBoundary = tableCommand({
  type: 'safety.addBoundary',
  by: 'seat',
  anonymous: true,
  input: (fields) => ({ kind: z.enum(BOUNDARY_KINDS), text: fields.text }),
  guard: ({ safety, limits }) =>
    whenFull(safety.boundaries.length, limits.listItems, 'lines and veils'),
  apply(room, { kind, text }, context) {
    room.table.safety.boundaries.push({ id: context.newId('v'), kind, text });
    // The text stays out of the feed, so that taking it off the list takes it off every screen.
    postNotice(room, context, { kind: 'talk.boundary', boundary: kind, added: true });
  },
});

const removeBoundary = tableCommand({
  type: 'safety.removeBoundary',
  by: 'gm',
  input: () => ({ boundary: id }),
  guard: ({ safety }, { boundary }) =>
    byId(safety.boundaries, boundary) ? null : refuse('stale', 'That is no longer on the list.'),
  apply(room, { boundary }, context) {
    const { boundaries } = room.table.safety;
    const { kind } = must(byId(boundaries, boundary));
    removeById(boundaries, boundary);
    postNotice(room, context, { kind: 'talk.boundary', boundary: kind, added: false });
  },
});

export const safetyCommands = [pause, resume, addBoundary, removeBoundary] as const;
