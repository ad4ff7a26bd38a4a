export * from './debt-candidates.ts';
export * from './random.ts';
export * from './random-play.ts';
export * from './test-room.ts';
export * from '../games/pips/testing/candidates.ts';
export * from '../games/tic/testing/all-candidates.ts';
export { ticCandidates } from '../games/tic/testing/candidates.ts';
export * from './importing.ts';
export * from './gm-notes.ts';
