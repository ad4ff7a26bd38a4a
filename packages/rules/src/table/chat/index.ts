export * from '../../dice/notation/index.ts';
export * from './boundaries.ts';
export { paragraphsOf } from './emphasis.ts';
export type * from './entries.ts';
export * from './table-talk.ts';
export type * from './view.ts';
