export * from './random.ts';
export * from './random-play.ts';
export * from './test-room.ts';
export * from '../pips/testing/candidates.ts';
export * from '../tic/testing/candidates.ts';
