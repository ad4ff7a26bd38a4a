import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { inRoot, ROOT } from './project.js';

function inProject(env = {}) {
  const PATH = inRoot('node_modules', '.bin') + delimiter + process.env.PATH;
  return {
    cwd: ROOT,
    env: { ...process.env, PATH, ...env },
    // On Windows, npx and the tools in node_modules are batch files.
    shell: process.platform === 'win32',
  };
}

/** Runs a program in the project's root, and says whether it succeeded. */
export function succeeds(program, args, env) {
  // npm reads the standard output of `prepare`, as in `npm pack --json`.
  const stdio = ['ignore', process.env.npm_lifecycle_event === 'prepare' ? 2 : 1, 2];
  return spawnSync(program, args, { ...inProject(env), stdio }).status === 0;
}

/** Runs a program beside others, and keeps its output so that theirs is not mixed in. */
export async function runAside(program, args) {
  const child = spawn(program, args, { ...inProject(), stdio: ['ignore', 'pipe', 'pipe'] });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => chunks.push(data));
  const [status] = await once(child, 'close');
  return { passed: status === 0, output: Buffer.concat(chunks).toString() };
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
