export type * from './entries.ts';
export type * from './state.ts';
export * from './identify.ts';
export * from './keys.ts';
export type * from './view.ts';
