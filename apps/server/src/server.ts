import { createServer, type Server as HttpServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { DestinationStream } from 'pino';
import type { Server as SocketServer } from 'socket.io';
import { startHousekeeping } from './housekeeping.ts';
import { createApp } from './http/app.ts';
import { listen } from './http/listen.ts';
import { readWebApp } from './http/pages.ts';
import { stripSubPath } from './http/sub-path.ts';
import { createLog } from './log.ts';
import { createMetrics, NO_METRICS } from './metrics.ts';
import type { Clock, Randomness } from './rooms/ports.ts';
import { Rooms } from './rooms/rooms.ts';
import { subPathOf, type Settings } from './settings.ts';
import { attachSockets } from './socket/sockets.ts';
import { openStore } from './storage/open.ts';
import { PostgresPeers } from './storage/postgres-peers.ts';
import type { Store } from './storage/store.ts';
import { systemClock, systemRandomness } from './system.ts';

/** How long requests and last messages get to finish when the server stops. */
const GRACE_MS = 3000;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** For tests. No setting leads here, so nothing that a host does can fix the dice. */
export interface Overrides {
  newSeed?: Randomness['newSeed'];
  clock?: Clock;
  webFolder?: string;
  logStream?: DestinationStream;
}

export interface RunningServer {
  /** Where this node listens, with the sub-path, ending in a slash. */
  url: string;
  port: number;
  rooms: Rooms;
  store: Store;
  /** Answers the commands that have arrived, and then closes everything. */
  stop: () => Promise<void>;
}

function urlOf(settings: Settings, port: number): string {
  const host = EVERY_ADDRESS.includes(settings.host) ? 'localhost' : settings.host;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}${subPathOf(settings)}`;
}

/** Clients take this for a network fault, and so come back to another node or to the next run. */
async function closeConnections(http: HttpServer, io: SocketServer): Promise<void> {
  const closed = new Promise((resolve) => http.close(resolve));
  const connections = [...io.sockets.sockets.values()].map(({ conn }) => conn);
  for (const connection of connections) connection.close();
  const sweep = setInterval(() => http.closeIdleConnections(), 20);
  let deadline: NodeJS.Timeout | undefined;
  await Promise.race([
    closed,
    new Promise((resolve) => (deadline = setTimeout(resolve, GRACE_MS))),
  ]);
  clearInterval(sweep);
  clearTimeout(deadline);
  io.engine.close();
  http.closeAllConnections();
}

export async function startServer(
  settings: Settings,
  overrides: Overrides = {},
): Promise<RunningServer> {
  const { limits, databaseUrl } = settings;
  const { clock = systemClock, newSeed = systemRandomness.newSeed } = overrides;
  const log = createLog(settings.logLevel, overrides.logStream);
  const webFolder = overrides.webFolder ?? fileURLToPath(new URL('web', import.meta.url));
  const web = readWebApp(webFolder, subPathOf(settings));

  const store = await openStore(settings, { clock, log });
  const peers = databaseUrl === null ? null : new PostgresPeers(databaseUrl, log);
  const randomness = { ...systemRandomness, newSeed };
  const rooms = new Rooms({ store, clock, randomness, limits, peers, log, build: web.build });
  await peers?.listen(rooms);
  const services = { rooms, store, clock, log };
  const stopHousekeeping = startHousekeeping(services, settings.expireDays);

  let stopping: Promise<void> | null = null;
  const isStopping = () => stopping !== null;
  const counts = { rooms: () => rooms.loadedIds.length, sockets: () => io.sockets.sockets.size };
  const metrics = settings.metrics ? createMetrics(counts) : NO_METRICS;
  const vitals = { health: store.health, metrics, isStopping };
  const http = createServer(createApp(settings, { services, vitals, web }));
  const io: SocketServer = attachSockets(http, { ...services, limits, metrics, isStopping });
  stripSubPath(http, subPathOf(settings));

  async function drain(): Promise<void> {
    await rooms.stop();
    await closeConnections(http, io);
    await stopHousekeeping();
    await peers?.close();
    await store.close();
  }
  const stop = () => (stopping ??= drain());

  try {
    const port = await listen(http, settings);
    return { url: urlOf(settings, port), port, rooms, store, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
