import type { HeardSignal } from '@open-stakes/rules';
import type { Clock } from './ports.ts';

/** Gathers signals for one message. Of each seat's, only the latest of each type is kept. */
export class SignalBatch {
  readonly #clock: Clock;
  readonly #delay: () => number;
  readonly #deliver: (signals: HeardSignal[]) => void;
  readonly #waiting = new Map<string, HeardSignal>();
  #scheduled = false;

  constructor(clock: Clock, delay: () => number, deliver: (signals: HeardSignal[]) => void) {
    this.#clock = clock;
    this.#delay = delay;
    this.#deliver = deliver;
  }

  add(signal: HeardSignal): void {
    this.#waiting.set(`${signal.seat} ${signal.type}`, signal);
    if (this.#scheduled) return;
    this.#scheduled = true;
    this.#clock.after(this.#delay(), () => this.#flush());
  }

  drop(isUnwanted: (signal: HeardSignal) => boolean): void {
    for (const [key, signal] of this.#waiting) if (isUnwanted(signal)) this.#waiting.delete(key);
  }

  #flush(): void {
    const signals = [...this.#waiting.values()];
    this.#waiting.clear();
    this.#scheduled = false;
    if (signals.length > 0) this.#deliver(signals);
  }
}
