import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { inRoot } from '../lib/project.js';
import { fail, succeeds } from '../lib/run.js';
import { bundleForNode } from './bundle.js';

/** Where the compiler writes a declaration file for each source file. */
const DECLARATIONS = inRoot('node_modules/.cache/client-types');

/** The workspace's packages are not published, so their declarations go in the client's file. */
async function bundleTypes(file) {
  rmSync(DECLARATIONS, { recursive: true, force: true });
  const flags = ['--project', 'packages/client/tsconfig.types.json'];
  if (!succeeds('tsc', flags)) fail("The client's types could not be built. The reason is above.");

  const paths = { '@open-stakes/*': [join(DECLARATIONS, '*/src/index.d.ts')] };
  const bundle = await rollup({
    input: join(DECLARATIONS, 'client/src/bots.d.ts'),
    // No type that the client exports comes from markdown-it, so its import is dropped.
    external: [/^zod\b/, 'markdown-it'],
    plugins: [dts({ compilerOptions: { paths }, respectExternal: true })],
  });
  await bundle.write({ file: inRoot(file) });
  await bundle.close();
}

export async function build() {
  rmSync(inRoot('dist/client'), { recursive: true, force: true });
  await bundleForNode('packages/client/src/bots.ts', 'dist/client/index.js', { external: ['zod'] });
  await bundleTypes('dist/client/index.d.ts');
}
