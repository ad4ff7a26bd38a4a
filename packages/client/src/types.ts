import type { Answer, Presence, Problem, RoomLink, ServerMessage } from '@open-stakes/protocol';
import type {
  Audience,
  BoardSignal,
  Command,
  DiceFault,
  FeedEntry,
  MessageCommand,
  ReseedRecord,
  RoomView,
} from '@open-stakes/rules';

export type Connection =
  | { status: 'connecting' }
  | { status: 'online' }
  /** It keeps trying, and commands wait. */
  | { status: 'offline' }
  /** For good: the key does not open the room, or `close` was called (`problem` is then null). */
  | { status: 'closed'; problem: Problem | null };

/** What this client has seen of its room. Every change makes a new object. */
export interface RoomSeen {
  audience: Audience;
  seat: string | null;
  view: RoomView;
  /** The latest entries, oldest first. It is bounded: the oldest drop out as new ones come. */
  feed: readonly FeedEntry[];
  hasOlder: boolean;
  /** Rises when an entry older than `feed` is edited or marked, so that a copy can be fetched anew. */
  olderChanges: number;
  presence: Presence;
  build: string;
  /** The address that the host has set for people to use, if any. */
  publicUrl: string | null;
}

export interface DiceAlarm extends DiceFault {
  seat: string;
  n: number;
}

export interface RefusedMessage extends Problem {
  command: MessageCommand;
}

export interface ClientState {
  connection: Connection;
  /** Null until the first snapshot. */
  room: RoomSeen | null;
  /** Receipts that failed their check. Honest play leaves this empty. */
  alarms: readonly DiceAlarm[];
  /** Seats whose pending seed the server lost and replaced, as after restoring a backup. */
  reseeds: readonly ReseedRecord[];
  /** Messages that an earlier client left unsent, and that the server has now refused. */
  refusedMessages: readonly RefusedMessage[];
}

/**
 * `verified`: it fits a commitment that this client saw beforehand. `recomputed`: the faces follow
 * from the seed, but the commitment is from before this client was watching.
 */
export type Verdict = 'verified' | 'recomputed' | 'failed';

/** `arrived` holds the entries that have just happened live, as opposed to history. */
export type Listener = (state: ClientState, arrived: readonly FeedEntry[]) => void;

/** The part of Web Storage that the client needs. */
export interface KeyValueStore {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface ConnectOptions {
  /** Keeps unanswered commands across reloads. In a browser, pass `sessionStorage`. */
  outbox?: KeyValueStore;
  /** Keeps unanswered chat messages for any later or other tab to send. Pass `localStorage`. */
  messages?: KeyValueStore;
  /** Keeps one nonce for each commitment, shared by a seat's tabs. Pass `localStorage`. */
  nonces?: KeyValueStore;
  /** Takes a roll equal to one still unanswered for a double tap, which shares its answer. */
  mergeDoubleTaps?: boolean;
}

export interface RoomClient {
  readonly link: RoomLink;
  readonly state: ClientState;
  /** Calls back after every change. Gives the function that stops it. */
  subscribe(listener: Listener): () => void;
  /** Resolves once the room passes `test`, and rejects if the connection closes first. */
  until(test?: (room: RoomSeen) => boolean): Promise<RoomSeen>;
  /**
   * Resends through drops and restarts until the command is done or refused. Never rejects.
   * Commands land in the order given. It is `unavailable` only if the client closes meanwhile.
   */
  send(command: Command): Promise<Answer>;
  /** Sends a ping or the like, once. Without a connection it is lost, and `answer` is not called. */
  signal(signal: BoardSignal, answer?: (problem: Problem | null) => void): void;
  /** Calls back with each of the server's messages, in order, once `state` has taken it in. */
  onMessage(listener: (message: ServerMessage) => void): () => void;
  /** Null for an entry without dice. */
  verdictOf(entry: FeedEntry): Verdict | null;
  /** Puts one more page of history at the front of the feed. */
  loadOlder(): Promise<void>;
  /** Checks at once that the connection is alive, as after sleep, and reconnects if not. */
  wake(): void;
  /** Calls `api/rooms/<room>/<path>` with this key. Throws a `RoomError` unless it succeeds. */
  request(path: string, init?: RequestInit): Promise<Response>;
  close(): void;
}
