import type { PrepState, Props } from './state.ts';

export function newProps(): Props {
  return { portraits: [] };
}

export function newPrepState(): PrepState {
  return { scenes: [] };
}
