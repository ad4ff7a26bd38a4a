import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { broadcastTable } from './drivers/broadcast-table.ts';
import { Line, type Address } from './drivers/line.ts';
import { CLIENTS, leave, openMany, type Table } from './drivers/table.ts';
import type { Venue } from './load.ts';
import type { Scope } from './scope.ts';
import { fromDist, launchServer, type Server } from './servers/process.ts';
import { launchStakes, openStakesRoom } from './servers/stakes.ts';
import { progress, type Settings } from './settings.ts';
import type { Rehearsal } from './workload/rehearsal.ts';

export interface Run extends Settings {
  rehearsal: Rehearsal;
}

export interface Contender {
  name: string;
  open(scope: Scope, rooms: number, run: Run): Promise<Venue>;
}

async function openLines(scope: Scope, address: Address): Promise<Line[]> {
  const lines = Array.from({ length: CLIENTS }, () => new Line(address));
  scope.defer(() => leave({ lines }));
  await Promise.all(lines.map((line) => line.connected));
  return lines;
}

async function openRooms(scope: Scope, server: Server, rooms: number, open = openStakesRoom) {
  const opened = await openMany(rooms, (seed) => open(scope, server.url, seed));
  return { servers: [server], tables: opened.map(({ table }) => table) };
}

export const OPEN_STAKES: Contender = {
  name: 'Open Stakes',
  open: async (scope, rooms, run) => openRooms(scope, await launchStakes(scope, run), rooms),
};

/** The server of another checkout, such as an earlier release, with that checkout's driver. */
export function baselineOf(checkout: string): Contender {
  const driverModule = z.custom<{ openStakesRoom: typeof openStakesRoom }>();
  return {
    name: 'Open Stakes, the baseline',
    async open(scope, rooms, run) {
      const driver = driverModule.parse(await import(new URL('baseline.js', import.meta.url).href));
      const server = await launchStakes(scope, { ...run, cli: join(checkout, 'dist/cli.js') });
      return openRooms(scope, server, rooms, driver.openStakesRoom);
    },
  };
}

export async function openRelayTable(
  scope: Scope,
  { url, index }: { url: string; index: number },
  { envelopes }: Rehearsal,
): Promise<Table> {
  const lines = await openLines(scope, { url, room: String(index) });
  const first = Math.floor(Math.random() * envelopes.length);
  return broadcastTable(lines, (line, turn) => {
    line.emit('command', envelopes[(first + turn) % envelopes.length]);
  });
}

function relay(name: string, { durable }: { durable: boolean }): Contender {
  return {
    name,
    async open(scope, rooms, { rehearsal }) {
      const storage = durable && { DATABASE_FILE: join(scope.tempFolder(), 'log.db') };
      const server = await launchServer(scope, { script: 'relay.js', env: { ...storage } });
      const tables = await openMany(rooms, (index) =>
        openRelayTable(scope, { url: server.url, index }, rehearsal),
      );
      return { servers: [server], tables };
    },
  };
}

export const FLOOR = relay('Relay (the floor)', { durable: false });
export const DURABLE_FLOOR = relay('Relay with SQLite (the durable floor)', { durable: true });

/** It blocks, so call it while no connection is open. */
export function installBoardgame(): void {
  const folder = fromDist('../peer');
  if (existsSync(join(folder, 'node_modules/.package-lock.json'))) return;
  progress('Installing boardgame.io in bench/peer');
  const { status } = spawnSync('npm install --prefix . --ignore-scripts --no-audit --no-fund', {
    cwd: folder,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) throw new Error('boardgame.io could not be installed. The reason is above.');
}

async function openMatch(scope: Scope, url: string, match: string): Promise<Table> {
  const lines = await openLines(scope, { url, room: match, namespace: 'table' });
  for (const [seat, line] of lines.entries()) {
    // A join ends with the new list of players going to all who are there.
    const told = lines.slice(0, seat + 1).map((each) => each.next('42/table,["matchData"'));
    line.emit('sync', match, String(seat), null, CLIENTS);
    await Promise.all(told);
  }
  return broadcastTable(lines, (line, turn) => {
    const playerID = String(lines.indexOf(line));
    const action = { type: 'MAKE_MOVE', payload: { type: 'roll', args: [10], playerID } };
    line.emit('update', action, turn, match, playerID);
  });
}

function boardgame(name: string, { patches }: { patches: boolean }): Contender {
  return {
    name,
    async open(scope, rooms, { rehearsal }) {
      const stateFile = join(scope.tempFolder(), 'state.json');
      writeFileSync(stateFile, JSON.stringify(rehearsal.view));
      const env = { STATE_FILE: stateFile, ...(patches && { PATCHES: 'on' }) };
      const server = await launchServer(scope, { script: 'boardgame.js', env });
      const tables = await openMany(rooms, (index) => openMatch(scope, server.url, `m${index}`));
      return { servers: [server], tables };
    },
  };
}

export const WITH_DEFAULTS = boardgame('boardgame.io, with its defaults', { patches: false });
export const WITH_PATCHES = boardgame('boardgame.io, with deltaState', { patches: true });
