/**
 * Each step of a pip scene puts its next button where the last one was. This keeps the second half
 * of a double click from pressing it.
 */
export function singleClicks(element: HTMLElement): () => void {
  function dropRepeat(event: MouseEvent) {
    if (event.detail > 1) event.stopPropagation();
  }

  element.addEventListener('click', dropRepeat, { capture: true });
  return () => element.removeEventListener('click', dropRepeat, { capture: true });
}
