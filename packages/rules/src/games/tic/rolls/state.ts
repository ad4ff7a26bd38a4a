import * as z from 'zod/mini';
import { mention } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { dieSize, rolledDie } from '../../../dice/sizes.ts';
import { choice, defeat } from '../inputs.ts';
import { OUTCOMES } from '../outcome.ts';
import { dieStory, injury, recovery } from '../sheets/state.ts';

export const outcome = z.enum(OUTCOMES);

/** Something that a roll did by itself, with what it takes to reverse it. */
export const automaticStep = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('assists') }),
  z.object({ kind: z.literal('repetition'), next: dieSize }),
  z.object({ kind: z.literal('growth'), to: dieSize }),
  z.object({ kind: z.literal('escalation'), from: dieSize, to: dieSize, raised: z.array(choice) }),
  z.object({ kind: z.literal('healing'), choice, to: dieSize, injury, before: recovery }),
  z.object({ kind: z.literal('rest'), days: z.int() }),
  z.object({ kind: z.literal('setback'), from: dieSize, to: dieSize, barred: z.boolean() }),
]);
export type AutomaticStep = z.infer<typeof automaticStep>;

export const rollReport = z.object({
  /** The first to declare. */
  who: mention,
  helpers: z.array(mention),
  /** Whose die was rolled. They take the growth and the consequences. */
  owner: mention,
  choice,
  committed: z.boolean(),
  story: dieStory,
  dice: z.tuple([rolledDie]),
  against: rolledDie,
  outcome,
  steps: z.array(automaticStep),
  defeat: z.nullable(defeat),
  opponent: z.nullable(mention),
  heals: z.nullable(choice),
  /** The special fumble that the call announced. */
  fumble: z.string(),
});
export type RollReport = z.infer<typeof rollReport>;

/** A recent roll, as it stands after any rulings. Its id is that of its feed entry. */
export const recentRoll = z.extend(rollReport, {
  id,
  number: z.int(),
  overruled: z.boolean(),
  lethal: z.boolean(),
  mayGrow: z.boolean(),
  escalationKey: z.nullable(z.string()),
  /** The suggestions that the GM has taken. */
  taken: z.array(z.string()),
});
export type RecentRoll = z.infer<typeof recentRoll>;
