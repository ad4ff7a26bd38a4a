export * from './excess.ts';
export * from './portable.ts';
export * from './recap.ts';
