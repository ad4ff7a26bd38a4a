import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from './project.js';

const NOT_AN_INPUT = /^(node_modules|dist|test|testing|\..*|.*\.test\.ts)$/;

function* filesUnder(path) {
  if (!statSync(inRoot(path)).isDirectory()) {
    yield path;
    return;
  }
  for (const name of readdirSync(inRoot(path)).sort()) {
    if (!NOT_AN_INPUT.test(name)) yield* filesUnder(join(path, name));
  }
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => [...filesUnder(input)])) {
    hash.update(`${file}\0`).update(readFileSync(inRoot(file)));
  }
  return hash.digest('hex');
}

/**
 * Does `work` unless its `output` exists and was made from the same `inputs`. The stamp is written
 * last, so work that was interrupted is done again.
 */
export async function unlessFresh({ stamp, inputs, output }, work) {
  const current = fingerprint(inputs);
  const file = inRoot(stamp);
  const made = existsSync(inRoot(output)) && existsSync(file);
  if (made && readFileSync(file, 'utf8') === current) return;

  rmSync(file, { force: true });
  await work();
  writeFileSync(file, current);
}
