import * as z from 'zod/mini';
import { TAGS } from '../../core/cast.ts';
import { DIE_SIZES, dieSize } from '../../dice/sizes.ts';
import { CHOICES } from './choices.ts';

// The values that commands take and the state keeps. Unlike the state's own schemas, these go to
// the browser, where guards read them.

export const choice = z.enum(CHOICES);

export const spread = z.record(choice, dieSize).check(
  z.refine((dice) => new Set(Object.values(dice)).size === DIE_SIZES.length, {
    error: 'A character has one each of d4, d6, d8, d10 and d12.',
  }),
);
export type Spread = z.infer<typeof spread>;

/** The Choices that face another die than the rest. */
export const choiceStakes = z.partialRecord(choice, dieSize);
export type ChoiceStakes = z.infer<typeof choiceStakes>;

export const stakesDice = z.object({ stakes: dieSize, choiceStakes });

export const CALL_KINDS = ['one', 'each', 'all'] as const;
export type CallKind = (typeof CALL_KINDS)[number];

export const INJURY_DURATIONS = ['healed', 'scene', 'session'] as const;
export type InjuryDuration = (typeof INJURY_DURATIONS)[number];
export const injuryDuration = z.enum(INJURY_DURATIONS);

export const DEFEAT_KINDS = ['down', 'disarmed', 'driven-off', 'broken', 'dead'] as const;
export type DefeatKind = (typeof DEFEAT_KINDS)[number];

export const defeat = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['down', 'disarmed', 'driven-off', 'dead']) }),
  z.strictObject({ kind: z.literal('broken'), choice, to: dieSize }),
]);
export type Defeat = z.infer<typeof defeat>;

export const NPC_TAGS = [...TAGS, 'disarmed'] as const;
export type NpcTag = (typeof NPC_TAGS)[number];

export const CALL_ORDERS = ['stakes-first', 'choose-first'] as const;
export const REPETITION_RULES = ['consecutive', 'any-reuse'] as const;

export function between(least: number, most: number) {
  return z.int().check(z.minimum(least), z.maximum(most));
}

export const DEFEAT_NAMES: Record<DefeatKind, string> = {
  down: 'Down',
  disarmed: 'Disarmed/Denied',
  'driven-off': 'Driven off',
  broken: 'Broken',
  dead: 'Dead',
};

export const DURATION_NAMES: Record<InjuryDuration, string> = {
  healed: 'until healed',
  scene: 'for the scene',
  session: 'for the session',
};
