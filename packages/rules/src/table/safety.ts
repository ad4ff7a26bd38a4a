import * as z from 'zod/mini';
import { id } from '../core/fields.ts';
import { byId, must, removeById } from '../core/lists.ts';
import { refuse, whenFull } from '../core/refusal.ts';
import { tableCommand } from './scope.ts';
import { postNotice } from './seats/notice.ts';
import { BOUNDARY_KINDS } from './chat/boundaries.ts';

/** The X-card. It has no guard: nobody is ever told that they may not stop the game. */
export const pause = tableCommand({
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

export const resume = tableCommand({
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

export const addBoundary = tableCommand({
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

export const removeBoundary = tableCommand({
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
