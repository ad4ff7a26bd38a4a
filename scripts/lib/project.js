import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function inRoot(...parts) {
  return join(ROOT, ...parts);
}

export function manifest() {
  return JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));
}

/** An installed package has only its build. */
export function hasSources() {
  return existsSync(inRoot('pnpm-workspace.yaml'));
}
