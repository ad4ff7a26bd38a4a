import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { bundleForNode } from '../../../../scripts/build/bundle.js';
import { inRoot } from '../../../../scripts/lib/project.js';
import { apiAt, tempFolder } from './test-server.ts';

type Environment = Record<string, string>;

export const UNHURRIED_ENV = {
  LIMIT_COMMANDS_PER_SECOND: '1000000',
  LIMIT_COMMAND_BURST: '1000000',
};

/** A folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bundles the CLI for one test file, and runs it as real processes that inherit no settings. */
export function useCli() {
  let folder: string;
  const cli = () => join(folder, 'cli.js');
  const only = (env: Environment) => ({ PATH: process.env.PATH, ...env });

  beforeAll(() => {
    mkdirSync(inRoot('node_modules/.cache'), { recursive: true });
    folder = mkdtempSync(inRoot('node_modules/.cache/cli-'));
    return bundleForNode('apps/server/src/main.ts', cli());
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function run(args: string[], env: Environment = {}) {
    return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      const options = { env: only(env), cwd: folder };
      execFile(process.execPath, [cli(), ...args], options, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  }

  async function start(env: Environment, args: string[] = []) {
    const child = spawn(process.execPath, [cli(), ...args], { env: only({ PORT: '0', ...env }) });
    const exited = once(child, 'exit');
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));

    /** `kill -9`, unless another signal is given. Gives the exit status. */
    async function kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    }
    onTestFinished(() => kill());

    const greeting = String((await Promise.race([once(child.stdout, 'data'), exited]))[0]);
    const url = /http:\S+/.exec(greeting)?.[0];
    if (!url) throw new Error(`The server did not start: ${stderr}`);
    return { ...apiAt(url), port: new URL(url).port, pid: child.pid, greeting, kill };
  }

  return { run, start };
}
