export type * from './entries.ts';
export * from './games.ts';
export * from './plan.ts';
export * from './samples.ts';
export type * from './state.ts';
