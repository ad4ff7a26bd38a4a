import { chmodSync } from 'node:fs';
import { inRoot } from '../lib/project.js';
import { bundleForNode } from './bundle.js';

export async function build() {
  await bundleForNode('apps/server/src/main.ts', 'dist/cli.js', { executable: true });
  chmodSync(inRoot('dist/cli.js'), 0o755);
}
