import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { dieSize } from '../../dice/sizes.ts';
import { call, proposal } from './calls/state.ts';
import {
  CALL_ORDERS,
  choiceStakes,
  defeat,
  NPC_TAGS,
  REPETITION_RULES,
  stakesDice,
} from './inputs.ts';
import { recentRoll } from './rolls/state.ts';
import { expiry } from './sheets/state.ts';

export { sheet, type Sheet } from './sheets/state.ts';

const npc = z.object({
  id,
  name: z.string(),
  portrait: z.nullable(id),
  /** What everyone may know of them. */
  line: z.string(),
  /** Without dice of their own, the scene's are rolled against them, and `stakes` means nothing. */
  ownDice: z.boolean(),
  stakes: dieSize,
  choiceStakes,
  /** The Choices that defeats have Broken, and how far. */
  broken: choiceStakes,
  tags: z.array(z.enum(NPC_TAGS)),
  /** A card outlives its scene. From then on it is how the table last saw them. */
  present: z.boolean(),
});
export type Npc = z.infer<typeof npc>;

export const ticOptions = z.object({
  order: z.enum(CALL_ORDERS),
  repetition: z.enum(REPETITION_RULES),
});
export type TicOptions = z.infer<typeof ticOptions>;

/** One step up, which stands while any of its rolls is a failure. Several share one by its key. */
const escalation = z.object({ key: z.nullable(z.string()), rolls: z.array(id) });
export type Escalation = z.infer<typeof escalation>;

export const ticState = z.object({
  options: ticOptions,
  /** The base of the Stakes where no NPC opposes: the scene's own, or the last picked by hand. */
  sceneDice: stakesDice,
  /** Dice picked by hand against `opponent`, in place of those on their card. */
  pickedForOpponent: z.nullable(stakesDice),
  /**
   * The escalations since the scene began, or since a size was picked by hand, that still stand.
   */
  escalations: z.array(escalation),
  /** The standing Stakes, as `stakesAgainst` derives them. */
  stakes: dieSize,
  choiceStakes,
  /** Whether the GM has picked a size in this scene, or left it to the default. */
  sized: z.boolean(),
  /** The NPC whom the next call is against. */
  opponent: z.nullable(id),
  /** A failure found the Stakes at d12 already, and the GM is prompted. */
  atCeiling: z.boolean(),
  /** The escalation keys lately used up. */
  escalated: z.array(z.string()),
  calls: z.array(call),
  /** In the order that they were declared, and at most one for each character. */
  proposals: z.array(proposal),
  /** Keyed by id. In an array, dropping the oldest would rewrite them all. */
  rolls: z.record(id, recentRoll),
  /** The roll that the table is still looking at. */
  spotlight: z.nullable(id),
  npcs: z.array(npc),
  /** Defeats that hang over characters, each under the id of its ledger item. */
  pendingDefeats: z.array(z.object({ id, character: id, defeat })),
  /** What the last end of a scene or session took away, for the GM to give back. */
  expired: z.array(expiry),
  day: z.int(),
});
export type TicState = z.infer<typeof ticState>;
