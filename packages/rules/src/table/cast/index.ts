export type * from './entries.ts';
export type * from './state.ts';
export { claimableCharacters, isGone } from './seating.ts';
export * from '../crossover/tic-stage.ts';
