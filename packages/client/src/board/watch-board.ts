// An entry of its own, so that a page which shows no board fetches none of it.
import type { Answer, Problem, ServerMessage } from '@open-stakes/protocol';
import {
  onSheet,
  WIDEST_VIEW,
  type BoardItem,
  type BoardSignal,
  type HeardSignal,
  type Spot,
} from '@open-stakes/rules';
import type { Platform } from '../platform.ts';
import { realPlatform } from '../real-platform.ts';
import type { RoomClient } from '../types.ts';
import { BoardContents, type BoardStatus } from './contents.ts';
import { HeardDrags, OwnDrag, type Drag } from './drags.ts';

export { DRAG_EVERY_MS } from './drags.ts';

export interface BoardState {
  status: BoardStatus;
  /** While it is loading again after a reconnect, these are the items that it last had. */
  items: ReadonlyMap<string, BoardItem>;
  /** Where other people are holding items just now, by the item's id. */
  drags: ReadonlyMap<string, Drag>;
}

export type Pointing = Exclude<HeardSignal, { type: 'drag' }>;

const ANSWER_DEADLINE_MS = 3000;
const UNHEARD: Problem = { code: 'unavailable', message: 'The server cannot be reached just now.' };

function spotAt(x: number, y: number): Spot {
  return { x: onSheet(x), y: onSheet(y) };
}

function extentOf(length: number): number {
  return Math.min(WIDEST_VIEW, Math.max(1, Math.round(length)));
}

/** One board as a client follows it, with the pings and drags on it. */
export class BoardWatch {
  state: BoardState;
  readonly #client: RoomClient;
  readonly #board: string;
  readonly #platform: Platform;
  readonly #contents: BoardContents;
  readonly #heard: HeardDrags;
  readonly #own: OwnDrag;
  readonly #listeners = new Set<(state: BoardState) => void>();
  readonly #signalListeners = new Set<(signal: Pointing) => void>();
  readonly #stopListening: () => void;

  constructor(client: RoomClient, board: string, platform: Platform) {
    this.#client = client;
    this.#board = board;
    this.#platform = platform;
    this.#contents = new BoardContents(client, board, platform, () => this.#publish());
    this.#heard = new HeardDrags(platform, () => this.#publish());
    this.#own = new OwnDrag(platform, (held) => client.signal({ type: 'drag', board, ...held }));
    this.#stopListening = client.onMessage((message) => this.#take(message));
    this.state = this.#current();
  }

  /** Calls back after every change. Gives the function that stops it. */
  subscribe(listener: (state: BoardState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls back for each ping and each call to look, this client's own included. */
  onSignal(listener: (signal: Pointing) => void): () => void {
    this.#signalListeners.add(listener);
    return () => this.#signalListeners.delete(listener);
  }

  /** Shows others where an item is being held. Call it as often as the pointer moves. */
  drag(item: string, x: number, y: number): void {
    this.#own.move({ item, ...spotAt(x, y) });
  }

  /** Ends a drag without moving anything. Told where the item lies, others see it go back at once. */
  letGo(home?: Spot): void {
    const { item } = this.#own;
    this.#own.letGo();
    if (!item || !home) return;
    this.#client.signal({ type: 'drag', board: this.#board, item, ...spotAt(home.x, home.y) });
  }

  drop(item: string, x: number, y: number): Promise<Answer> {
    this.letGo();
    return this.#client.send({ type: 'board.move', board: this.#board, item, ...spotAt(x, y) });
  }

  ping(x: number, y: number): Promise<Problem | null> {
    return this.#signal({ type: 'ping', board: this.#board, ...spotAt(x, y) });
  }

  /** Brings every view to the part of the sheet whose middle is at `x` and `y`. */
  look({ x, y, width, height }: Spot & { width: number; height: number }): Promise<Problem | null> {
    const size = { width: extentOf(width), height: extentOf(height) };
    return this.#signal({ type: 'look', board: this.#board, ...spotAt(x, y), ...size });
  }

  close(): void {
    this.#stopListening();
    this.#contents.stop();
    this.#heard.endAll();
    this.letGo();
  }

  #signal(signal: BoardSignal): Promise<Problem | null> {
    return new Promise((resolve) => {
      const cancel = this.#platform.after(ANSWER_DEADLINE_MS, () => resolve(UNHEARD));
      this.#client.signal(signal, (problem) => {
        cancel();
        resolve(problem);
      });
    });
  }

  #take(message: ServerMessage): void {
    for (const { put, erased = [] } of this.#contents.take(message)) {
      for (const item of put ? [put.id] : erased) this.#heard.end(item);
    }
    if (this.#contents.status === 'gone') this.#heard.endAll();
    if (message.type === 'signals') for (const signal of message.signals) this.#hear(signal);
    this.#publish();
  }

  #hear(signal: HeardSignal): void {
    if (signal.board !== this.#board) return;
    if (signal.type !== 'drag') {
      for (const listener of [...this.#signalListeners]) listener(signal);
      return;
    }
    // Another screen of the same seat still shows the drag.
    const isEcho = signal.seat === this.#client.state.room?.seat && signal.item === this.#own.item;
    if (!isEcho) this.#heard.hear(signal);
  }

  #current(): BoardState {
    const { status, items } = this.#contents;
    return { status, items, drags: this.#heard.all };
  }

  #publish(): void {
    const [was, now] = [this.state, this.#current()];
    if (now.status === was.status && now.items === was.items && now.drags === was.drags) return;
    this.state = now;
    for (const listener of [...this.#listeners]) listener(now);
  }
}

/** Fetches a board and follows it, through reconnects, until `close`. */
export function watchBoard(client: RoomClient, board: string): BoardWatch {
  return new BoardWatch(client, board, realPlatform);
}
