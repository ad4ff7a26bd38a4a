import type { Page } from '@playwright/test';
import axe, { type RunOptions } from 'axe-core';

const TOUCH_TARGET = 44;

/** Axe is loaded once for each page: loading it for every run would double the tests' time. */
async function violations(page: Page, options: RunOptions): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (options) => {
    const scope = document.querySelector('dialog[open]') ? 'dialog' : 'html';
    const results = await window.axe.run(scope, { ...options, resultTypes: ['violations'] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, options);
}

/** All that axe finds in the dark theme, then in the light one, where only colours differ. */
export async function axeFindings(page: Page): Promise<string[]> {
  const dark = await violations(page, { rules: { 'target-size': { enabled: true } } });
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await violations(page, { runOnly: ['color-contrast', 'link-in-text-block'] });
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
