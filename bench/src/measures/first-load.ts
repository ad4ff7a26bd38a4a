import type { Response } from '@playwright/test';
import { connect, createRoom } from '@open-stakes/client';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Run } from '../contenders.ts';
import { feedOf, newPage } from '../drivers/browser.ts';
import { target, type Section } from '../report.ts';
import { withScope, type Scope } from '../scope.ts';
import { fromDist } from '../servers/process.ts';
import { launchStakes } from '../servers/stakes.ts';
import { progress } from '../settings.ts';
import { median, sum } from '../stats.ts';

const CODE = /\.(js|css)$/;
const KB = 1000;
const BUDGET_KB = 200;
const BUDGET_MS = 2000;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const SLOW_CPU = { rate: 4 };
// Browsers take Brotli only over https, so the budgets are for gzip.
const GZIP = { 'Accept-Encoding': 'gzip' };

/** By the page's own clock, which starts with the navigation and leaves out the driver's delays. */
const WHEN_FIELD_IS_SHOWN = `new Promise(function look(resolve) {
  if (document.querySelector('form input')) resolve(performance.now());
  else requestAnimationFrame(() => look(resolve));
})`;

async function assetOf(response: Response) {
  const headers = await response.allHeaders();
  return {
    name: basename(response.url()),
    kB: (await response.request().sizes()).responseBodySize / KB,
    encoding: headers['content-encoding'] ?? 'none',
    cachedForGood: headers['cache-control']?.includes('immutable') ?? false,
  };
}

/** From opening the link on a slow phone, until the first frame with a field for the name. */
async function msUntilNameField(scope: Scope, link: string): Promise<number> {
  const page = await newPage(scope);
  await page.setExtraHTTPHeaders(GZIP);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
  await page.goto(link, { waitUntil: 'commit' });
  return page.evaluate<number>(WHEN_FIELD_IS_SHOWN);
}

/**
 * All the JS and CSS that a new player's browser fetches, from the link to a seat at the table,
 * where a message in Markdown is waiting.
 */
export function firstLoad(run: Run): Promise<Section> {
  return withScope(async (scope) => {
    progress("A player's first load");
    const { links } = await createRoom((await launchStakes(scope, run)).url);
    const gm = connect(links.gm);
    scope.defer(() => gm.close());
    await gm.send({ type: 'talk.say', text: 'Welcome to **Venice**.' });

    const waits: number[] = [];
    for (let round = 0; round < run.rounds; round++) {
      waits.push(await withScope((visit) => msUntilNameField(visit, links.player)));
    }

    const page = await newPage(scope);
    await page.setExtraHTTPHeaders(GZIP);
    const fetched: ReturnType<typeof assetOf>[] = [];
    page.on('response', (response) => {
      if (CODE.test(response.url())) fetched.push(assetOf(response));
    });

    await page.goto(links.player);
    await page.getByRole('textbox', { name: 'Your name' }).fill('Lucrezia');
    await page.getByRole('button', { name: /^Join/ }).click();
    await page.getByRole('button', { name: /^Use these dice/ }).click();
    await feedOf(page).locator('strong', { hasText: 'Venice' }).waitFor();
    await page.waitForLoadState('networkidle');

    const assets = await Promise.all(fetched);
    const built = readdirSync(fromDist('../../dist/web/assets')).filter((name) => CODE.test(name));
    const later = built.filter((file) => !assets.some(({ name }) => name === file));
    const total = sum(assets.map(({ kB }) => kB));
    const uncached = assets.filter(({ cachedForGood }) => !cachedForGood).length;
    return {
      title: "A player's first load",
      rows: assets.map(({ name, kB, encoding }) => ({ File: name, kB, Encoding: encoding })),
      notes: [`${later.length} more files load only when needed.`],
      targets: [
        target('Until a new player on a slow phone can type their name', median(waits), [
          'under',
          BUDGET_MS,
          ' ms',
        ]),
        target("Gzipped JS and CSS of a player's first load", total, ['at most', BUDGET_KB, ' kB']),
        target('Files of it that are not cached for good', uncached, ['at most', 0, '']),
      ],
    };
  });
}
