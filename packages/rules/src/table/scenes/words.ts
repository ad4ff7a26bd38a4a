import type { Words } from '../../core/entry.ts';
import type { SceneEntry } from './entries.ts';

export function sceneWords(entry: SceneEntry): Words {
  const { title } = entry;
  if (entry.kind === 'scene.ended') {
    return { headline: title ? `The scene ends: ${title}` : 'The scene ends' };
  }
  const details = entry.readAloud ? [entry.readAloud] : [];
  if (entry.kind === 'scene.changed') {
    return { headline: title ? `The scene shifts: ${title}` : 'The scene shifts', details };
  }
  return { headline: title || 'A new scene begins', details };
}
