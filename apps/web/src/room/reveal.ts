/** How long dice are in the air before their result shows. */
export const TUMBLE_MS = 850;

/**
 * Call it just before a large change. The browser then lays the page out in a task of its own, and
 * not in the one that paints it, so a slow phone can answer a touch in between.
 */
export function layOutBeforeTheFrame(): void {
  if (!document.hidden) setTimeout(() => document.body.getBoundingClientRect());
}

/**
 * Makes a large change once the next frame is out. A browser that has not painted for a while puts
 * a frame before all other work, and would lay the change out inside it.
 */
export function changeAfterTheFrame(change: () => void): void {
  requestAnimationFrame(() =>
    setTimeout(() => {
      layOutBeforeTheFrame();
      change();
    }),
  );
}

interface Held<Item> {
  item: Item;
  due: number;
}

/**
 * Holds back each item for its delay without ever reordering. It runs on a timer rather than on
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
        this.#timer = setTimeout(() => this.#releaseDue(), wait);
        return;
      }
      this.#held.shift();
      this.#release(next.item);
    }
  }
}
