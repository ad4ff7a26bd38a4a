import { expect, type Locator, type Page, type ViewportSize } from '@playwright/test';

export async function resize(page: Page, viewport: ViewportSize) {
  await page.setViewportSize(viewport);
  // The page rearranges itself in the frame after a resize.
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** At each size, waits for the page to settle with no fault left. */
export async function atSizes(page: Page, sizes: ViewportSize[], faults: () => Promise<string[]>) {
  for (const size of sizes) {
    await resize(page, size);
    await expect.poll(faults, `${size.width} by ${size.height}`).toEqual([]);
  }
}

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

/**
 * The words in a part of the page that are cut off or covered, each with the reason. An ellipsis is
 * no fault, and nor is long text that scrolls in a box of its own.
 */
export function wordsOutOfSight(part: Locator): Promise<string[]> {
  return part.evaluate((root) => {
    const tagOf = (element) => element.cloneNode().outerHTML;

    function boxThatCuts(element, line) {
      // A line's box is higher than its letters.
      const slack = line.height / 4;
      for (let box = element; box; box = box.parentElement) {
        if (getComputedStyle(box).overflow === 'visible') continue;
        const { top, bottom, left, right } = box.getBoundingClientRect();
        if (line.top + slack < top || line.bottom - slack > bottom) return box;
        if (line.left + 2 < left || line.right - 2 > right) return box;
      }
    }

    function cutsOnPurpose(box) {
      const { webkitLineClamp, textOverflow } = getComputedStyle(box);
      const scrollsText = box.tabIndex === 0 && !box.matches('.moment, button');
      return webkitLineClamp !== 'none' || textOverflow === 'ellipsis' || scrollsText;
    }

    function coverOf(element, { x, y, width, height }) {
      const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
      return stack
        .slice(0, Math.max(stack.indexOf(element), 0))
        .filter((above) => !element.contains(above))
        .find((above) => getComputedStyle(above).backgroundColor !== 'rgba(0, 0, 0, 0)');
    }

    function isMeantToBeSeen(element) {
      if (element.closest('svg, option, [data-piece]')) return false;
      for (let box = element; box; box = box.parentElement) {
        if (getComputedStyle(box).clipPath === 'inset(50%)') return false;
      }
      return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    }

    const faults = new Set();
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const element = texts.currentNode.parentElement;
      const words = texts.currentNode.textContent.trim();
      if (!words || !isMeantToBeSeen(element)) continue;
      const range = new Range();
      range.selectNodeContents(texts.currentNode);
      for (const line of range.getClientRects()) {
        const box = boxThatCuts(element, line);
        if (box && !cutsOnPurpose(box)) faults.add(`"${words}" is cut by ${tagOf(box)}`);
        const cover = !box && coverOf(element, line);
        if (cover) faults.add(`"${words}" is behind ${tagOf(cover)}`);
      }
    }
    return [...faults];
  });
}

/** The texts in a box that scrolls which have a line that its lower edge runs through. */
export function slicedLines(box: Locator): Promise<string[]> {
  return box.evaluate((root) => {
    const edge = root.getBoundingClientRect().bottom;
    const isSliced = ({ top, bottom, height }) => Math.min(edge - top, bottom - edge) > height / 4;
    const sliced = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const range = new Range();
      range.selectNodeContents(texts.currentNode);
      if ([...range.getClientRects()].some(isSliced)) sliced.push(range.toString());
    }
    return sliced;
  });
}

/** The words of these that end in an ellipsis, or whose box scrolls. */
export function shortened(parts: Locator): Promise<string[]> {
  return parts.evaluateAll((all) =>
    all
      .filter(
        (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2,
      )
      .map((each) => each.textContent),
  );
}

function overlap(one, other): boolean {
  const across = one.x < other.x + other.width && other.x < one.x + one.width;
  return across && one.y < other.y + other.height && other.y < one.y + one.height;
}

/** Those of the parts whose boxes the cover reaches into. */
export async function covered(cover: Locator, parts: Locator): Promise<string[]> {
  const box = await cover.boundingBox();
  const found = [];
  for (const part of await parts.filter({ visible: true }).all()) {
    if (overlap(box, await part.boundingBox()))
      found.push(await part.evaluate((each) => each.cloneNode().outerHTML));
  }
  return found;
}

/** The words in a part of the page that begin on one line and end on the next. */
export function brokenWords(part: Locator): Promise<string[]> {
  return part.evaluate((root) => {
    const broken = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.textContent.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1)
          broken.push(word);
      }
    }
    return broken;
  });
}

/** With the page's clock paused, lets single frames pass, so that a die starts but never lands. */
export function frameByFrame(page: Page, read: () => Promise<unknown>) {
  return expect.poll(async () => {
    await page.clock.runFor(17);
    return read();
  });
}
