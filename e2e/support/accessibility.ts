import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

const TOUCH_TARGET = 44;

async function violations(axe: AxeBuilder): Promise<string[]> {
  // No page has frames, and the default mode opens a second page for every run.
  const results = await axe.setLegacyMode().analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** All that axe finds in the dark theme, then in the light one, where only colours differ. */
export async function axeFindings(page: Page): Promise<string[]> {
  const scope = (await page.getByRole('dialog').count()) > 0 ? 'dialog' : 'html';
  const axe = () => new AxeBuilder({ page }).include(scope);
  const dark = await violations(axe().options({ rules: { 'target-size': { enabled: true } } }));
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await violations(axe().withRules(['color-contrast', 'link-in-text-block']));
  await page.emulateMedia({ colorScheme: 'dark' });
  return [...dark, ...light.map((finding) => `light theme, ${finding}`)];
}

/** Controls that stick out of the screen sideways or, on a touch screen, are too small to tap. */
export function layoutFindings(page: Page): Promise<string[]> {
  return page.evaluate((least) => {
    const touch = matchMedia('(pointer: coarse)').matches;
    const root = [...document.querySelectorAll('dialog')].at(-1) ?? document;
    const controls = [...root.querySelectorAll('button, select, input, textarea, summary')];
    return controls.flatMap((control) => {
      const target = control.matches('input') ? (control.closest('label') ?? control) : control;
      if (!target.checkVisibility() || target.matches('[type=file]')) return [];
      const { left, right, width, height } = target.getBoundingClientRect();
      const name = control.getAttribute('aria-label') ?? target.textContent.trim();
      if (left < -1 || right > innerWidth + 1) return [`"${name}" is cut off`];
      const small = touch && Math.round(Math.min(width, height)) < least;
      return small ? [`"${name}" is ${Math.round(width)} × ${Math.round(height)} px`] : [];
    });
  }, TOUCH_TARGET);
}
