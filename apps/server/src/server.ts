import { fileURLToPath } from 'node:url';
import type { DestinationStream } from 'pino';
import { Poster } from './discord/poster.ts';
import { Webhooks } from './discord/webhooks.ts';
import { startHousekeeping } from './housekeeping.ts';
import { createApp } from './http/app.ts';
import { closeConnections, createHttpServer, listen } from './http/lifetime.ts';
import { ownUrl } from './http/network.ts';
import { readWebApp } from './http/pages.ts';
import { stripSubPath } from './http/sub-path.ts';
import { createLog } from './log.ts';
import { createMetrics, NO_METRICS } from './metrics.ts';
import type { Clock, Randomness } from './rooms/ports.ts';
import { Rooms } from './rooms/rooms.ts';
import { subPathOf, type Settings } from './settings.ts';
import { sendThrough } from './socket/connection.ts';
import { createSocketServer, serveSockets } from './socket/sockets.ts';
import { openStore } from './storage/open.ts';
import { PostgresPeers } from './storage/postgres-peers.ts';
import type { Store } from './storage/store.ts';
import { systemClock, systemRandomness } from './system.ts';

/**
 * For tests only. No setting reaches these, so a host can neither fix the dice nor redirect a post.
 */
export interface Overrides {
  newSeed?: Randomness['newSeed'];
  clock?: Clock;
  /** How long a connection to PostgreSQL may be silent. */
  silenceMs?: number;
  /** The origin of a stand-in for Discord. */
  discordOrigin?: string;
  webFolder?: string;
  logStream?: DestinationStream;
}

export interface RunningServer {
  /** Where this node listens, with the sub-path, ending in a slash. */
  url: string;
  port: number;
  rooms: Rooms;
  store: Store;
  poster: Poster | null;
  /** Answers the commands that have arrived, and then closes everything. */
  stop: () => Promise<void>;
}

export async function startServer(
  settings: Settings,
  overrides: Overrides = {},
): Promise<RunningServer> {
  const { limits, databaseUrl, publicUrl } = settings;
  const { clock = systemClock, newSeed = systemRandomness.newSeed, silenceMs } = overrides;
  const log = createLog(overrides.logStream);
  const webFolder = overrides.webFolder ?? fileURLToPath(new URL('web', import.meta.url));
  const web = readWebApp(webFolder, subPathOf(settings));

  const store = await openStore(settings, { clock, log, silenceMs });
  const peers = databaseUrl === null ? null : new PostgresPeers(databaseUrl, log, silenceMs);
  const randomness = { ...systemRandomness, newSeed };
  const io = createSocketServer(limits);
  const send = sendThrough(io);
  const rooms = new Rooms({
    store,
    send,
    clock,
    randomness,
    limits,
    peers,
    log,
    build: web.build,
    publicUrl,
    committed: (room, state) => poster?.committed(room, state),
  });
  const webhooks = settings.discord ? new Webhooks(clock, overrides.discordOrigin) : null;
  const poster: Poster | null =
    webhooks && new Poster({ rooms, store: store.discord, webhooks, clock, log, settings });
  await peers?.listen(rooms);
  const services = { rooms, store, clock, log, webhooks };
  const stopHousekeeping = startHousekeeping(services, settings.expireDays);

  let stopping: Promise<void> | null = null;
  const isStopping = () => stopping !== null;
  const counts = { rooms: () => rooms.loadedIds.length, sockets: () => io.sockets.sockets.size };
  const metrics = settings.metrics ? createMetrics(counts) : NO_METRICS;
  const vitals = { health: store.health, metrics, isStopping };
  const http = createHttpServer(createApp(settings, { services, vitals, web }));
  serveSockets(io.attach(http), { ...services, limits, metrics, isStopping });
  stripSubPath(http, subPathOf(settings));

  async function drain(): Promise<void> {
    store.stopErasing();
    // First, or everyone whose connection is closed here would be pinged as away.
    const posting = poster?.stop();
    await rooms.stop();
    await closeConnections(http, io);
    await posting;
    await stopHousekeeping();
    await peers?.close();
    await store.close();
  }
  const stop = () => (stopping ??= drain());

  try {
    const port = await listen(http, settings);
    return { url: ownUrl(settings, port), port, rooms, store, poster, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
