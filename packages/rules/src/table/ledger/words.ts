import type { Words } from '../../core/entry.ts';
import type { LedgerEntry } from './entries.ts';

export function ledgerWords(entry: LedgerEntry): Words {
  return { headline: entry.text };
}
