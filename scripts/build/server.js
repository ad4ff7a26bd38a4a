import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from '../lib/project.js';
import { bundleForNode } from './bundle.js';

/** Any bundle of the server needs this beside it, to run SQLite on a thread of its own. */
export function bundleSqliteWorker(folder) {
  const name = 'sqlite-worker.js';
  return bundleForNode(`apps/server/src/storage/${name}`, join(folder, name));
}

/** Writes `cli.js`, and whatever it needs beside it, into a folder. */
export async function bundleServer(folder) {
  await bundleSqliteWorker(folder);
  const cli = join(folder, 'cli.js');
  await bundleForNode('apps/server/src/main.ts', cli, { executable: true });
  chmodSync(cli, 0o755);
}

export function build() {
  return bundleServer(inRoot('dist'));
}
