export type * from './entries.ts';
export type * from './view.ts';
