import * as z from 'zod/mini';
import { id } from './fields.ts';

export const LEDGER_KINDS = [
  'promise',
  'witness',
  'left-behind',
  'threat',
  'bargain',
  'note',
] as const;
export type LedgerKind = (typeof LEDGER_KINDS)[number];

/** Something that still stands, until the GM settles it. Both games add to the one ledger. */
export const ledgerItem = z.object({
  id,
  kind: z.enum(LEDGER_KINDS),
  character: z.nullable(id),
  text: z.string(),
});
export type LedgerItem = z.infer<typeof ledgerItem>;
