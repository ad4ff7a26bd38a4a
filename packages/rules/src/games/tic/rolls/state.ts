import * as z from 'zod/mini';
import { mention } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { dieSize, rolledDie } from '../../../dice/sizes.ts';
import { choice, defeat, NPC_TAGS, stakesDice } from '../inputs.ts';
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

export const STEP_KINDS = [
  'assists',
  'repetition',
  'growth',
  'escalation',
  'healing',
  'rest',
  'setback',
] as const satisfies AutomaticStep['kind'][];
export type StepKind = (typeof STEP_KINDS)[number];

/** What a defeat left behind, with what it takes to remove it. */
const defeatMark = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('tag'),
    tag: z.enum(NPC_TAGS),
    /** The loser was the next opponent until then, with these dice picked against them. */
    faced: z.optional(z.object({ picked: z.nullable(stakesDice) })),
  }),
  z.object({ kind: z.literal('ledger'), item: id }),
  z.object({ kind: z.literal('injuries'), choice, steps: z.int() }),
  z.object({ kind: z.literal('broken'), choice, before: z.nullable(dieSize) }),
]);
export type DefeatMark = z.infer<typeof defeatMark>;

const landedDefeat = z.object({ who: mention, defeat, mark: z.nullable(defeatMark) });
export type LandedDefeat = z.infer<typeof landedDefeat>;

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

/** What a deed was for, and the GM's line on what came of it. Only its entry holds them. */
export const purpose = z.object({ intent: z.optional(z.string()), result: z.optional(z.string()) });
export type ToldRoll = RollReport & z.infer<typeof purpose>;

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
  /** The steps that the GM has set aside, which no change of outcome brings back. */
  waived: z.array(z.enum(STEP_KINDS)),
  /** One for each side at most: an overruled fight can have been settled both ways. */
  defeats: z.array(landedDefeat),
});
export type RecentRoll = z.infer<typeof recentRoll>;
