import * as z from 'zod/mini';
import { mention } from '../../core/cast.ts';
import { dieSize, rolledDie } from '../../dice/sizes.ts';
import { callTerms } from './calls/state.ts';
import { CALL_KINDS, choice, defeat, injuryDuration } from './inputs.ts';
import { automaticStep, outcome, rollReport } from './rolls/state.ts';
import { dieStory } from './sheets/state.ts';
import { ticOptions } from './state.ts';

function entry<const Kind extends string, Shape extends z.core.$ZodLooseShape>(
  kind: Kind,
  shape: Shape,
) {
  return z.object({ kind: z.literal(kind), ...shape });
}

const dice = z.array(rolledDie);
const chooser = { who: mention, choice };

const announcement = {
  ...callTerms.shape,
  callKind: z.enum(CALL_KINDS),
  called: z.array(mention),
  opponent: z.nullable(mention),
};

export const ticEntries = [
  entry('tic.asked', announcement),
  entry('tic.stakes', { ...announcement, dice, resized: z.boolean() }),
  entry('tic.amended', announcement),
  entry('tic.resisted', { ...chooser, dice }),
  entry('tic.withdrawn', {}),
  entry('tic.yes', {}),
  entry('tic.stood-down', { who: mention }),
  entry('tic.closed-early', { without: z.array(mention) }),
  entry('tic.chaos-kept', { who: mention, against: rolledDie }),
  entry('tic.chaos-resized', { who: mention, dice }),
  entry('tic.roll-off', { ...chooser, dice, rollers: z.array(mention) }),
  entry('tic.put-first', chooser),
  entry('tic.committed', chooser),
  entry('tic.roll', rollReport.shape),
  entry('tic.overruled', {
    ...chooser,
    die: rolledDie,
    against: rolledDie,
    outcome,
    steps: z.array(automaticStep),
  }),
  entry('tic.reversed', { ...chooser, step: automaticStep }),
  entry('tic.consequence', { who: mention, text: z.string() }),
  entry('tic.defeat', { who: mention, defeat, pending: z.boolean() }),
  entry('tic.injured', {
    ...chooser,
    to: dieSize,
    broken: z.boolean(),
    lasts: injuryDuration,
    cause: z.string(),
  }),
  entry('tic.healed', { ...chooser, to: dieSize }),
  entry('tic.days', { days: z.int(), healed: z.array(z.object({ ...chooser, to: dieSize })) }),
  entry('tic.healing-time', { ...chooser, days: z.int() }),
  entry('tic.rest-lifted', { who: mention }),
  entry('tic.die-set', { ...chooser, story: dieStory, broken: z.boolean() }),
  entry('tic.rearranged', { who: mention, spread: z.record(choice, dieSize) }),
  entry('tic.npc-entered', { name: z.string() }),
  entry('tic.options', ticOptions.shape),
  entry('tic.session-ended', { session: z.int() }),
] as const;
export type TicEntry = z.infer<(typeof ticEntries)[number]>;
export type TicEntryOf<Kind extends TicEntry['kind']> = Extract<TicEntry, { kind: Kind }>;
