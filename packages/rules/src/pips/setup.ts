import type { PipsSecrets, PipsState } from './state.ts';

export function newPipsState(): PipsState {
  return { scene: null };
}

export function newPipsSecrets(): PipsSecrets {
  return { hiddenDangers: [] };
}
