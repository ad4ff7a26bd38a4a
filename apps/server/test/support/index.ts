export * from './each-store.ts';
export * from './postgres.ts';
export * from './test-server.ts';
export * from './wire.ts';
