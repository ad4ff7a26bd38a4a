export * from './test-room.ts';
