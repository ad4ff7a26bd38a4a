import { setImmediate as settled } from 'node:timers/promises';

interface Event {
  at: number;
  work: (() => unknown) | null;
}

/** Simulated time. Events run one at a time, each with all the promises that it sets off. */
export class Timeline {
  now = Date.UTC(2026, 0, 1);
  /** Latest first, so that the next is the cheapest to take. */
  readonly #events: Event[] = [];

  /** The timeline waits for `work` if it is asynchronous, so it must not wait for a later event. */
  readonly after = (milliseconds: number, work: () => unknown): (() => void) => {
    const event: Event = { at: this.now + milliseconds, work };
    const later = this.#events.findLastIndex(({ at }) => at > event.at);
    this.#events.splice(later + 1, 0, event);
    return () => (event.work = null);
  };

  async pass(milliseconds: number): Promise<void> {
    const end = this.now + milliseconds;
    await settled();
    while (this.#events.length > 0 && this.#events.at(-1).at <= end) {
      const { at, work } = this.#events.pop();
      if (!work) continue;
      this.now = at;
      await work();
      await settled();
    }
    this.now = end;
  }

  /** Lets time pass until `promise` settles. */
  async until<Value>(promise: Promise<Value>): Promise<Value> {
    let pending = true;
    const finish = () => (pending = false);
    promise.then(finish, finish);
    while (pending) await this.pass(10);
    return promise;
  }
}
