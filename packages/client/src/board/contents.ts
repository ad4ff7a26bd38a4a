import type { ServerMessage } from '@open-stakes/protocol';
import { applyBoardChange, byId, type BoardChange, type BoardItem } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { backoff } from '../backoff.ts';
import { read } from '../http.ts';
import type { CancelTimer, Platform } from '../platform.ts';
import type { RoomClient } from '../types.ts';

/** `gone`: the board has been put away or deleted, or is not this reader's to see. */
export type BoardStatus = 'loading' | 'ready' | 'gone';

const fetched = z.object({ items: z.array(z.custom<BoardItem>()) });

/**
 * A copy of what lies on one board. The changes that arrive during a fetch are applied on top of
 * it. Each sets or erases whole items, so it does no harm that the fetch may have held some already.
 */
export class BoardContents {
  status: BoardStatus = 'gone';
  items: ReadonlyMap<string, BoardItem> = new Map();
  readonly #client: RoomClient;
  readonly #board: string;
  readonly #platform: Platform;
  readonly #onFetched: () => void;
  /** Each fetch has a list of its own, which also tells it whether it is still wanted. */
  #sinceFetch: BoardChange[] | null = null;
  #cancelRetry: CancelTimer | null = null;
  #audience: string | undefined;

  constructor(client: RoomClient, board: string, platform: Platform, onFetched: () => void) {
    this.#client = client;
    this.#board = board;
    this.#platform = platform;
    this.#onFetched = onFetched;
    if (client.state.room) this.#startOver();
    else this.status = 'loading';
  }

  /** Gives the message's changes to this board. */
  take(message: ServerMessage): BoardChange[] {
    const wasVisible = this.status !== 'gone';
    if (message.type === 'snapshot' || this.#isVisible() !== wasVisible) this.#startOver();
    if (message.type !== 'update' || this.status === 'gone') return [];

    const changes = message.boards?.filter(({ board }) => board === this.#board) ?? [];
    if (changes.length === 0) return changes;
    this.#sinceFetch?.push(...changes);
    this.#apply(new Map(this.items), changes);
    return changes;
  }

  stop(): void {
    this.#sinceFetch = null;
    this.#cancelRetry?.();
  }

  #isVisible(): boolean {
    const view = this.#client.state.room?.view;
    return (
      view?.board?.id === this.#board || byId(view?.gm?.boards ?? [], this.#board) !== undefined
    );
  }

  #startOver(): void {
    this.stop();
    const audience = this.#client.state.room?.audience;
    this.status = this.#isVisible() ? 'loading' : 'gone';
    // What was loaded in another role may hold hidden tokens.
    if (this.status === 'gone' || audience !== this.#audience) this.items = new Map();
    this.#audience = audience;
    if (this.status === 'loading') void this.#fetch(0);
  }

  async #fetch(failures: number): Promise<void> {
    const changes: BoardChange[] = [];
    this.#sinceFetch = changes;
    const answer = await this.#client
      .request(`boards/${this.#board}`)
      .then((response) => read(response, fetched))
      .catch(() => null);
    if (this.#sinceFetch !== changes) return;
    this.#sinceFetch = null;

    if (answer) {
      this.#apply(new Map(answer.items.map((item) => [item.id, item])), changes);
      this.status = 'ready';
      this.#onFetched();
    } else if (this.#client.state.connection.status === 'online') {
      // Otherwise the snapshot that comes with the next connection starts another.
      const retry = () => void this.#fetch(failures + 1);
      this.#cancelRetry = this.#platform.after(backoff(failures + 1, this.#platform), retry);
    }
  }

  #apply(items: Map<string, BoardItem>, changes: readonly BoardChange[]): void {
    for (const change of changes) applyBoardChange(items, change);
    this.items = items;
  }
}
