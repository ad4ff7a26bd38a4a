import type {
  Answer,
  CommandEnvelope,
  Problem,
  RoomLink,
  ServerMessage,
} from '@open-stakes/protocol';
import type { BoardSignal } from '@open-stakes/rules';

/** One attempt at a connection. Once it has ended it is never used again. */
export interface Channel {
  command(envelope: CommandEnvelope, answer: (answer: Answer) => void): void;
  signal(signal: BoardSignal, answer?: (problem: Problem | null) => void): void;
  resync(): void;
  probe(answer: () => void): void;
  close(): void;
}

export interface ChannelEvents {
  message(message: ServerMessage): void;
  /** `problem` is the server's reason for refusing the handshake, if it gave one. */
  ended(problem: Problem | null): void;
}

export type CancelTimer = () => void;

/** All that the client takes from the outside world, so that a simulation can stand in for it. */
export interface Platform {
  /** `failures` counts the attempts that have failed since the last one that worked. */
  openChannel: (link: RoomLink, events: ChannelEvents, failures: number) => Channel;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  after: (milliseconds: number, work: () => void) => CancelTimer;
  randomHex: (bytes: number) => string;
}
