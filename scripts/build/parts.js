import { unlessFresh } from '../lib/stamp.js';

const SHARED_INPUTS = ['packages', 'scripts/build', 'package.json', 'pnpm-lock.yaml'];

// Each builder is imported only when needed: a start with nothing to build loads none of them.
const PARTS = {
  server: { inputs: ['apps/server'], output: 'dist/cli.js', load: () => import('./server.js') },
  web: {
    inputs: ['apps/web', 'scripts/lib/browsers.js'],
    output: 'dist/web/index.html',
    load: () => import('./web.js'),
  },
  client: { inputs: [], output: 'dist/client/index.js', load: () => import('./client.js') },
};

export const ALL_PARTS = Object.keys(PARTS);
/** All that serving needs. */
export const APP_PARTS = ['server', 'web'];

/** Builds those of the named parts whose sources have changed. */
export async function buildParts(names) {
  for (const name of names) {
    const { inputs, output, load } = PARTS[name];
    const job = { stamp: `dist/.${name}-built`, inputs: [...inputs, ...SHARED_INPUTS], output };
    await unlessFresh(job, async () => {
      console.error(`Building the ${name}…`);
      const { build } = await load();
      await build();
    });
  }
}
