import { randomBytes } from 'node:crypto';
import type { Database } from './tables.ts';

const SMALL_PROBE_BYTES = 8;
/** A full disk often still has room for a few bytes, so a suspect store must take many. */
const LARGE_PROBE_BYTES = 128 * 1024;

/** Finds out whether the store can be written, by writing to it. */
export class Health {
  readonly #db: Database;
  #suspected = false;
  #checking: Promise<boolean> | null = null;

  constructor(db: Database) {
    this.#db = db;
  }

  suspect(): void {
    this.#suspected = true;
  }

  check(): Promise<boolean> {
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
    } catch {
      this.#suspected = true;
    }
    return !this.#suspected;
  }
}
