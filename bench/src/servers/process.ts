import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { must } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { Scope } from '../scope.ts';

/** CPU microseconds so far, and resident bytes now and at their most. */
const usage = z.object({ cpu: z.number(), rss: z.number(), peakRss: z.number() });
export type Usage = z.infer<typeof usage>;

/** The longest that the event loop was held, and the longest garbage collection, in ms. */
const holds = z.object({ longest: z.number(), longestCollection: z.number() });
export type Holds = z.infer<typeof holds>;

export interface Server {
  url: string;
  usage(): Promise<Usage>;
  /** Since this was last asked. */
  holds(): Promise<Holds>;
}

/** A path from bench/dist, where the bundles run. */
export function fromDist(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export async function nextMessage<Value>(
  child: ChildProcess,
  schema: z.ZodMiniType<Value>,
): Promise<Value> {
  const received: unknown[] = await once(child, 'message');
  return schema.parse(received[0]);
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}

interface Launch {
  script: string;
  env: Record<string, string>;
  nodeFlags?: string[];
}

/** Starts a script with only the given environment, so that no setting of the shell leaks in. */
export function launch(scope: Scope, { script, env, nodeFlags = [] }: Launch): ChildProcess {
  const child = fork(fromDist(script), {
    env: { NODE_ENV: 'production', ...env },
    execArgv: ['--import', new URL('meter.js', import.meta.url).href, ...nodeFlags],
    // Errors are passed on at once: a crash shows first as a lost connection, which ends the run.
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  child.on('close', () => {
    if (!child.killed) throw new Error(`${script} stopped by itself.`);
  });
  scope.defer(() => stop(child));
  return child;
}

/** Launches a script that prints its address on its first line. */
export async function launchServer(scope: Scope, options: Launch): Promise<Server> {
  const child = launch(scope, options);
  const printed: unknown[] = await once(createInterface(must(child.stdout)), 'line');
  const [url] = must(/http:\/\/127\.0\.0\.1:\d+/.exec(String(printed[0])));
  return {
    url: `${url}/`,
    usage() {
      child.send('usage');
      return nextMessage(child, usage);
    },
    holds() {
      child.send('holds');
      return nextMessage(child, holds);
    },
  };
}
