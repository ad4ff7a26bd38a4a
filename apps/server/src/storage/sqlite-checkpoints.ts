import AsyncLibsql from 'libsql/promise';
import { Queue } from '../rooms/queue.ts';

const DELAY_MS = 100;

/**
 * Copies the write-ahead log into the database on another thread. Left to itself, SQLite does that
 * inside a commit, and every room waits for it.
 */
export class Checkpoints {
  readonly #connection: AsyncLibsql;
  readonly #queue = new Queue();
  #timer: NodeJS.Timeout | undefined;

  constructor(file: string) {
    this.#connection = new AsyncLibsql(file, {});
  }

  soon(): void {
    this.#timer ??= setTimeout(() => void this.#queue.run(this.#copy), DELAY_MS).unref();
  }

  /** Runs another kind of checkpoint, which would give up if it met one of these. */
  between(checkpoint: () => Promise<unknown>): Promise<unknown> {
    return this.#queue.run(checkpoint);
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#queue.drained();
    this.#connection.close();
  }

  readonly #copy = async (): Promise<void> => {
    try {
      await this.#connection.exec('pragma wal_checkpoint(passive)');
    } catch {
      // A full disk can prevent this. What was committed is safe in the log all the same.
    }
    this.#timer = undefined;
  };
}
