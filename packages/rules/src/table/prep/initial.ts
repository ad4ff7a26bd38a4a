import type { PrepState, Props } from './state.ts';

export function newProps(): Props {
  return { portraits: [], clocks: [], handouts: [] };
}

export function newPrepState(): PrepState {
  return { scenes: [], handouts: [], revision: 0 };
}
