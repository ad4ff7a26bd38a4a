import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { inRoot } from '../lib/project.js';
import { fail, succeeds } from '../lib/run.js';

const OUTPUT = inRoot('dist/web');
const COMPRESSIBLE = /\.(js|css|svg|json|webmanifest)$/;

/** Compressing once here costs the server nothing for each visitor. */
async function compress(file) {
  const content = await readFile(file);
  const level = constants.Z_BEST_COMPRESSION;
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level }));
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
}

export async function build() {
  // A process of its own, so that `npm start` does not serve with the bundler still in memory.
  const flags = ['--outDir', '../../dist/web', '--emptyOutDir', '--logLevel', 'warn'];
  if (!succeeds('vite', ['build', 'apps/web', ...flags], { NODE_ENV: 'production' })) {
    fail('The web app could not be built. The reason is above.');
  }
  const names = await readdir(OUTPUT, { recursive: true });
  const compressible = names.filter((name) => COMPRESSIBLE.test(name));
  await Promise.all(compressible.map((name) => compress(join(OUTPUT, name))));
}
