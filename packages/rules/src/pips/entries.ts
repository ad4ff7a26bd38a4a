import * as z from 'zod/mini';

export const pipsEntries = [z.object({ kind: z.literal('pips.round'), round: z.int() })] as const;
export type PipsEntry = z.infer<(typeof pipsEntries)[number]>;
