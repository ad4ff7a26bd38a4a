export type * from './entries.ts';
export type * from './state.ts';
export { claimableCharacters, isGone } from './seating.ts';
export * from '../../games/crossover/tic-stage.ts';
