interface Pace {
  characterMs: number;
  shortestPageMs: number;
}

/** About 200 words a minute. */
const AT_LEISURE: Pace = { characterMs: 50, shortestPageMs: 4000 };
const TAKING_OVER = ['wheel', 'pointerdown', 'focus'];

/** Pages through a text that is too long for its box, until its end or until someone takes over. */
export function turnPages(
  box: HTMLElement,
  { characterMs, shortestPageMs } = AT_LEISURE,
): () => void {
  let timer = setTimeout(wait, shortestPageMs);

  function wait() {
    if (box.scrollTop + box.clientHeight >= box.scrollHeight - 1) return;
    const inView = (box.innerText.length * box.clientHeight) / box.scrollHeight;
    timer = setTimeout(turn, Math.max(shortestPageMs, inView * characterMs));
  }

  function turn() {
    // The last lines stay in sight, so that the reader keeps their place.
    box.scrollBy(0, box.clientHeight * 0.8);
    wait();
  }

  function stop() {
    clearTimeout(timer);
    for (const event of TAKING_OVER) box.removeEventListener(event, stop);
  }

  for (const event of TAKING_OVER) box.addEventListener(event, stop, { passive: true });
  return stop;
}
