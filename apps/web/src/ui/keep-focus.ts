/** When the focused control inside `region` goes away, the focus stays in the region. */
export function keepFocus(region: HTMLElement): () => void {
  let focused: Element | null = null;
  const note = () => (focused = document.activeElement);

  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    if (document.activeElement === document.body) region.focus({ preventScroll: true });
  });
  observer.observe(region, { childList: true, subtree: true });
  region.addEventListener('focusin', note);

  return () => {
    observer.disconnect();
    region.removeEventListener('focusin', note);
  };
}
