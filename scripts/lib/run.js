import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { inRoot, ROOT } from './project.js';

/**
 * On Windows, npm and the tools in node_modules are batch files, which only a shell can run. It
 * takes one line, so the words that hold a space are quoted.
 */
export function command(program, args, options) {
  if (process.platform !== 'win32') return [program, args, options];
  const words = [program, ...args].map((word) => (word.includes(' ') ? `"${word}"` : word));
  return [words.join(' '), [], { ...options, shell: true }];
}

function inProject(env = {}) {
  const PATH = inRoot('node_modules', '.bin') + delimiter + process.env.PATH;
  return { cwd: ROOT, env: { ...process.env, PATH, ...env } };
}

/** Runs a program in the project's root, and says whether it succeeded. */
export function succeeds(program, args, env) {
  // npm reads the standard output of `prepare`, as in `npm pack --json`.
  const stdio = ['ignore', process.env.npm_lifecycle_event === 'prepare' ? 2 : 1, 2];
  return spawnSync(...command(program, args, { ...inProject(env), stdio })).status === 0;
}

/** Runs a program beside others, and keeps its output so that theirs is not mixed in. */
export async function runAside(program, args) {
  const stdio = ['ignore', 'pipe', 'pipe'];
  const child = spawn(...command(program, args, { ...inProject(), stdio }));
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => chunks.push(data));
  const [status] = await once(child, 'close');
  return { passed: status === 0, output: Buffer.concat(chunks).toString() };
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
