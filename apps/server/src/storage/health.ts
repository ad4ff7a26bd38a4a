import { randomBytes } from 'node:crypto';
import type { StoreHealth } from '../rooms/archive.ts';
import type { Clock } from '../rooms/ports.ts';
import type { Database } from './tables.ts';

/** Anyone may ask, and each probe waits for the disk, so a good result stands for this long. */
const FRESH_MS = 1000;
const SMALL_PROBE_BYTES = 8;
/** A full disk often still has room for a few bytes, so a suspect store must take many. */
const LARGE_PROBE_BYTES = 128 * 1024;

/** Checks the store by writing to it. */
export class Health implements StoreHealth {
  readonly #db: Database;
  readonly #clock: Clock;
  #probedAt = -Infinity;
  #suspected = false;
  #checking: Promise<boolean> | null = null;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  suspect(): void {
    this.#suspected = true;
  }

  async check(): Promise<boolean> {
    if (!this.#suspected && this.#clock.now() - this.#probedAt < FRESH_MS) return true;
    this.#checking ??= this.#probe().finally(() => (this.#checking = null));
    return this.#checking;
  }

  async #probe(): Promise<boolean> {
    const probe = randomBytes(this.#suspected ? LARGE_PROBE_BYTES : SMALL_PROBE_BYTES);
    try {
      await this.#db
        .updateTable('store')
        .set({ probe: probe.toString('hex') })
        .execute();
      this.#suspected = false;
      this.#probedAt = this.#clock.now();
    } catch {
      this.#suspected = true;
    }
    return !this.#suspected;
  }
}
