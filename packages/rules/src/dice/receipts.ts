import * as z from 'zod/mini';
import { rolledDie } from './sizes.ts';

export const DICE_SCHEME = 'open-stakes/1';
export const SEED_BYTES = 32;
export const NONCE_BYTES = 16;

const hex32 = z.string().check(z.regex(/^[0-9a-f]{64}$/));
const nonce = z.string().check(z.regex(/^[0-9a-f]{32}$/));

/** What the sender of a roll contributes: the commitment it saw, and randomness of its own. */
export const diceProof = z.object({ commitment: hex32, nonce });
export type DiceProof = z.infer<typeof diceProof>;

const chainLink = {
  scheme: z.literal(DICE_SCHEME),
  seat: z.string(),
  n: z.int().check(z.nonnegative()),
};

export const receipt = z.object({
  ...chainLink,
  commitment: hex32,
  seed: hex32,
  nonce,
  dice: z.array(rolledDie),
  next: hex32,
});
export type Receipt = z.infer<typeof receipt>;

/** The public record that a seat's pending seed was lost, as after restoring a backup. */
export const reseedRecord = z.object({ ...chainLink, reseed: z.literal(true), next: hex32 });
export type ReseedRecord = z.infer<typeof reseedRecord>;

export const diceRecord = z.union([receipt, reseedRecord]);
export type DiceRecord = z.infer<typeof diceRecord>;

/** Where a seat's chain stands: the `n` and the commitment that its next record must have. */
export const chainHead = z.object({ n: z.int(), commitment: hex32 });
export type ChainHead = z.infer<typeof chainHead>;
