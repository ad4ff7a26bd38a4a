/** About 200 words a minute. */
const READING_MS_PER_CHARACTER = 50;
const SHORTEST_PAGE_MS = 4000;
const TAKING_OVER = ['wheel', 'pointerdown', 'focus'];

/** Pages through a text that is too long for its box, until its end or until someone takes over. */
export function turnPages(box: HTMLElement): () => void {
  let timer = setTimeout(wait, SHORTEST_PAGE_MS);
  const stop = () => clearTimeout(timer);

  function wait() {
    if (box.scrollTop + box.clientHeight >= box.scrollHeight - 1) return;
    const inView = (box.innerText.length * box.clientHeight) / box.scrollHeight;
    timer = setTimeout(turn, Math.max(SHORTEST_PAGE_MS, inView * READING_MS_PER_CHARACTER));
  }

  function turn() {
    // The last lines stay in sight, so that the reader keeps their place.
    box.scrollBy(0, box.clientHeight * 0.8);
    wait();
  }

  for (const event of TAKING_OVER) box.addEventListener(event, stop, { passive: true });
  return stop;
}
