export type * from './entries.ts';
export * from './excess.ts';
export { whenShelfFull } from './library.ts';
export * from './plans.ts';
export * from './portable.ts';
export { portraitOf } from './portraits.ts';
export * from './recap.ts';
export type * from './state.ts';
export * from './stock.ts';
