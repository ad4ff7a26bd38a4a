export * from './core/index.ts';
export * from './dice/index.ts';
export * from './engine/index.ts';
export * from './export/index.ts';
export * from './games/crossover/stage.ts';
export * from './games/pips/index.ts';
export * from './games/tic/index.ts';
export * from './table/index.ts';
