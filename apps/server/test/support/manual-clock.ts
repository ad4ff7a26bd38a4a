import type { Clock } from '../../src/rooms/ports.ts';
import { systemClock } from '../../src/system.ts';

/** Time stands still until the test moves it. */
export class ManualClock implements Clock {
  #now = Date.UTC(2026, 0, 1);
  readonly #timers = new Set<{ at: number; work: () => void }>();

  now() {
    return this.#now;
  }

  after(milliseconds: number, work: () => void) {
    if (milliseconds === 0) return systemClock.after(0, work);
    const timer = { at: this.#now + milliseconds, work };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** Jumps ahead, and runs each timer that has come due once. */
  advance(milliseconds: number) {
    this.#now += milliseconds;
    for (const timer of [...this.#timers]) {
      if (timer.at <= this.#now && this.#timers.delete(timer)) timer.work();
    }
  }
}
