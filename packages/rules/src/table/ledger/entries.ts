import * as z from 'zod/mini';

export const ledgerEntries = [
  z.object({ kind: z.literal('ledger.added'), text: z.string() }),
] as const;
export type LedgerEntry = z.infer<(typeof ledgerEntries)[number]>;
