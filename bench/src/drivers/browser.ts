import { chromium, type Page } from '@playwright/test';
import type { Scope } from '../scope.ts';

/** A browser that has never been here before. */
export async function newPage(scope: Scope): Promise<Page> {
  const executablePath = process.env.CHROMIUM_PATH;
  const browser = await chromium.launch({
    args: ['--no-proxy-server'],
    ...(executablePath && { executablePath }),
  });
  scope.defer(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  // A page that has stopped drawing would meet every target.
  page.on('pageerror', (error) => {
    throw new Error(`The page failed: ${error.message}`);
  });
  return page;
}

export function feedOf(page: Page) {
  return page.getByRole('log', { name: 'Scene feed' });
}
