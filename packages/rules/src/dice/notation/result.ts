import * as z from 'zod/mini';
import { rolledDie } from '../sizes.ts';

const sign = z.literal([1, -1]);

const rolledPool = z.object({
  sign,
  /** How many of the roll's dice are this pool's, explosions included. */
  size: z.int(),
  fate: z.boolean(),
  explodes: z.boolean(),
  /** The places, within the pool, of the dice that do not count. */
  dropped: z.array(z.int()),
});
export type RolledPool = z.infer<typeof rolledPool>;

export const formulaResult = z.object({
  /** As it was understood. */
  formula: z.string(),
  parts: z.array(z.union([rolledPool, z.object({ sign, number: z.int() })])),
  /** Every die, left to right. An explosion comes straight after the die that caused it. */
  dice: z.array(rolledDie),
  total: z.int(),
  /** The limit on dice stopped an explosion. */
  capped: z.boolean(),
});
export type FormulaResult = z.infer<typeof formulaResult>;
