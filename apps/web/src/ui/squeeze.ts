/** What a crowded stage gives up, in this order. */
const STAGE_STEPS = [
  'prose', // All but the first lines of what people wrote.
  'lines', // All but one line of each thing.
  'words', // All but who chose what.
  'rise', // A little more of a board that lies under the moment.
  'frame', // What stands around the moment.
  'details', // Captions and terms.
  'rulings', // The GM's buttons under a roll.
  'cards', // Those of a Judgement, while a call is open.
  'past', // A roll that something else has followed.
  'caption', // The story's line under the dice.
  'names', // Most of each name in a call.
  'who', // The rest of them, which leaves the Choices.
];

/** What a crowded dock gives up, in this order. */
const DOCK_STEPS = [
  'padding', // The space above and below it.
  'hints', // Advice and odds.
  'panel', // One of the two games' panels.
];

/** It goes by offsets, since an animation would add to the height that can be scrolled. */
function topWithin(box: HTMLElement, part: Element | null): number {
  if (part === box || !(part instanceof HTMLElement)) return 0;
  return part.offsetTop + topWithin(box, part.offsetParent);
}

/** A plate that takes whatever height it is given marks its lowest part with `data-must-fit`. */
function stageOverflows(box: HTMLElement): boolean {
  const parts = box.querySelectorAll<HTMLElement>(':scope > *, [data-must-fit]');
  return [...parts].some((part) => topWithin(box, part) + part.offsetHeight > box.clientHeight + 1);
}

function dockOverflows(box: HTMLElement): boolean {
  return box.scrollHeight > box.clientHeight + 1;
}

interface Squeeze {
  steps: string[];
  overflows: (box: HTMLElement) => boolean;
  onfitted?: (() => void) | undefined;
}

export function squeezeStage(box: HTMLElement, onfitted?: () => void): () => void {
  return squeezeToFit(box, { steps: STAGE_STEPS, overflows: stageOverflows, onfitted });
}

export function squeezeDock(box: HTMLElement): () => void {
  return squeezeToFit(box, { steps: DOCK_STEPS, overflows: dockOverflows });
}

/**
 * Lists in the parent's `data-squeeze` as many steps as it takes for the box's content to fit. Names
 * and words come in any length, so only the layout can tell.
 */
function squeezeToFit(box: HTMLElement, { steps, overflows, onfitted }: Squeeze): () => void {
  const parent = box.parentElement ?? box;
  let frame = 0;

  function fit(): void {
    for (let taken = 0; taken <= steps.length; taken++) {
      const listed = steps.slice(0, taken).join(' ');
      if (parent.dataset.squeeze !== listed) parent.dataset.squeeze = listed;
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
  resizes.observe(parent);
  return () => {
    changes.disconnect();
    resizes.disconnect();
    cancelAnimationFrame(frame);
  };
}
