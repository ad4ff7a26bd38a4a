import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { inRoot } from '../lib/project.js';
import { fail, succeeds } from '../lib/run.js';
import { bundleForNode } from './bundle.js';

const TYPES = inRoot('dist/client/types');
const WORKSPACE_IMPORT = /(["'])@open-stakes\/(\w+)\1/g;

/** The workspace's packages are not published, so their declarations find each other by path. */
function linkByPath(file) {
  const linked = readFileSync(file, 'utf8').replace(WORKSPACE_IMPORT, (_import, _quote, name) => {
    const path = relative(dirname(file), join(TYPES, name, 'src/index.ts'));
    return `'./${path.replaceAll(sep, '/')}'`;
  });
  writeFileSync(file, linked);
}

export async function build() {
  rmSync(inRoot('dist/client'), { recursive: true, force: true });
  await bundleForNode('packages/client/src/bots.ts', 'dist/client/index.js', { external: ['zod'] });

  if (!succeeds('tsc', ['--project', 'packages/client/tsconfig.types.json'])) {
    fail("The client's types could not be built. The reason is above.");
  }
  const names = readdirSync(TYPES, { recursive: true }).filter((name) => name.endsWith('.d.ts'));
  for (const name of names) linkByPath(join(TYPES, name));
}
