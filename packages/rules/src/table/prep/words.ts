import type { Words } from '../../core/entry.ts';
import type { PrepEntry } from './entries.ts';

export function prepWords(entry: PrepEntry): Words {
  return { headline: `The GM reveals ${entry.title}` };
}
