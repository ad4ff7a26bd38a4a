import type { Words } from '../../core/entry.ts';
import type { CastEntry } from './entries.ts';

export function castWords(entry: CastEntry): Words {
  return { headline: `${entry.name} enters the story` };
}
