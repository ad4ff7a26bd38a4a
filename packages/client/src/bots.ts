// `open-stakes/client`: the client, with what a bot needs of the rules. All of it is public for good.
export * from './index.ts';
export type { Answer, CreatedRoom, ErrorCode, Problem, RoomSummary } from '@open-stakes/protocol';
export { actorOf, whyNot } from '@open-stakes/rules';
export type { Command, CommandOfType, FeedEntry, RoomView, Words } from '@open-stakes/rules';
export { wordsFor } from './words.ts';
