import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { inRoot } from '../../scripts/lib/project.js';
import { direct, TEST_HOST } from './host.ts';
import { KnownSeeds, RollPlanner } from './seeds.ts';

export const CLI = inRoot('dist/cli.js');
export const KNOWN_SEEDS_SERVER = inRoot('node_modules/.cache/e2e/known-seeds-server.js');

export interface ServerOptions {
  /** Such as `/games/stakes`. */
  subPath?: string;
  /** Settings, as environment variables. */
  env?: Record<string, string>;
  scriptedDice?: boolean;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** The built server as a real process, with a port and a data folder of its own. */
export class TestServer {
  /** The home page as the browser reaches it, ending in a slash. */
  readonly url: string;
  readonly dataDir: string;
  rolls: RollPlanner;
  /** All that it has printed in this test, through every restart. */
  output = '';
  readonly #folder = mkdtempSync(join(tmpdir(), 'open-stakes-e2e-'));
  readonly #seeds: KnownSeeds | null;
  readonly #entry: string;
  readonly #env: Record<string, string>;
  #process: ChildProcess | null = null;

  static async create(options: ServerOptions = {}): Promise<TestServer> {
    return new TestServer(await freePort(), options);
  }

  constructor(port: number, { subPath = '', env = {}, scriptedDice = false }: ServerOptions) {
    const seedsFile = join(this.#folder, 'seeds');
    this.url = `http://${TEST_HOST}:${port}${subPath}/`;
    this.dataDir = join(this.#folder, 'data');
    this.#seeds = scriptedDice ? new KnownSeeds(seedsFile) : null;
    this.rolls = new RollPlanner(this.#seeds);
    this.#entry = scriptedDice ? KNOWN_SEEDS_SERVER : CLI;
    this.#env = {
      PORT: String(port),
      DATA_DIR: this.dataDir,
      // No test may reach Discord. Only the scripted server can be given a stand-in for it.
      DISCORD: 'false',
      LIMIT_NEW_ROOMS_PER_HOUR: '10000',
      ...(subPath && { PUBLIC_URL: this.url }),
      ...(scriptedDice && { SEEDS_FILE: seedsFile, WEB_ROOT: inRoot('dist/web') }),
      ...env,
    };
  }

  /** Starts it, on the same port and data as before, and waits until it is ready. */
  async start(): Promise<void> {
    // Nothing is inherited, so that a developer's own DATABASE_URL is never touched.
    const child = spawn(process.execPath, [this.#entry], { env: this.#env });
    this.#process = child;
    child.stdout.on('data', (chunk) => (this.output += chunk));
    child.stderr.on('data', (chunk) => (this.output += chunk));

    const settled = async () => child.exitCode !== null || (await this.#isReady());
    await expect.poll(settled, { intervals: [50], timeout: 60_000 }).toBe(true);
    if (child.exitCode !== null) throw new Error(`The server did not start:\n${this.output}`);
  }

  /** Forgets what an earlier test planned and printed, and starts unless it is running. */
  async readyForTest(): Promise<void> {
    this.rolls = new RollPlanner(this.#seeds);
    this.output = '';
    if (!this.#running) await this.start();
  }

  /** `kill -9`, unless another signal is given. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (!this.#running) return;
    this.#process.kill(signal);
    await once(this.#process, 'exit');
  }

  /** New settings stay, so give them only to a test's own server. */
  async restart(settings: Record<string, string> = {}): Promise<void> {
    Object.assign(this.#env, settings);
    await this.kill();
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  get #running(): boolean {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  async #isReady(): Promise<boolean> {
    const response = await fetch(direct(`${this.url}readyz`)).catch(() => null);
    return response?.ok ?? false;
  }
}
