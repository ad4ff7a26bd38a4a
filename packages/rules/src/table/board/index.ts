export * from './boards.ts';
export * from './changes.ts';
export * from './files.ts';
export { whyNotDraw, whyNotErase, whyNotMove } from './guards.ts';
export * from './items.ts';
export * from './layout.ts';
export { MOST_ERASED } from './placing.ts';
export * from './sheet.ts';
export * from './signals.ts';
