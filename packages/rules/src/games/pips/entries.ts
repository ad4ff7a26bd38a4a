import * as z from 'zod/mini';
import { mention } from '../../core/cast.ts';
import { rolledDie } from '../../dice/sizes.ts';
import { dangerLevel, options, pips, price } from './state.ts';
import { ACTION_MARKS, BARGAIN_FATES, BARGAIN_SIDES, THREAT_MARKS } from './terms.ts';

function entry<const Kind extends string, Shape extends z.core.$ZodLooseShape>(
  kind: Kind,
  shape: Shape,
) {
  return z.object({ kind: z.literal(kind), ...shape });
}

const who = mention;
const side = z.enum(BARGAIN_SIDES);
const threat = z.object({ danger: z.string(), target: z.nullable(mention) });
export type ThreatMention = z.infer<typeof threat>;

/** Wherever an entry has `pips`, they are the dice that its character has left. */
export const pipsEntries = [
  entry('pips.opened', { dangerLevel, timeframe: z.string(), dangers: z.array(z.string()) }),
  entry('pips.roll-called', {}),
  entry('pips.rolled', { who, dice: z.array(rolledDie) }),
  entry('pips.deducted', { who, pips }),
  entry('pips.offered', { who, by: side, counter: z.boolean(), price, actions: z.int() }),
  entry('pips.declined', { who, by: side, withdrawn: z.boolean() }),
  entry('pips.bargained', { who, price, pips }),
  entry('pips.invited-again', {}),
  entry('pips.settled', { who: z.nullable(who), text: z.string(), fate: z.enum(BARGAIN_FATES) }),

  entry('pips.round', { round: z.int(), dangerLevel, without: z.array(mention) }),
  entry('pips.threatened', { threat, text: z.string(), revealed: z.boolean() }),
  entry('pips.players-act', {}),
  entry('pips.acted', { who, text: z.string(), counters: z.nullable(threat), pips }),
  entry('pips.assisted', { who, pips }),
  entry('pips.passed', { who, burnt: z.boolean(), pips }),
  entry('pips.skipped', { who, pips }),
  entry('pips.sat-out', { who, out: z.boolean() }),
  entry('pips.taken-back', { who, pips }),

  entry('pips.judgement', { round: z.int(), unanswered: z.array(threat), last: z.boolean() }),
  entry('pips.action-marked', { who, mark: z.nullable(z.enum(ACTION_MARKS)) }),
  entry('pips.threat-marked', { threat, mark: z.nullable(z.enum(THREAT_MARKS)) }),
  entry('pips.coin', { dice: z.array(rolledDie) }),
  entry('pips.danger', { name: z.string(), change: z.enum(['appears', 'defeated', 'returns']) }),

  entry('pips.pips-set', { who, from: z.int(), pips }),
  entry('pips.level-set', { dangerLevel, fromNextRound: z.boolean() }),
  entry('pips.timeframe-set', { timeframe: z.string() }),
  entry('pips.order-set', { order: z.array(mention) }),
  entry('pips.options-set', { options }),
] as const;
export type PipsEntry = z.infer<(typeof pipsEntries)[number]>;
