import { dirname } from 'node:path';
import { bundleForNode } from '../../scripts/build/bundle.js';
import { APP_PARTS, buildParts } from '../../scripts/build/parts.js';
import { bundleSqliteWorker } from '../../scripts/build/server.js';
import { KNOWN_SEEDS_SERVER } from './server.ts';

export default async function build() {
  await buildParts(APP_PARTS);
  await bundleForNode('e2e/support/known-seeds-server.ts', KNOWN_SEEDS_SERVER);
  await bundleSqliteWorker(dirname(KNOWN_SEEDS_SERVER));
}
