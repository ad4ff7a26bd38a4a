import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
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

/** Runs the bundled CLI as real processes that inherit no settings. */
export function useCli() {
  const folder = inject('cliFolder');
  const cli = join(folder, 'cli.js');
  const only = (env: Environment) => ({ PATH: process.env.PATH, ...env });

  /** The status is the name of the signal, if one ended the process. */
  function run(args: string[], env: Environment = {}) {
    let child: ChildProcess;
    const ended = new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      const options = { env: only(env), cwd: folder };
      child = execFile(process.execPath, [cli, ...args], options, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? error?.signal ?? 0, stdout, stderr }),
      );
    });
    return Object.assign(ended, { kill: (signal: NodeJS.Signals) => child.kill(signal) });
  }

  /** `launcher` is a command that ends by running the rest of its arguments in its own place. */
  async function start(env: Environment, args: string[] = [], launcher: string[] = []) {
    const [program, ...rest] = [...launcher, process.execPath, cli, ...args];
    const child = spawn(program, rest, { env: only({ PORT: '0', ...env }) });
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
