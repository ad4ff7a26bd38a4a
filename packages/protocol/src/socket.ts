import {
  diceProof,
  type Audience,
  type BoardChange,
  type BoardSignal,
  type Command,
  type DiceProof,
  type DiceRecord,
  type EntryMark,
  type FeedEntry,
  type HeardSignal,
  type Patch,
  type RoomView,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { Problem } from './errors.ts';
import type { FeedPage } from './http.ts';

/** Below the server's sub-path. The room's id goes in the query, as `room`. */
export const SOCKET_PATH = 'socket.io';

/** Socket.IO's `auth`. The key is a seat's or the spectators'. */
export const handshake = z.object({ version: z.int(), key: z.string() });
export type Handshake = z.infer<typeof handshake>;

export const commandEnvelope = z.object({
  /** Random, and the same for every resend, so that the command takes effect once. */
  id: z.string().check(z.regex(/^[\w-]{8,64}$/)),
  command: z.unknown(),
  dice: z.optional(diceProof),
});

export interface CommandEnvelope {
  id: string;
  command: Command;
  dice?: DiceProof;
}

export type Answer =
  /** Stored. The sender's own update came before this answer. */
  | { status: 'done'; created?: string }
  /** Nothing changed, and sending it again will not help. */
  | ({ status: 'refused' } & Problem)
  /** Not known to be stored. Send it again with the same id. */
  | ({ status: 'unavailable' } & Problem);

export interface Presence {
  /** Seats with at least one open connection. */
  online: string[];
  watching: number;
}

export interface Snapshot {
  type: 'snapshot';
  /** The next update for this audience has `n + 1`. */
  n: number;
  audience: Audience;
  /** Null for a spectator. */
  seat: string | null;
  view: RoomView;
  feed: FeedPage;
  presence: Presence;
  /** The largest message that the server accepts. */
  messageBytes: number;
  /** Changes with the web app, so that an open tab can tell that it is out of date. */
  build: string;
  /** The address that the host has set for people to use, with its sub-path. */
  publicUrl: string | null;
}

/** Empty lists are left out. */
export interface Update {
  type: 'update';
  n: number;
  patch?: Patch;
  entries?: FeedEntry[];
  marks?: { entry: string; mark: EntryMark | null }[];
  /** New versions of earlier entries, each whole. They apply after `marks`. */
  edits?: FeedEntry[];
  /** Only the records that no entry carries: reseeds, and receipts without dice. */
  receipts?: DiceRecord[];
  /** What changed on the boards that this audience may see. */
  boards?: BoardChange[];
}

export type ServerMessage =
  | Snapshot
  | Update
  /** An entry for some seats only. It has no number, so that it leaves no trace for others. */
  | { type: 'whisper'; entry: FeedEntry }
  /** A new version of such an entry, which has no number either. */
  | { type: 'edit'; entry: FeedEntry }
  | ({ type: 'presence' } & Presence)
  /** Pings and drags on a board. They have no number, and any of them may be lost. */
  | { type: 'signals'; signals: HeardSignal[] }
  /** The key no longer opens the room. The server then disconnects. */
  | ({ type: 'closed' } & Problem);

export interface ServerEvents {
  message: (message: ServerMessage) => void;
}

export interface ClientEvents {
  command: (envelope: CommandEnvelope, answer: (answer: Answer) => void) => void;
  /** `answer` is given the reason for a refusal, or null. It may be left out. */
  signal: (signal: BoardSignal, answer?: (problem: Problem | null) => void) => void;
  /** Asks for a fresh snapshot, after a gap. */
  resync: () => void;
  /** Answered at once, to tell a live connection from one that only looks alive. */
  probe: (answer: () => void) => void;
}
