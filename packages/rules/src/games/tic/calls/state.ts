import * as z from 'zod/mini';
import { mention } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { dieSize, rolledDie } from '../../../dice/sizes.ts';
import { CALL_KINDS, choice, choiceStakes, defeat } from '../inputs.ts';

/** A Choice that is declared with no call open. */
export const proposal = z.object({
  /** A new one whenever its player changes it, so that an answer to the old is refused. */
  id,
  character: id,
  choice,
  intent: z.string(),
  /** The roll that was on the stage when it was declared, and that makes way for it. */
  follows: z.optional(id),
});
export type Proposal = z.infer<typeof proposal>;

const member = z.object({
  character: id,
  byGm: z.boolean(),
  gmName: z.optional(z.string()),
  /** What they are trying to do. */
  intent: z.optional(z.string()),
  /** Where each rolls, the Choice that a helper has put aside. Their words wait with it. */
  ownChoice: z.optional(choice),
});
export type Member = z.infer<typeof member>;

/** A Choice that is declared and not yet rolled. */
const attempt = z.object({
  /** The first to declare, who names the defeat and presses Roll. */
  lead: member,
  helpers: z.array(member),
  choice,
  defeat: z.nullable(defeat),
  /** The Choice that a healing roll is for. */
  heals: z.nullable(choice),
  committed: z.boolean(),
  locked: z.boolean(),
  /** The Stakes that the GM kept or rolled for this attempt at Chaos. */
  chaos: z.nullable(rolledDie),
  /** Put first in a clash, by a roll-off or by the GM. */
  goesFirst: z.boolean(),
  /** It was a roll-off, which puts it ahead of equal dice only. */
  wonRollOff: z.optional(z.literal(true)),
});
export type Attempt = z.infer<typeof attempt>;

/** What the GM announces with a call. */
const callTerms = z.object({
  stakes: dieSize,
  choiceStakes,
  closed: z.array(choice),
  reason: z.string(),
  fumble: z.string(),
  lethal: z.boolean(),
  chaosStands: z.boolean(),
  healing: z.boolean(),
});

/** A call as the feed tells it. */
export const announcement = z.extend(callTerms, {
  callKind: z.enum(CALL_KINDS),
  called: z.array(mention),
  opponent: z.nullable(mention),
});
export type Announcement = z.infer<typeof announcement>;

export const call = z.extend(callTerms, {
  /** A new one whenever the Stakes change, so that a tap on the old ones is refused. */
  id,
  kind: z.enum(CALL_KINDS),
  /** Those called who have yet to roll. Empty when one attempt is open to anyone. */
  characters: z.array(id),
  /** Those who stood down. Nobody waits for them, and they may still come back. */
  excused: z.array(id),
  /** An NPC, or a character who picks a Choice to resist with. */
  opponent: z.nullable(id),
  /** One die for each distinct size, smallest first. Empty until the Stakes are rolled. */
  results: z.array(rolledDie),
  /** The feed entry that shows `results`. */
  entry: z.nullable(id),
  /** The feed entry that stands for it while `entry` is null: before its Stakes, or after a roll. */
  listedIn: z.optional(id),
  attempts: z.array(attempt),
  rollsMade: z.int(),
  /** Rolls that share this key escalate at most once between them. */
  escalationKey: z.nullable(z.string()),
});
export type Call = z.infer<typeof call>;
