import type { Locator, Page } from '@playwright/test';

/** Why a person could not see all of this without scrolling, or null if they can. */
export function whyOutOfSight(part: Locator): Promise<string | null> {
  return part.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    // The middle of each edge, since corners are rounded.
    const points = [
      [x, y],
      [left + 2, y],
      [right - 2, y],
      [x, top + 2],
      [x, bottom - 2],
    ];
    for (const [x, y] of points) {
      const found = document.elementFromPoint(x, y);
      if (!found) return 'is off the screen';
      if (!element.contains(found)) return `is behind ${found.cloneNode().outerHTML}`;
    }
    return null;
  });
}

/** The names of the controls on the screen, apart from the feed's and the pieces on a board. */
export function controlsInView(page: Page): Promise<string[]> {
  const controls = page.locator('button, a[href], input, select, textarea, summary');
  return controls.evaluateAll((all) =>
    all
      .filter(
        (each) =>
          each.checkVisibility() && !each.closest('[aria-label="Feed and chat"], [data-piece]'),
      )
      .map((each) => each.getAttribute('aria-label') ?? each.textContent.trim()),
  );
}
