import * as z from 'zod/mini';
import { story } from '../../core/entry.ts';
import { id, wholeNumber } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { refuse, whenFull } from '../../core/refusal.ts';
import { tableFacts } from '../facts.ts';
import { gameCommand } from '../scope.ts';

const FEWEST_SEGMENTS = 2;
const MOST_SEGMENTS = 12;

export const clockFace = z.object({
  name: z.string(),
  segments: z.int().check(z.gte(FEWEST_SEGMENTS), z.lte(MOST_SEGMENTS)),
  filled: z.int().check(z.gte(0), z.lte(MOST_SEGMENTS)),
});
export type ClockFace = z.infer<typeof clockFace>;

export const clock = z.extend(clockFace, { id });
export type Clock = z.infer<typeof clock>;

const CLOCK_CHANGES = ['started', 'advanced', 'turned-back', 'removed'] as const;

export const clockEntry = story(
  'prep.clock',
  { ...clockFace.shape, change: z.enum(CLOCK_CHANGES) },
  ({ name, filled, segments, change }) => {
    const reading = `${name}, ${filled} of ${segments}`;
    switch (change) {
      case 'started':
        return `A clock starts: ${reading}`;
      case 'advanced':
        return filled === segments ? `The clock is full: ${name}` : `The clock ticks: ${reading}`;
      case 'turned-back':
        return `The clock turns back: ${reading}`;
      case 'removed':
        return `The clock is put away: ${name}`;
    }
  },
);

const GONE = refuse('stale', 'That clock is no longer on the table.');

const start = gameCommand({
  type: 'clock.start',
  by: 'gm',
  input: (fields) => ({
    name: fields.name,
    segments: wholeNumber(
      FEWEST_SEGMENTS,
      MOST_SEGMENTS,
      `A clock has ${FEWEST_SEGMENTS} to ${MOST_SEGMENTS} whole segments.`,
    ),
  }),
  guard: ({ game, limits }) => whenFull(game.props.clocks.length, limits.listItems, 'clocks'),
  apply({ game }, { name, segments }, context) {
    const clock = { id: context.newId('k'), name, segments, filled: 0 };
    game.props.clocks.push(clock);
    context.post({ kind: 'prep.clock', change: 'started', ...clock });
    context.created(clock.id);
    return tableFacts.of('clock-start', { name });
  },
});

/** It names the reading rather than a step, so that two GMs who tick at once tick once. */
const set = gameCommand({
  type: 'clock.set',
  by: 'gm',
  input: () => ({ clock: id, filled: z.int() }),
  guard({ game }, { clock: clockId, filled }) {
    const clock = byId(game.props.clocks, clockId);
    if (!clock) return GONE;
    if (filled < 0) return refuse('invalid', 'A clock cannot be less than empty.');
    if (filled > clock.segments) return refuse('invalid', 'A clock cannot be more than full.');
    return filled === clock.filled ? refuse('stale', 'The clock already stands there.') : null;
  },
  apply({ game }, input, context) {
    const clock = must(byId(game.props.clocks, input.clock));
    const change = input.filled > clock.filled ? 'advanced' : 'turned-back';
    clock.filled = input.filled;
    context.post({ kind: 'prep.clock', change, ...clock });
    return tableFacts.of('clock-change', { name: clock.name });
  },
});

const remove = gameCommand({
  type: 'clock.remove',
  by: 'gm',
  whilePaused: true,
  input: () => ({ clock: id }),
  guard: ({ game }, { clock }) => (byId(game.props.clocks, clock) ? null : GONE),
  apply({ game }, input, context) {
    const clock = { ...must(byId(game.props.clocks, input.clock)) };
    removeById(game.props.clocks, clock.id);
    context.post({ kind: 'prep.clock', change: 'removed', ...clock });
    return tableFacts.of('clock-removal', { name: clock.name });
  },
});

export const clockCommands = [start, set, remove] as const;
