import type { Limits, ServerMessage } from '@open-stakes/protocol';
import { boardSignal, type Environment, type RoomState } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { RoomStore } from './room-store.ts';

export interface Clock {
  now(): number;
  /** 0 means once waiting input has been read. Gives the function that cancels it. */
  after(milliseconds: number, work: () => void): () => void;
}

export type Randomness = Pick<Environment, 'newSeed' | 'newKey'>;

export interface Connection {
  readonly id: string;
  /** Ends the connection for good, after what was sent. */
  close(): void;
  /** Cuts the connection as a network fault would, so that the client comes back. */
  drop(): void;
}

/** Sends one message to some connections, so that it need be encoded only once. */
export type Send = (connections: readonly Connection[], message: ServerMessage) => void;

export const peerMessage = z.discriminatedUnion('type', [
  /** The room has a new step, or is gone. */
  z.object({ type: z.literal('changed'), room: z.string() }),
  /** The sender has lost this many races for the room's log in a row. */
  z.object({ type: z.literal('losing'), room: z.string(), losses: z.int() }),
  z.object({
    type: z.literal('presence'),
    room: z.string(),
    node: z.string(),
    online: z.array(z.string()),
    watching: z.int(),
  }),
  /** A seat's ping or drag. */
  z.object({
    type: z.literal('board'),
    room: z.string(),
    seat: z.string(),
    signal: boardSignal,
    gmsOnly: z.boolean(),
  }),
]);
export type PeerMessage = z.infer<typeof peerMessage>;

/** The other nodes. Messages to them only save time: any of them may be lost. */
export interface Peers {
  send(message: PeerMessage): void;
}

export interface Log {
  error(details: { error: unknown; room?: string }, message: string): void;
}

/** All that rooms take from the outside world. */
export interface RoomDependencies {
  store: RoomStore;
  send: Send;
  clock: Clock;
  randomness: Randomness;
  limits: Limits;
  /** Null when no other node can write to the store. */
  peers: Peers | null;
  log: Log;
  /** Hears of each step that this node has stored. It must return at once. */
  committed?: (room: string, state: RoomState) => void;
  /** Names the web app that is being served. */
  build: string;
  publicUrl: string | null;
}
