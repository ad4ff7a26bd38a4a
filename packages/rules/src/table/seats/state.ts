import * as z from 'zod/mini';
import { ROLES } from '../../core/actor.ts';
import { id } from '../../core/fields.ts';
import { chainHead } from '../../dice/receipts.ts';

export const seat = z.object({
  id,
  name: z.string(),
  role: z.enum(ROLES),
  character: z.nullable(id),
  keyHash: z.string(),
  dice: chainHead,
});
export type Seat = z.infer<typeof seat>;

/** The keys of the player and spectator links. They are kept whole, for the GM to share. */
export const links = z.object({ player: z.string(), spectator: z.string() });
export type Links = z.infer<typeof links>;

export const access = z.object({
  /** No new seats. */
  locked: z.boolean(),
  spectatorsAllowed: z.boolean(),
  spectatorsSeeTableTalk: z.boolean(),
});
export type Access = z.infer<typeof access>;
