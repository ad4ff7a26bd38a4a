export type * from './entries.ts';
export * from './plans.ts';
export { portraitOf } from './portraits.ts';
export type * from './state.ts';
export * from './stock.ts';
