/**
 * Each step of a pip scene puts its next button where the last one was. This keeps the second half
 * of a double click from pressing it.
 */
export function singleClicks(element: HTMLElement): () => void {
  let pressed: string | null = null;

  function filter(event: MouseEvent) {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    const label = button?.textContent ?? null;
    if (event.detail <= 1) pressed = label;
    else if (label !== pressed) event.stopPropagation();
  }

  element.addEventListener('click', filter, { capture: true });
  return () => element.removeEventListener('click', filter, { capture: true });
}
