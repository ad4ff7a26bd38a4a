export * from './core/index.ts';
export * from './dice/index.ts';
export * from './pips/index.ts';
export * from './table/index.ts';
export * from './tic/index.ts';
