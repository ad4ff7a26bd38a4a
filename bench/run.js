// `npm run bench`: installs and builds whatever is missing or out of date, then measures.
import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { APP_PARTS, buildParts } from '../scripts/build/parts.js';
import { findChromium } from '../scripts/lib/chromium.js';
import { install } from '../scripts/lib/install.js';
import { inRoot } from '../scripts/lib/project.js';

await install();
await buildParts(APP_PARTS);

// The floors and the drivers are bundled as the server is, so that none runs through a loader.
const { bundleForNode } = await import('../scripts/build/bundle.js');
for (const entry of readdirSync(inRoot('bench/src/entries'))) {
  const output = `bench/dist/${basename(entry, '.ts')}.js`;
  await bundleForNode(`bench/src/entries/${entry}`, output, { external: ['@playwright/test'] });
}

// A driver asks the rules which moves are legal, so another build is played by its own driver.
const { baseline } = parseArgs({ options: { baseline: { type: 'string' } }, strict: false }).values;
if (typeof baseline === 'string') {
  await bundleForNode(resolve(baseline, 'bench/src/servers/stakes.ts'), 'bench/dist/baseline.js');
}

process.env.CHROMIUM_PATH = findChromium() ?? '';
await import('./dist/main.js');
