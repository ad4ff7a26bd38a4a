import { sql } from 'kysely';
import type { Clock, Log } from '../rooms/ports.ts';
import type { Database } from './tables.ts';

export const CHECKPOINT_DELAY_MS = 1000;

/**
 * Copies the write-ahead log into the database, always on the connection that writes: before
 * SQLite 3.51.3, a checkpoint on another one can corrupt the file. SQLite also checkpoints by
 * itself when the log is long, but it keeps quiet about a failure.
 */
export class Checkpoints {
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #log: Log;
  #cancel: (() => void) | null = null;
  #holdsDeletedText = false;

  constructor(db: Database, { clock, log }: { clock: Clock; log: Log }) {
    this.#db = db;
    this.#clock = clock;
    this.#log = log;
  }

  soon(): void {
    this.#cancel ??= this.#clock.after(CHECKPOINT_DELAY_MS, () => {
      this.#cancel = null;
      void this.#checkpoint();
    });
  }

  /** Leaves nothing in the log. If a backup is reading it, that happens once it has finished. */
  empty(): Promise<void> {
    this.#holdsDeletedText = true;
    return this.#checkpoint();
  }

  async stop(): Promise<void> {
    await this.empty();
    this.#cancel?.();
  }

  async #checkpoint(): Promise<void> {
    const mode = this.#holdsDeletedText ? 'truncate' : 'passive';
    try {
      const checkpoint = sql<{ busy: number }>`pragma wal_checkpoint(${sql.raw(mode)})`;
      const { rows } = await checkpoint.execute(this.#db);
      if (mode === 'truncate') this.#holdsDeletedText = rows[0]?.busy !== 0;
    } catch (error) {
      // What was committed is safe in the log all the same.
      this.#log.error({ error }, 'A checkpoint failed');
    }
    if (this.#holdsDeletedText) this.soon();
  }
}
