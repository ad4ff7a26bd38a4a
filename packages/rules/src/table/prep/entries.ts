import * as z from 'zod/mini';

export const prepEntries = [
  z.object({ kind: z.literal('prep.handout'), title: z.string() }),
] as const;
export type PrepEntry = z.infer<(typeof prepEntries)[number]>;
