/** When the focused control inside `region` goes away, the focus stays in the region. */
export function keepFocus(region: HTMLElement): () => void {
  let focused: Element | null = null;
  const note = () => (focused = document.activeElement);

  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    if (document.activeElement !== document.body) return;
    // A phone's keyboard counts as a keyboard, and would leave a ring that no tap takes away.
    const onTouch = matchMedia('(pointer: coarse)').matches;
    region.focus({ preventScroll: true, ...(onTouch && { focusVisible: false }) });
  });
  observer.observe(region, { childList: true, subtree: true });
  region.addEventListener('focusin', note);

  return () => {
    observer.disconnect();
    region.removeEventListener('focusin', note);
  };
}
