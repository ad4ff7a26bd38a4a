export type * from './entries.ts';
export type * from './state.ts';
