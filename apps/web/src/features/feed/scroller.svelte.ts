import { tick } from 'svelte';

const NEAR_END_PX = 48;
/** Room for the lines and headings that stand before an entry. */
const HEADROOM_PX = 96;

/** Keeps a list at its end as it grows, unless the reader has scrolled back. */
export class EndScroller {
  following = $state(true);
  #element: HTMLElement | null = null;
  #lastTop = 0;
  #lastRange = 0;

  /** An attachment for the scrolling element, whose only child holds the content. */
  readonly attach = (element: HTMLElement): (() => void) => {
    this.#element = element;
    const resizes = new ResizeObserver(() => {
      if (this.following) this.toEnd();
    });
    resizes.observe(element);
    if (element.firstElementChild) resizes.observe(element.firstElementChild);

    // The browser's anchoring scrolls back as old entries leave, which would pass for the reader.
    $effect(() => {
      element.style.setProperty('overflow-anchor', this.following ? 'none' : 'auto');
    });

    const onScroll = () => this.#noteScroll(element);
    element.addEventListener('scroll', onScroll, { passive: true });
    return () => {
      resizes.disconnect();
      element.removeEventListener('scroll', onScroll);
    };
  };

  toEnd(): void {
    this.following = true;
    if (!this.#element) return;
    this.#element.scrollTop = this.#element.scrollHeight;
    this.#lastTop = this.#element.scrollTop;
    this.#lastRange = this.#element.scrollHeight - this.#element.clientHeight;
  }

  /** Keeps to the end in the next frame, when the browser lays the page out anyway. */
  keepUp(): void {
    requestAnimationFrame(() => {
      if (this.following) this.toEnd();
    });
  }

  /** Scrolls to `anchor`. If all that follows it fits, the list goes on following its end. */
  toTopOf(anchor: Element | null | undefined): void {
    const element = this.#element;
    if (!element || !anchor) return this.toEnd();
    const offset = anchor.getBoundingClientRect().top - element.getBoundingClientRect().top;
    element.scrollTop += offset - HEADROOM_PX;
    this.#noteScroll(element);
  }

  /** Keeps `anchor` where it is on screen while `change` adds or removes what is around it. */
  async holdStill(anchor: Element | null | undefined, change: () => void): Promise<void> {
    const before = anchor?.getBoundingClientRect().top ?? 0;
    change();
    await tick();
    if (!this.#element || !anchor?.isConnected) return;
    this.#element.scrollTop += anchor.getBoundingClientRect().top - before;
  }

  #noteScroll({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    const range = scrollHeight - clientHeight;
    // Growth also moves the end away, so only scrolling back means that the reader has left it.
    // The browser itself scrolls back when the list shrinks for a moment, as its parts load.
    if (range - scrollTop < NEAR_END_PX) this.following = true;
    else if (scrollTop < this.#lastTop && range === this.#lastRange) this.following = false;
    this.#lastTop = scrollTop;
    this.#lastRange = range;
  }
}
