import type { SceneSecrets } from './state.ts';

export function newSceneSecrets(): SceneSecrets {
  return { notes: '' };
}
