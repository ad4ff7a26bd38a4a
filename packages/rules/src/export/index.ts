export * from './portable.ts';
export * from './reading.ts';
export * from './recap.ts';
