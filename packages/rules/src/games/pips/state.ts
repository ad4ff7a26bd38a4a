import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { PIP_DIE_SIDES } from './dice.ts';
import {
  ACTION_MARKS,
  BARGAIN_SIDES,
  DANGER_LEVELS,
  LONGEST_TRACK,
  PASSING_RULES,
  PIP_PHASES,
  THREAT_MARKS,
  TURN_KINDS,
  TURN_ORDERS,
} from './terms.ts';

export const dangerLevel = z.literal(DANGER_LEVELS);

const face = z.int().check(z.minimum(1), z.maximum(PIP_DIE_SIDES));
export const pips = z.array(face).check(z.maxLength(2));

/** What a bargain costs. `stepDown` names a die of another game, which the table then lowers. */
export const price = z.object({ text: z.string(), stepDown: z.nullable(z.string()) });
export type BargainPrice = z.infer<typeof price>;

const offer = z.object({ id, by: z.enum(BARGAIN_SIDES), price });
export type BargainOffer = z.infer<typeof offer>;

const hand = z.object({
  character: id,
  roll: z.object({ white: pips, red: face }),
  /** Null until the player has deducted or struck a bargain. */
  pips: z.nullable(pips),
  offer: z.nullable(offer),
  /** The last offer was turned down, and no other has been made since. */
  declined: z.boolean(),
  firstRound: z.int(),
});
export type PipHand = z.infer<typeof hand>;

/** How far the players have come against a danger that takes more than one action. */
export const progress = z.object({
  segments: z.int().check(z.minimum(1), z.maximum(LONGEST_TRACK)),
  filled: z.int().check(z.minimum(0)),
});

export const danger = z.object({
  id,
  name: z.string(),
  defeated: z.boolean(),
  progress: z.optional(progress),
  /** The NPC who is this danger. */
  npc: z.optional(id),
});
export type Danger = z.infer<typeof danger>;

/** The feed entry that tells of its mark. */
const markedIn = z.optional(id);

const threat = z.object({
  /** Also the id of its feed entry. */
  id,
  danger: id,
  target: z.nullable(id),
  text: z.string(),
  mark: z.nullable(z.enum(THREAT_MARKS)),
  markedIn,
});
export type PipThreat = z.infer<typeof threat>;

const turn = z.object({
  /** Also the id of its feed entry. */
  id,
  character: id,
  kind: z.enum(TURN_KINDS),
  text: z.string(),
  /** A threat. It records intent only: the GM judges whether the counter works. */
  counters: z.nullable(id),
  /** The dice that taking the turn back restores. */
  pipsBefore: pips,
  mark: z.nullable(z.enum(ACTION_MARKS)),
  markedIn,
  /** The segments that its mark filled, on the track of the danger that it counters. */
  filled: z.optional(z.int()),
});
export type PipTurn = z.infer<typeof turn>;

const round = z.object({
  id,
  number: z.int(),
  /** The Danger Level when the round began. */
  dangerLevel,
  threats: z.array(threat),
  turns: z.array(turn),
  /** The GM has made a mark, so no turn can be taken back. */
  marked: z.boolean(),
  /** The characters whose turns a roll has made final. */
  rolled: z.array(id),
});
export type PipRound = z.infer<typeof round>;

const scene = z.object({
  id,
  timeframe: z.string(),
  dangerLevel,
  dangers: z.array(danger),
  phase: z.enum(PIP_PHASES),
  /** Everyone started at 0, and was asked once more for a bargain. */
  invitedAgain: z.boolean(),
  hands: z.array(hand),
  /** Characters whose players have left the table for now. */
  sittingOut: z.array(id),
  /** The characters in seat order as the rounds began. It holds when seats change, as in an import. */
  seating: z.optional(z.array(id)),
  round: z.nullable(round),
});
export type PipScene = z.infer<typeof scene>;

export const options = z.object({ order: z.enum(TURN_ORDERS), passing: z.enum(PASSING_RULES) });
export type PipOptions = z.infer<typeof options>;

export const pipsState = z.object({
  options,
  /** The characters as the GM has arranged them. Any others follow in seat order. */
  order: z.array(id),
  /** The dice that bargains in the ledger will lower. */
  stepDowns: z.array(z.object({ bargain: id, die: z.string() })),
  scene: z.nullable(scene),
});
export type PipsState = z.infer<typeof pipsState>;

/** Kept apart from the public state, so that no public view can hold even a count of it. */
export const pipsSecrets = z.object({
  hiddenDangers: z.array(danger),
  limits: z.array(z.object({ danger: id, text: z.string() })),
});
export type PipsSecrets = z.infer<typeof pipsSecrets>;
