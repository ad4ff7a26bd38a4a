/** Tells which of the entries now in a list come into view, until the function that it gives is called. */
export function watchEntries(list: HTMLElement, onseen: (ids: string[]) => void): () => void {
  function report(changes: IntersectionObserverEntry[]): void {
    const shown = changes.filter(({ isIntersecting }) => isIntersecting);
    onseen(shown.flatMap(({ target }) => target.getAttribute('data-entry') ?? []));
  }

  // An entry that only peeps over the lower edge has not been read.
  const observer = new IntersectionObserver(report, {
    root: list.parentElement,
    rootMargin: '0px 0px -48px',
  });
  for (const entry of list.querySelectorAll('[data-entry]')) observer.observe(entry);
  return () => observer.disconnect();
}
