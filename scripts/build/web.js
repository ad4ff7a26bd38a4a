import { fail, succeeds } from '../lib/run.js';

export function build() {
  // Processes of their own, so that `npm start` does not serve with the tools still in memory.
  const flags = ['--outDir', '../../dist/web', '--emptyOutDir', '--logLevel', 'warn'];
  const built =
    succeeds('vite', ['build', 'apps/web', ...flags], { NODE_ENV: 'production' }) &&
    succeeds('node', ['scripts/build/compress-web.js']);
  if (!built) fail('The web app could not be built. The reason is above.');
}
