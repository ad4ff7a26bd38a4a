import * as z from 'zod/mini';
import { fact } from './facts.ts';
import { id } from './fields.ts';
import type { RuleLimits } from './limits.ts';
import { whenFull, type Refusal } from './refusal.ts';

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
  fact: z.optional(fact),
});
export type LedgerItem = z.infer<typeof ledgerItem>;

export function whenLedgerFull(view: {
  game: { ledger: LedgerItem[] };
  limits: RuleLimits;
}): Refusal | null {
  return whenFull(view.game.ledger.length, view.limits.ledgerItems, 'open ledger items');
}

/** Gives the new item's id. */
export function addToLedger(
  game: { ledger: LedgerItem[] },
  item: Omit<LedgerItem, 'id'>,
  context: { newId: (prefix: string) => string },
): string {
  const id = context.newId('l');
  game.ledger.push({ id, ...item });
  return id;
}
