/**
 * A press often puts another control where the pressed one was. This keeps the second half of a
 * double click from acting on it. A control that is meant to be pressed quickly, such as a stepper,
 * opts out with `data-repeats`.
 */
export function ignoreDoubleClicks(): void {
  function dropRepeat(event: MouseEvent) {
    const { detail, target } = event;
    if (detail < 2 || !(target instanceof Element)) return;
    if (!target.closest('button') || target.closest('[data-repeats]')) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('click', dropRepeat, { capture: true });
}
