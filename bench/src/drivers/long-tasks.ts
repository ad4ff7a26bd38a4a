import type { Page } from '@playwright/test';
import * as z from 'zod/mini';

// These run in the page, whose globals this project does not have.
const WATCH = `
  window.longTasks = [];
  window.longTaskObserver?.disconnect();
  window.longTaskObserver = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  longTaskObserver.observe({ type: 'longtask' });`;
const TAKE = `
  [...longTasks.splice(0), ...longTaskObserver.takeRecords()].map((task) => task.duration)`;
const TWO_FRAMES = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`;

export async function watchLongTasks(page: Page): Promise<void> {
  await page.evaluate(WATCH);
}

/** Lets the page draw, and gives the length of each long task since the last call. */
export async function takeLongTasks(page: Page): Promise<number[]> {
  await page.evaluate(TWO_FRAMES);
  return z.array(z.number()).parse(await page.evaluate(TAKE));
}
