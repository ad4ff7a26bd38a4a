import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from '../lib/project.js';
import { bundleForNode } from './bundle.js';

/** Writes `cli.js`, and whatever it needs beside it, into a folder. */
export async function bundleServer(folder) {
  const cli = join(folder, 'cli.js');
  await bundleForNode('apps/server/src/main.ts', cli, { executable: true });
  chmodSync(cli, 0o755);
}

export function build() {
  return bundleServer(inRoot('dist'));
}
