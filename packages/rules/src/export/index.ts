export * from './portable.ts';
export * from './reading.ts';
export * from './recap.ts';
export * from './chronicle.ts';
export * from './highlights.ts';
export * from './search.ts';
export * from './wounds.ts';
export { FormerPlayers } from './former-players.ts';
