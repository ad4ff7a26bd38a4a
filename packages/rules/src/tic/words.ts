import type { Words } from '../core/entry.ts';
import type { TicEntry } from './entries.ts';

export function ticWords(entry: TicEntry): Words {
  return { headline: `The Stakes show ${entry.dice.map((die) => die.face).join(', ')}` };
}
