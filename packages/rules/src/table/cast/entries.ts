import * as z from 'zod/mini';

export const castEntries = [
  z.object({ kind: z.literal('cast.created'), name: z.string() }),
] as const;
export type CastEntry = z.infer<(typeof castEntries)[number]>;
