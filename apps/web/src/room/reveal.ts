/** How long dice are in the air before their result shows. */
export const TUMBLE_MS = 850;

/** The shortest delay, since a `DelayLine` ends each one with a frame. */
export const NEXT_FRAME = 1;
/** A tab that is hidden draws no frames, so nothing waits longer than this for one. */
const LONGEST_FRAME_MS = 100;

/**
 * Makes a large change in three short tasks, so that a slow phone can answer a touch in between:
 * the change, its layout, and the frame that paints it. A frame goes out first, because a browser
 * that has not painted for a while puts one before all other work, and lays the change out in it.
 */
export function changeAfterTheFrame(change: () => void): void {
  const frameIsOut = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
  void frameIsOut.then(change).then(layOutBeforeTheFrame);
}

/** A timer would race the frame. A browser that cannot rank tasks lays out in the frame, as usual. */
function layOutBeforeTheFrame(): void {
  const layOut = () => document.body.getBoundingClientRect();
  if (!('scheduler' in window)) return;
  // eslint-disable-next-line baseline/use-baseline -- The line above checks for it.
  void scheduler.postTask(layOut, { priority: 'user-blocking' });
}

interface Held<Item> {
  item: Item;
  due: number;
}

/**
 * Holds back each item for its delay without ever reordering. It runs on timers rather than on
 * animation events, so a hidden tab or a burst of rolls loses nothing.
 */
export class DelayLine<Item> {
  readonly #release: (item: Item) => void;
  #held: Held<Item>[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(release: (item: Item) => void) {
    this.#release = release;
  }

  push(item: Item, delay: number): void {
    this.#held.push({ item, due: performance.now() + delay });
    this.#releaseDue();
  }

  #releaseDue(): void {
    clearTimeout(this.#timer);
    for (let next = this.#held[0]; next; next = this.#held[0]) {
      const wait = next.due - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => changeAfterTheFrame(() => this.#releaseDue()), wait);
        return;
      }
      this.#held.shift();
      this.#release(next.item);
    }
  }
}
