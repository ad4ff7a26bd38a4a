import type { Words } from '../../core/entry.ts';
import type { UndoEntry } from './entries.ts';

export function undoWords({ label, voidedRoll }: UndoEntry): Words {
  const details = voidedRoll ? ['The roll is void. Its receipt stays.'] : [];
  return { headline: `The GM undid ${label}`, details };
}
