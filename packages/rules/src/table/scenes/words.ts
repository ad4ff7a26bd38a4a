import type { Words } from '../../core/entry.ts';
import type { SceneEntry } from './entries.ts';

export function sceneWords(entry: SceneEntry): Words {
  return { headline: entry.title };
}
