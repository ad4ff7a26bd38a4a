// Compressing the web app once, here, costs the server nothing for each visitor.
import zopfli from '@gfx/zopfli';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { inRoot } from '../lib/project.js';

const OUTPUT = inRoot('dist/web');
const COMPRESSIBLE = /\.(js|css|svg|json|webmanifest)$/;
/** Zopfli's gzip is 4% smaller than zlib's, but too slow to spend on a hundred small files. */
const ZOPFLI_FROM_BYTES = 30_000;

function gzipped(content) {
  return content.length >= ZOPFLI_FROM_BYTES
    ? zopfli.gzipAsync(content, { numiterations: 3 })
    : promisify(gzip)(content, { level: constants.Z_BEST_COMPRESSION });
}

async function compress(file) {
  const content = await readFile(file);
  const [br, gz] = await Promise.all([promisify(brotliCompress)(content), gzipped(content)]);
  await writeFile(`${file}.br`, br);
  await writeFile(`${file}.gz`, gz);
}

const names = await readdir(OUTPUT, { recursive: true });
const compressible = names.filter((name) => COMPRESSIBLE.test(name));
await Promise.all(compressible.map((name) => compress(join(OUTPUT, name))));
