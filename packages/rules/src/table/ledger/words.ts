import type { Words } from '../../core/entry.ts';
import type { LedgerKind } from '../../core/ledger.ts';
import type { LedgerEntry } from './entries.ts';

export const LEDGER_KIND_NAMES: Record<LedgerKind, string> = {
  promise: 'Promise',
  witness: 'Witness',
  'left-behind': 'Left behind',
  threat: 'Threat',
  bargain: 'Bargain',
  note: 'Note',
};

export function ledgerWords({ kind, itemKind, name, text }: LedgerEntry): Words {
  const what = `${LEDGER_KIND_NAMES[itemKind]}${name === null ? '' : ` (${name})`}: ${text}`;
  return { headline: kind === 'ledger.added' ? what : `Settled. ${what}` };
}
