import { diceShown, wordsFor, type FeedEntry, type Sight } from '@open-stakes/rules';
import { prefersReducedMotion } from 'svelte/motion';
import { TUMBLE_MS } from '../../room/reveal.ts';

const GLANCE_MS = 1500;
/** About 240 words a minute. */
const READING_MS_PER_CHARACTER = 40;

function readingTime(entry: FeedEntry): number {
  const { headline, details = [] } = wordsFor(entry);
  return GLANCE_MS + [headline, ...details].join().length * READING_MS_PER_CHARACTER;
}

/** A place in a scene's entries, which moves by hand or at the pace of reading. */
export class Playback {
  readonly entries: readonly FeedEntry[];
  position = $state(0);
  playing = $state(false);
  tumbling = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(entries: readonly FeedEntry[]) {
    this.entries = entries;
  }

  get current(): FeedEntry | undefined {
    return this.entries[this.position];
  }

  /** All that the table had seen by this point. */
  get sight(): Sight {
    const seen = this.entries.slice(0, this.position + 1);
    const tumbling = this.tumbling ? seen.splice(-1) : [];
    return { view: null, entries: seen, tumbling };
  }

  get last(): number {
    return this.entries.length - 1;
  }

  goTo(position: number): void {
    this.playing = false;
    this.#show(Math.max(0, Math.min(this.last, position)));
  }

  toggle(): void {
    this.playing = !this.playing;
    this.#show(this.playing && this.position === this.last ? 0 : this.position);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Dice tumble only on the way forward, so that looking back is quick. */
  #show(position: number): void {
    const forward = position === this.position + 1;
    this.position = position;
    const rolls = this.current !== undefined && diceShown(this.current.body).length > 0;
    this.tumbling = rolls && forward && !prefersReducedMotion.current;
    if (this.tumbling) this.#after(TUMBLE_MS, () => this.#settle());
    else this.#settle();
  }

  #settle(): void {
    this.stop();
    this.tumbling = false;
    if (this.position === this.last) this.playing = false;
    if (this.playing && this.current) {
      this.#after(readingTime(this.current), () => this.#show(this.position + 1));
    }
  }

  #after(milliseconds: number, then: () => void): void {
    this.stop();
    this.#timer = setTimeout(then, milliseconds);
  }
}
