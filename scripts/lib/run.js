import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { inRoot, ROOT } from './project.js';

/** Runs a program in the project's root, and says whether it succeeded. */
export function succeeds(program, args, env = {}) {
  const PATH = inRoot('node_modules', '.bin') + delimiter + process.env.PATH;
  const { status } = spawnSync(program, args, {
    cwd: ROOT,
    // npm reads the standard output of `prepare`, as in `npm pack --json`.
    stdio: ['ignore', process.env.npm_lifecycle_event === 'prepare' ? 2 : 1, 2],
    env: { ...process.env, PATH, ...env },
    // On Windows, npx and the tools in node_modules are batch files.
    shell: process.platform === 'win32',
  });
  return status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
