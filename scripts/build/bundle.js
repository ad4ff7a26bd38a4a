import * as esbuild from 'esbuild';
import { ROOT } from '../lib/project.js';

// The CommonJS packages inside the bundle call `require` for Node's own modules.
const REQUIRE = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

/** Bundles one entry for Node, with everything but native code. */
export async function bundleForNode(entry, outfile, { executable = false, external = [] } = {}) {
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    external: ['libsql', 'pg-native', 'bufferutil', 'utf-8-validate', ...external],
    banner: { js: executable ? `#!/usr/bin/env node\n${REQUIRE}` : REQUIRE },
    logLevel: 'warning',
  });
}
