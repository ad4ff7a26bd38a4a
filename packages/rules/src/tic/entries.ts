import * as z from 'zod/mini';
import { rolledDie } from '../dice/sizes.ts';

export const ticEntries = [
  z.object({ kind: z.literal('tic.stakes'), dice: z.array(rolledDie) }),
] as const;
export type TicEntry = z.infer<(typeof ticEntries)[number]>;
