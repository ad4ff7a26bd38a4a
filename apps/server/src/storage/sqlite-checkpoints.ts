import AsyncLibsql from 'libsql/promise';
import { closeSync, fsync, openSync } from 'node:fs';
import { promisify } from 'node:util';
import { Queue } from '../rooms/queue.ts';

const DELAY_MS = 1000;
/** Each pass copies what was committed during the one before, and so has less to do. */
const PASSES = 2;

type Mode = 'passive' | 'truncate';

/**
 * Copies the write-ahead log into the database, nearly all of it on another thread. Left to itself,
 * SQLite does that inside a commit, and every room waits for it.
 */
export class Checkpoints {
  readonly #background: AsyncLibsql;
  readonly #file: number;
  readonly #betweenCommits: (mode: Mode) => Promise<unknown>;
  readonly #queue = new Queue();
  #timer: NodeJS.Timeout | undefined;

  /** `betweenCommits` runs a checkpoint on the connection that writes. */
  constructor(path: string, betweenCommits: (mode: Mode) => Promise<unknown>) {
    this.#background = new AsyncLibsql(path, {});
    this.#file = openSync(path, 'r+');
    this.#betweenCommits = betweenCommits;
  }

  soon(): void {
    this.#timer ??= setTimeout(() => void this.#inTurn(this.#catchUp), DELAY_MS).unref();
  }

  /** Leaves nothing in the log. */
  empty(): Promise<void> {
    return this.#inTurn(() => this.#betweenCommits('truncate'));
  }

  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#queue.drained();
    this.#background.close();
    await this.empty();
  }

  /** Call it last: closing any handle on a file drops the process's locks on it. */
  release(): void {
    closeSync(this.#file);
  }

  /** A checkpoint gives up if it meets another. */
  async #inTurn(checkpoint: () => Promise<unknown>): Promise<void> {
    // A full disk can prevent it. What was committed is safe in the log all the same.
    await this.#queue.run(checkpoint).catch(() => null);
  }

  readonly #catchUp = async (): Promise<void> => {
    try {
      for (let pass = 0; pass < PASSES; pass++) {
        await this.#background.exec('pragma wal_checkpoint(passive)');
        // SQLite leaves the flush to whichever checkpoint reaches the end of the log.
        await promisify(fsync)(this.#file);
      }
      // The log starts afresh only once all of it is copied, which a busy server never allows.
      await this.#betweenCommits('passive');
    } finally {
      this.#timer = undefined;
    }
  };
}
