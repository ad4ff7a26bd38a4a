import * as z from 'zod/mini';
import { LEDGER_KINDS } from '../../core/ledger.ts';

const item = { itemKind: z.enum(LEDGER_KINDS), name: z.nullable(z.string()), text: z.string() };

export const ledgerEntries = [
  z.object({ kind: z.literal('ledger.added'), ...item }),
  z.object({ kind: z.literal('ledger.settled'), ...item }),
] as const;
export type LedgerEntry = z.infer<(typeof ledgerEntries)[number]>;
