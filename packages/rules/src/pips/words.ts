import type { Words } from '../core/entry.ts';
import type { PipsEntry } from './entries.ts';

export function pipsWords(entry: PipsEntry): Words {
  return { headline: `Round ${entry.round}` };
}
