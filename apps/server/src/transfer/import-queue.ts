import { problemError } from '../problems.ts';
import type { Clock } from '../rooms/ports.ts';
import { Queue } from '../rooms/queue.ts';

/** Most imports take less, so that two people who import together are both served. */
export const PATIENCE_MS = 3000;
const BUSY = 'This server takes one import at a time, and another is running. Try again shortly.';

/** Runs imports one at a time, and refuses one that would have to wait long. */
export class ImportQueue {
  readonly #queue = new Queue();
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  run<Result>(work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      let gaveUp = false;
      const stopWaiting = this.#clock.after(PATIENCE_MS, () => {
        gaveUp = true;
        reject(problemError('unavailable', BUSY));
      });
      void this.#queue.run(async () => {
        stopWaiting();
        if (!gaveUp) await work().then(resolve, reject);
      });
    });
  }
}
