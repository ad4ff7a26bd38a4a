import * as z from 'zod/mini';
import { rulingBy } from '../../../core/actor.ts';
import { mention } from '../../../core/cast.ts';
import { mechanics, type BodyOf } from '../../../core/entry.ts';
import { dangerLevel, options, pips } from '../state.ts';
import { actions, level, names, who } from './parts.ts';
import { openingEntries } from './opening.ts';
import { judgementEntries, roundEntries } from './rounds.ts';

const rulingEntries = [
  mechanics(
    'pips.pips-set',
    { who, from: z.int(), pips },
    ({ who, from, pips }, { gm }) =>
      `${rulingBy(gm)}: ${who.name} has ${actions(pips)}, not ${from}`,
  ),
  mechanics(
    'pips.level-set',
    { dangerLevel, fromNextRound: z.boolean() },
    (entry) =>
      `${entry.fromNextRound ? 'From the next round' : 'Now'}: ${level(entry.dangerLevel)}`,
  ),
  mechanics('pips.timeframe-set', { timeframe: z.string() }, ({ timeframe }) =>
    timeframe ? `Timeframe: ${timeframe}` : 'The timeframe is open',
  ),
  mechanics(
    'pips.order-set',
    { order: z.array(mention) },
    ({ order }) => `The turn order is now ${names(order)}`,
  ),
  mechanics('pips.options-set', { options }, ({ options }) => {
    const order = options.order === 'any' ? 'any order' : 'seat order';
    const passing = options.passing === 'free' ? 'is free' : 'burns a pip';
    return `Players act in ${order}, and passing ${passing}`;
  }),
];

/** Wherever an entry has `pips`, they are the dice that its character has left. */
export const pipsEntries = [
  ...openingEntries,
  ...roundEntries,
  ...judgementEntries,
  ...rulingEntries,
];
export type PipsEntry = BodyOf<typeof pipsEntries>;
