export type * from './entries.ts';
export { LEDGER_KIND_NAMES } from './words.ts';
