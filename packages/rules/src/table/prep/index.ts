export type * from './entries.ts';
export { whenShelfFull } from './library.ts';
export * from './plans.ts';
export { portraitOf } from './portraits.ts';
export * from './starter.ts';
export type * from './state.ts';
