const STEP = 10;

/** A long list that is drawn a few rows in each frame, so that it never holds the page. */
export class Gradually<Row> {
  readonly drawn: Row[];
  #count = $state(STEP);

  constructor(rows: () => readonly Row[]) {
    const all = $derived(rows());
    this.drawn = $derived(all.slice(0, this.#count));
    $effect(() => {
      if (this.#count >= all.length) return;
      const frame = requestAnimationFrame(() => (this.#count += STEP));
      return () => cancelAnimationFrame(frame);
    });
  }
}
