import * as z from 'zod/mini';
import { story } from '../../core/entry.ts';
import { id, wholeNumber } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { refuse, whenFull } from '../../core/refusal.ts';
import { tableFacts } from '../facts.ts';
import { gameCommand, type TableContext } from '../scope.ts';
import type { Game } from '../state.ts';
import type { RoomView } from '../view.ts';

const FEWEST_SEGMENTS = 2;
const MOST_SEGMENTS = 12;

const clockFace = z.object({
  name: z.string(),
  segments: z.int().check(z.gte(FEWEST_SEGMENTS), z.lte(MOST_SEGMENTS)),
  filled: z.int().check(z.gte(0), z.lte(MOST_SEGMENTS)),
});
export type ClockFace = z.infer<typeof clockFace>;

export const clock = z.extend(clockFace, { id });
export type Clock = z.infer<typeof clock>;

const CLOCK_CHANGES = ['started', 'advanced', 'turned-back', 'removed'] as const;

const changedEntry = story(
  'prep.clock',
  { ...clockFace.shape, change: z.enum(CLOCK_CHANGES), secret: z.optional(z.literal(true)) },
  ({ name, filled, segments, change, secret }) => {
    const clock = secret ? 'secret clock' : 'clock';
    const reading = `${name}, ${filled} of ${segments}`;
    switch (change) {
      case 'started':
        return `A ${clock} starts: ${reading}`;
      case 'advanced':
        return filled === segments
          ? `The ${clock} is full: ${name}`
          : `The ${clock} ticks: ${reading}`;
      case 'turned-back':
        return `The ${clock} turns back: ${reading}`;
      case 'removed':
        return `The ${clock} is put away: ${name}`;
    }
  },
);

const revealedEntry = story(
  'clock.revealed',
  clockFace.shape,
  ({ name, filled, segments }) => `A clock is revealed: ${name}, ${filled} of ${segments}`,
  { undoneAs: () => ({ kind: 'undo.withdrawn', what: 'clock' }) },
);

export const clockEntries = [changedEntry, revealedEntry] as const;

const GONE = refuse('stale', 'That clock is no longer on the table.');

/** The clocks that a view's audience knows of, with the secret ones last. */
export function knownClocks({ game, gm }: RoomView): Clock[] {
  return [...game.props.clocks, ...(gm?.secrets.clocks ?? [])];
}

export function isSecretClock({ gm }: RoomView, clock: string): boolean {
  return gm?.secrets.clocks.some(({ id }) => id === clock) ?? false;
}

function listHolding({ props, secrets }: Game, clock: string): Clock[] {
  return byId(secrets.clocks, clock) ? secrets.clocks : props.clocks;
}

/** Tells of a change to those who know of the clock. */
function postChange(
  { secrets }: Game,
  clock: Clock,
  change: (typeof CLOCK_CHANGES)[number],
  context: Pick<TableContext, 'post'>,
): void {
  const body = { kind: 'prep.clock', change, ...clock } as const;
  if (byId(secrets.clocks, clock.id)) context.post({ ...body, secret: true }, { audience: 'gms' });
  else context.post(body);
}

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
    secret: z.optional(z.boolean()),
  }),
  guard: (view) => whenFull(knownClocks(view).length, view.limits.listItems, 'clocks'),
  apply({ game }, { name, segments, secret }, context) {
    const clock = { id: context.newId('k'), name, segments, filled: 0 };
    (secret ? game.secrets : game.props).clocks.push(clock);
    postChange(game, clock, 'started', context);
    context.created(clock.id);
    return tableFacts.of('clock-start', { name });
  },
});

/** It sets the count rather than adding one, so that two GMs who press at once tick once. */
const set = gameCommand({
  type: 'clock.set',
  by: 'gm',
  input: () => ({ clock: id, filled: z.int() }),
  guard(view, { clock: clockId, filled }) {
    const clock = byId(knownClocks(view), clockId);
    if (!clock) return GONE;
    if (filled < 0) return refuse('invalid', 'A clock cannot be less than empty.');
    if (filled > clock.segments) return refuse('invalid', 'A clock cannot be more than full.');
    return filled === clock.filled ? refuse('stale', 'The clock already stands there.') : null;
  },
  apply({ game }, input, context) {
    const clock = must(byId(listHolding(game, input.clock), input.clock));
    const change = input.filled > clock.filled ? 'advanced' : 'turned-back';
    clock.filled = input.filled;
    postChange(game, clock, change, context);
    return tableFacts.of('clock-change', { name: clock.name });
  },
});

const remove = gameCommand({
  type: 'clock.remove',
  by: 'gm',
  whilePaused: true,
  input: () => ({ clock: id }),
  guard: (view, { clock }) => (byId(knownClocks(view), clock) ? null : GONE),
  apply({ game }, input, context) {
    const clocks = listHolding(game, input.clock);
    const clock = { ...must(byId(clocks, input.clock)) };
    postChange(game, clock, 'removed', context);
    removeById(clocks, clock.id);
    return tableFacts.of('clock-removal', { name: clock.name });
  },
});

const reveal = gameCommand({
  type: 'clock.reveal',
  by: 'gm',
  input: () => ({ clock: id }),
  guard(view, { clock }) {
    if (!byId(knownClocks(view), clock)) return GONE;
    return isSecretClock(view, clock) ? null : refuse('stale', 'Everyone already sees that clock.');
  },
  apply({ game }, input, context) {
    const clock = { ...must(byId(game.secrets.clocks, input.clock)) };
    removeById(game.secrets.clocks, clock.id);
    game.props.clocks.push(clock);
    context.post({ kind: 'clock.revealed', ...clock });
    return tableFacts.of('clock-reveal');
  },
});

export const clockCommands = [start, set, remove, reveal] as const;
