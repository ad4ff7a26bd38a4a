import { DEFAULT_LIMITS, type CreatedRoom, type Limits } from '@open-stakes/protocol';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer, type Overrides } from '../../src/server.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../src/settings.ts';

export interface TestOptions extends Partial<Omit<Settings, 'limits'>>, Overrides {
  limits?: Partial<Limits>;
}

export interface CallOptions extends Omit<RequestInit, 'headers'> {
  key?: string;
  json?: unknown;
  headers?: Record<string, string>;
}

export function tempFolder(): string {
  return mkdtempSync(join(tmpdir(), 'open-stakes-'));
}

export function newSeatKey(): string {
  return `k${randomBytes(16).toString('hex')}`;
}

/** The HTTP routes of the server at `url`. */
export function apiAt(url: string) {
  function call(path: string, { key, json, headers, ...init }: CallOptions = {}) {
    return fetch(url + path, {
      ...(json === undefined ? {} : { method: 'POST', body: JSON.stringify(json) }),
      headers: { ...(key === undefined ? {} : { Authorization: `Bearer ${key}` }), ...headers },
      ...init,
    });
  }

  async function createRoom(title = 'Test') {
    const response = await call('api/rooms', { json: { title } });
    if (response.status !== 201) throw new Error(await response.text());
    const { room, links }: CreatedRoom = await response.json();
    const keyOf = (link: string) => new URL(link).hash.slice(1);
    const { gm, player, spectator } = links;
    const keys = { gm: keyOf(gm), player: keyOf(player), spectator: keyOf(spectator) };
    return { id: room, links, keys };
  }

  async function joinRoom(room: { id: string; keys: { player: string } }, name: string) {
    const key = newSeatKey();
    const options = { key: room.keys.player, json: { name, key } };
    const response = await call(`api/rooms/${room.id}/seats`, options);
    if (response.status !== 201) throw new Error(await response.text());
    const { seat } = await response.json();
    return { seat, key, link: `${url}r/${room.id}#${key}` };
  }

  return { url, call, createRoom, joinRoom };
}

/** A real server in this process, on a free port. Without a `dataDir` it gets a throw-away one. */
export async function startTestServer(options: TestOptions = {}) {
  const dataDir = options.dataDir ?? tempFolder();
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  // Without a stand-in Discord is off, so that no test can reach the real one.
  const discord = options.discordOrigin !== undefined && options.discord !== false;
  const settings = { ...DEFAULT_SETTINGS, port: 0, ...options, dataDir, limits, discord };
  const logLines: string[] = [];
  const logStream = { write: (line: string) => logLines.push(line) };
  const server = await startServer(settings, { logStream, ...options });

  async function stop() {
    await server.stop();
    if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
  }
  return { ...server, ...apiAt(server.url), dataDir, logLines, stop };
}
export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
