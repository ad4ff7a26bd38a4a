import * as z from 'zod/mini';
import { fact } from '../../../core/facts.ts';
import { id } from '../../../core/fields.ts';
import { dieSize } from '../../../dice/sizes.ts';
import { choice, injuryDuration } from '../inputs.ts';

const count = z.int().check(z.nonnegative());

/** One step down. A step below d4 is the Broken mark. */
export const injury = z.object({
  lasts: injuryDuration,
  cause: z.string(),
  fact: z.optional(fact),
});
export type Injury = z.infer<typeof injury>;

/** Where a Choice stands on the 1-2-3 ladder of healing. */
export const recovery = z.object({
  stepsHealed: count,
  daysRested: count,
  /** The GM's own figure for the next step. */
  daysNeeded: z.nullable(count),
});

const choiceDie = z.object({
  base: dieSize,
  growth: count,
  injuries: z.array(injury),
  /** The steps that its next roll loses to repetition. */
  repeats: count,
  recovery,
});
export type ChoiceDie = z.infer<typeof choiceDie>;

export const sheet = z.object({
  dice: z.record(choice, choiceDie),
  /** After a first roll, only the GM can swap the dice. */
  hasRolled: z.boolean(),
  commitmentSpent: z.boolean(),
  /** Healing rolls have Stakes and repeats of their own, apart from any scene's. */
  healing: z.object({
    /** `base`, plus a step for each of `setbacks`. */
    stakes: dieSize,
    base: dieSize,
    /** The failed rolls since the last day's rest, or since `base` was picked. */
    setbacks: z.array(id),
    /** The die that was last rolled for, which a forced rest is for too. */
    choice: z.nullable(choice),
    repeats: count,
    forcedRest: count,
    barred: z.boolean(),
  }),
});
export type Sheet = z.infer<typeof sheet>;

/** How a die came to its size, one cause after another. */
export const dieStory = z.array(
  z.object({ cause: z.enum(['base', 'grown', 'injured', 'repeated']), size: dieSize }),
);
export type DieStory = z.infer<typeof dieStory>;

/** What one Choice loses when a scene or a session ends. */
export const expiry = z.object({ character: id, choice, growth: count, injuries: z.array(injury) });
export type Expiry = z.infer<typeof expiry>;
