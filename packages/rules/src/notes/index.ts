export { prepOf } from './library.ts';
export type { Card, NotedPrep, Updating } from './prep.ts';
export * from './preview.ts';
export { writeNotes } from './write.ts';
