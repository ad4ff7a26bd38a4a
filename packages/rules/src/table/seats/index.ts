export type * from './entries.ts';
export type * from './state.ts';
export * from './identify.ts';
export { join, whyNotJoin } from './join.ts';
export * from './keys.ts';
export type * from './view.ts';
