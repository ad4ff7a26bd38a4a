import { must } from '@open-stakes/rules';
import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Table } from './drivers/table.ts';
import type { Server } from './servers/process.ts';
import { now, sum } from './stats.ts';

/** Until then, V8 is still compiling a server's code. */
export const WARM_UP_SECONDS = 10;

/** A watch outlasts the delay before Open Stakes' last checkpoint. */
const REST = { watchMs: 1200, mostCpuMicroseconds: 100_000, mostWatches: 10 };

/** Some servers and the rooms that are played on them. */
export interface Venue {
  servers: Server[];
  tables: Table[];
}

/** Plays at some tables, and gives each command's time to its last client. */
export type Load = (tables: Table[]) => Promise<number[]>;

/** Every table sends its next command as soon as all its clients have the last. */
export function saturating(seconds: number): Load {
  return async (tables) => {
    const end = now() + seconds * 1000;
    const latencies: number[] = [];
    await Promise.all(
      tables.map(async (table) => {
        while (now() < end) latencies.push(await table.play());
      }),
    );
    return latencies;
  };
}

/** The tables take turns by the clock, so that a stall in one does not spare the server the rest. */
export function paced(perSecond: number, seconds: number): Load {
  return async (tables) => {
    const start = now();
    const latencies: number[] = [];
    const lastTurns = tables.map(() => Promise.resolve());
    for (let sent = 0; sent < perSecond * seconds; sent++) {
      const wait = start + (sent * 1000) / perSecond - now();
      if (wait > 0) await sleep(wait);
      const index = sent % tables.length;
      await lastTurns[index];
      lastTurns[index] = must(tables[index])
        .play()
        .then((latency) => void latencies.push(latency));
    }
    await Promise.all(lastTurns);
    return latencies;
  };
}

/** Each table plays so many commands, one after the other. */
export function counted(commands: number): Load {
  return async (tables) => {
    const latencies: number[] = [];
    await Promise.all(
      tables.map(async (table) => {
        for (let sent = 0; sent < commands; sent++) latencies.push(await table.play());
      }),
    );
    return latencies;
  };
}

export interface Sample {
  latencies: number[];
  perSecond: number;
  /** CPU microseconds for each command, in all threads, user and system. */
  serverCpu: number;
  driverCpu: number;
  /** For each command and client. */
  bytes: number;
}

async function cpuOf(servers: Server[]): Promise<number> {
  const usages = await Promise.all(servers.map((server) => server.usage()));
  return sum(usages.map(({ cpu }) => cpu));
}

/** A server that sends before it saves leaves work behind, which the next must not be timed with. */
export async function comeToRest({ servers }: Venue): Promise<void> {
  for (let watch = 0; watch < REST.mostWatches; watch++) {
    const before = await cpuOf(servers);
    await sleep(REST.watchMs);
    if ((await cpuOf(servers)) - before < REST.mostCpuMicroseconds) break;
  }
  // Whatever it left unflushed would slow the next one's commits. Windows has no such program.
  spawnSync('sync');
}

async function readMeters({ servers, tables }: Venue) {
  const serverCpu = await cpuOf(servers);
  const { user, system } = process.cpuUsage();
  const lines = tables.flatMap((table) => table.lines);
  return {
    time: now(),
    serverCpu,
    driverCpu: user + system,
    bytes: sum(lines.map((line) => line.bytes)) / must(tables[0]).lines.length,
  };
}

export async function sample(venue: Venue, load: Load): Promise<Sample> {
  const before = await readMeters(venue);
  const latencies = await load(venue.tables);
  const after = await readMeters(venue);
  const each = (meter: keyof typeof before) => (after[meter] - before[meter]) / latencies.length;
  return {
    latencies,
    perSecond: 1000 / each('time'),
    serverCpu: each('serverCpu'),
    driverCpu: each('driverCpu'),
    bytes: each('bytes'),
  };
}
