import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { refuse, whenFull } from '../../core/refusal.ts';
import { gameCommand } from '../scope.ts';
import { FEWEST_SEGMENTS, MOST_SEGMENTS } from './segments.ts';

const GONE = refuse('stale', 'That clock is no longer on the table.');

const start = gameCommand({
  type: 'clock.start',
  by: 'gm',
  input: (fields) => ({
    name: fields.name,
    segments: z.int().check(z.gte(FEWEST_SEGMENTS), z.lte(MOST_SEGMENTS)),
  }),
  guard: ({ game, limits }) => whenFull(game.props.clocks.length, limits.listItems, 'clocks'),
  apply({ game }, { name, segments }, context) {
    const clock = { id: context.newId('k'), name, segments, filled: 0 };
    game.props.clocks.push(clock);
    context.post({ kind: 'prep.clock', change: 'started', ...clock });
    context.created(clock.id);
    return `starting the clock ${name}`;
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
    return `the change to the clock ${clock.name}`;
  },
});

const remove = gameCommand({
  type: 'clock.remove',
  by: 'gm',
  input: () => ({ clock: id }),
  guard: ({ game }, { clock }) => (byId(game.props.clocks, clock) ? null : GONE),
  apply({ game }, input, context) {
    const clock = { ...must(byId(game.props.clocks, input.clock)) };
    removeById(game.props.clocks, clock.id);
    context.post({ kind: 'prep.clock', change: 'removed', ...clock });
    return `putting away the clock ${clock.name}`;
  },
});

export const clockCommands = [start, set, remove] as const;
