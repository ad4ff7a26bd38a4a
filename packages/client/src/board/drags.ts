import type { HeardSignal, Spot } from '@open-stakes/rules';
import type { CancelTimer, Platform } from '../platform.ts';

export const DRAG_EVERY_MS = 50;
/** A drag lapses after this long, since calling one off sends nothing and signals can be lost. */
export const DRAG_LIFE_MS = 2000;
/** An item that is held still is reported again this often, so that its drag does not lapse. */
const HELD_EVERY_MS = 1000;
/** A page that never lets go must not hold an item for good. */
const MOST_REPEATS = 10;

export type Drag = Spot & { seat: string };
export type Held = Spot & { item: string };

/** The drags that other people have in progress. */
export class HeardDrags {
  all: ReadonlyMap<string, Drag> = new Map();
  readonly #platform: Platform;
  readonly #onLapse: () => void;
  readonly #timers = new Map<string, CancelTimer>();

  constructor(platform: Platform, onLapse: () => void) {
    this.#platform = platform;
    this.#onLapse = onLapse;
  }

  hear({ item, seat, x, y }: Extract<HeardSignal, { type: 'drag' }>): void {
    this.all = new Map(this.all).set(item, { seat, x, y });
    this.#timers.get(item)?.();
    const lapse = () => {
      this.end(item);
      this.#onLapse();
    };
    this.#timers.set(item, this.#platform.after(DRAG_LIFE_MS, lapse));
  }

  end(item: string): void {
    this.#timers.get(item)?.();
    if (this.#timers.delete(item)) this.all = new Map([...this.all].filter(([id]) => id !== item));
  }

  endAll(): void {
    for (const item of this.all.keys()) this.end(item);
  }
}

/** This page's own drag, reported at a steady pace however fast the pointer moves. */
export class OwnDrag {
  /** The item that is in hand, or was last. */
  item: string | null = null;
  readonly #platform: Platform;
  readonly #send: (held: Held) => void;
  #unsent: Held | null = null;
  #cancelPause: CancelTimer | null = null;
  #cancelRepeat: CancelTimer | null = null;

  constructor(platform: Platform, send: (held: Held) => void) {
    this.#platform = platform;
    this.#send = send;
  }

  move(held: Held): void {
    this.item = held.item;
    if (this.#cancelPause) this.#unsent = held;
    else this.#report(held, MOST_REPEATS);
  }

  letGo(): void {
    this.#cancelPause?.();
    this.#cancelRepeat?.();
    this.#cancelPause = null;
    this.#unsent = null;
  }

  #report(held: Held, repeatsLeft: number): void {
    const { after } = this.#platform;
    this.letGo();
    this.#send(held);
    this.#cancelPause = after(DRAG_EVERY_MS, () => {
      this.#cancelPause = null;
      if (this.#unsent) this.#report(this.#unsent, MOST_REPEATS);
    });
    if (repeatsLeft === 0) return;
    this.#cancelRepeat = after(HELD_EVERY_MS, () => this.#report(held, repeatsLeft - 1));
  }
}
