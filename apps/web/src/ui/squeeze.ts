/** What a crowded stage gives up, in this order. */
const STEPS = [
  'prose', // All but the first lines of what people wrote.
  'lines', // All but one line of each thing.
  'words', // All but who chose what.
  'rise', // A little more of a board that lies under the moment.
  'frame', // What stands around the moment.
  'details', // Captions and terms.
  'rulings', // The GM's buttons under a roll.
  'past', // A roll that something else has followed.
  'caption', // The story's line under the dice.
  'names', // Most of each name in a call.
];

/** It goes by offsets, since an animation would add to the height that can be scrolled. */
function topWithin(box: HTMLElement, part: Element | null): number {
  if (part === box || !(part instanceof HTMLElement)) return 0;
  return part.offsetTop + topWithin(box, part.offsetParent);
}

/** A plate that takes whatever height it is given marks its lowest part with `data-must-fit`. */
function overflows(box: HTMLElement): boolean {
  const parts = box.querySelectorAll<HTMLElement>(':scope > *, [data-must-fit]');
  return [...parts].some((part) => topWithin(box, part) + part.offsetHeight > box.clientHeight + 1);
}

/**
 * Lists in the parent's `data-squeeze` as many steps as it takes for the box's content to fit. Names
 * and words come in any length, so only the layout can tell.
 */
export function squeezeToFit(box: HTMLElement, onfitted?: () => void): () => void {
  let frame = 0;

  function fit(): void {
    for (let taken = 0; taken <= STEPS.length; taken++) {
      const steps = STEPS.slice(0, taken).join(' ');
      const stage = box.parentElement;
      if (stage && stage.dataset.squeeze !== steps) stage.dataset.squeeze = steps;
      if (!overflows(box)) break;
    }
    onfitted?.();
  }

  function fitInNextFrame(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  }

  const changes = new MutationObserver(fitInNextFrame);
  changes.observe(box, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['class'],
  });
  const resizes = new ResizeObserver(fitInNextFrame);
  resizes.observe(box);
  return () => {
    changes.disconnect();
    resizes.disconnect();
    cancelAnimationFrame(frame);
  };
}
