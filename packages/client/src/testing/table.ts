import { rmSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import {
  startTestServer,
  tempFolder,
  type TestOptions,
} from '../../../../apps/server/test/support/test-server.ts';
import { readLink } from '../http.ts';
import { LiveClient } from '../live-client.ts';
import { createRoom, joinRoom } from '../rooms.ts';
import type { ClientState, ConnectOptions, RoomClient } from '../types.ts';
import { Meddler } from './meddler.ts';

export const ROLL = { type: 'talk.roll', formula: '2d6' } as const;
export const DONE = { status: 'done' } as const;

export function say(text: string) {
  return { type: 'talk.say', text } as const;
}

export function said({ state }: RoomClient): string[] {
  return state.room.feed.flatMap(({ body }) => (body.kind === 'talk.message' ? body.text : []));
}

export function rollsOf({ state }: RoomClient) {
  return state.room.feed.filter(({ body }) => body.kind === 'talk.roll');
}

export function verdicts(client: RoomClient) {
  return rollsOf(client).map((entry) => client.verdictOf(entry));
}

export function reaches(client: RoomClient, test: (state: ClientState) => unknown) {
  return expect
    .poll(() => Boolean(test(client.state)), { interval: 5, timeout: 60_000 })
    .toBe(true);
}

export const isOnline = ({ connection }: ClientState) => connection.status === 'online';

/** A client behind a meddler, not yet connected. It is closed when the test ends. */
export function dial(link: string, options: ConnectOptions = {}, meddler = new Meddler()) {
  const client = new LiveClient(readLink(link), options, meddler.platform);
  onTestFinished(() => client.close());
  return Object.assign(client, { meddler });
}

export async function open(link: string, options?: ConnectOptions) {
  const client = dial(link, options);
  await client.until();
  return client;
}

/** A real server with one room, its GM connected, and a seat for a player. */
export async function setTable(options: TestOptions = {}) {
  const limits = { commandBurst: 10_000, ...options.limits };
  const settings = { dataDir: tempFolder(), ...options, limits };
  let server = await startTestServer(settings);
  onTestFinished(async () => {
    await server.stop();
    rmSync(settings.dataDir, { recursive: true, force: true });
  });

  const { links } = await createRoom(server.url);
  const seatLink = await joinRoom(links.player, { name: 'Lucrezia' });
  return {
    links,
    seatLink,
    gm: await open(links.gm),
    dataDir: settings.dataDir,
    server: () => server,
    async restart({
      meanwhile,
      settings: changes,
    }: {
      meanwhile?: () => unknown;
      settings?: TestOptions;
    }) {
      await server.stop();
      await meanwhile?.();
      server = await startTestServer({ ...settings, ...changes, port: server.port });
    },
  };
}
