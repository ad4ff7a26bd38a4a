export * from './audit.ts';
export * from './check.ts';
export * from './notation/index.ts';
export * from './receipts.ts';
export * from './roller.ts';
export * from './sizes.ts';
