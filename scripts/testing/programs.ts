import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { command } from '../lib/run.js';

const ON_WINDOWS = process.platform === 'win32';

const SET_BY_THIS_RUN =
  /^(npm_(package|lifecycle|command|config_(local_prefix|user_agent))|NODE_ENV)/;
const SETTINGS = /^(PORT|HOST|DATA_DIR|DATABASE_URL|PUBLIC_URL)$/;

/** A newcomer's shell: the same registry, but nothing of this test run or of a developer's server. */
const SHELL = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !SET_BY_THIS_RUN.test(name) && !SETTINGS.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'open-stakes-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** Runs a program to its end, and gives its standard output. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(...command(program, args, { cwd, env: SHELL }))).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

function killWithChildren(pid: number): void {
  if (ON_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid, 'SIGKILL');
}

/** Starts a program, which ends with the test at the latest. */
export function launch(cwd: string, program: string, ...args: string[]) {
  // A group of its own, since npm does not pass every signal on to what it started.
  const child = spawn(...command(program, args, { cwd, env: SHELL, detached: !ON_WINDOWS }));
  const closed = once(child, 'close');
  let output = '';
  let running = true;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
      child.emit('output');
    });
  }
  child.on('close', () => {
    running = false;
    child.emit('output');
  });

  async function printed(pattern: RegExp): Promise<string> {
    while (running && !pattern.test(output)) await once(child, 'output');
    const [match] = pattern.exec(output) ?? [];
    if (match === undefined) throw new Error(`It ended without printing ${pattern}:\n${output}`);
    return match;
  }

  async function stop(): Promise<void> {
    if (running) killWithChildren(child.pid);
    await closed;
  }

  onTestFinished(stop);
  return { printed, stop, output: () => output };
}
