/**
 * A press often puts another control, or a dialog's backdrop, where the pressed one was. This keeps
 * the second half of a double click from acting on it. A control that is meant to be pressed
 * quickly, such as a stepper, opts out with `data-repeats`.
 */
export function ignoreDoubleClicks(): void {
  let repeating = false;

  function notePress({ detail }: MouseEvent) {
    repeating = detail > 1;
  }

  function dropRepeat(event: MouseEvent) {
    const { detail, target } = event;
    if (detail < 2 || !(target instanceof Element)) return;
    if (!target.closest('button') || target.closest('[data-repeats]')) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function keepDialogOpen(event: Event) {
    if (repeating) event.preventDefault();
  }

  const early = { capture: true };
  addEventListener('mousedown', notePress, early);
  for (const end of ['dblclick', 'keydown'])
    addEventListener(end, () => (repeating = false), early);
  addEventListener('click', dropRepeat, early);
  addEventListener('cancel', keepDialogOpen, early);
}
