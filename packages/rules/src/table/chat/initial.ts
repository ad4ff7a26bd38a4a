import type { Safety } from './state.ts';

export function newSafety(): Safety {
  return { paused: false, card: null, boundaries: [] };
}
