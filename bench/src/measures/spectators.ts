import { must } from '@open-stakes/rules';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { FLOOR, type Run } from '../contenders.ts';
import type { Table } from '../drivers/table.ts';
import { counted } from '../load.ts';
import { target, type Section } from '../report.ts';
import { withScope, type Scope } from '../scope.ts';
import { launch, nextMessage } from '../servers/process.ts';
import { launchStakes, openStakesRoom } from '../servers/stakes.ts';
import { progress } from '../settings.ts';
import { median, now } from '../stats.ts';

const SPECTATORS = 2000;
const PACE = 5;
const WARM_UP_COMMANDS = 2000;

/** Resolves with the time at which the last spectator has had the next update. */
type Crowd = () => Promise<number>;

interface Stage {
  name: string;
  table: Table & { lastWasOpen?: boolean };
  crowd: Crowd | null;
  players: number[];
  spectators: number[];
}

async function gather(scope: Scope, env: Record<string, string>): Promise<Crowd> {
  const child = launch(scope, { script: 'crowd.js', env: { ...env, SPECTATORS: `${SPECTATORS}` } });
  await nextMessage(child, z.literal('seated'));
  let report: (time: number) => void = () => undefined;
  child.on('message', (time) => report(Number(time)));
  return () => new Promise((resolve) => (report = resolve));
}

async function perform({ table, crowd, players, spectators }: Stage, seconds: number) {
  for (let played = 0; played < PACE * seconds; played++) {
    const nextBeat = sleep(1000 / PACE);
    const lastSpectator = crowd?.();
    // A little early: choosing the move is counted against Open Stakes.
    const sentAt = now();
    players.push(await table.play());
    if (lastSpectator && table.lastWasOpen !== false)
      spectators.push((await lastSpectator) - sentAt);
    await nextBeat;
  }
}

function stage(name: string, table: Table, crowd: Crowd | null): Stage {
  return { name, table, crowd, players: [], spectators: [] };
}

export function spectators(run: Run): Promise<Section> {
  return withScope(async (scope) => {
    progress(`Spectators: warming up, and seating ${SPECTATORS} at each server`);
    const { url } = await launchStakes(scope, run);
    const quiet = await openStakesRoom(scope, url, 1);
    const watched = await openStakesRoom(scope, url, 1);
    const relay = await FLOOR.open(scope, 1, run);
    await counted(WARM_UP_COMMANDS)([quiet.table, watched.table, ...relay.tables]);

    const ourCrowd = await gather(scope, { SPECTATOR_LINK: watched.spectator });
    const relayCrowd = await gather(scope, { RELAY_URL: must(relay.servers[0]).url });
    const alone = stage('Open Stakes, no spectators', quiet.table, null);
    const ours = stage('Open Stakes', watched.table, ourCrowd);
    const floor = stage(FLOOR.name, must(relay.tables[0]), relayCrowd);
    const stages = [alone, ours, floor];
    for (let round = 1; round <= run.rounds; round++) {
      progress(`Spectators: round ${round} of ${run.rounds}`);
      for (const each of stages) await perform(each, run.seconds);
    }

    const slowing = median(ours.players) / median(alone.players);
    const lag = median(ours.spectators) / median(floor.spectators);
    return {
      title: `One room with 2,000 spectators, at ${PACE} commands a second`,
      rows: stages.map(({ name, crowd, players, spectators }) => ({
        Server: name,
        'Last player, p50 ms': median(players),
        'Last spectator, p50 ms': crowd ? median(spectators) : '',
      })),
      notes: [],
      targets: [
        target("The players' p50, against a room with no spectators", slowing, ['at most', 3, '×']),
        target("The last spectator's p50, against the relay", lag, ['at most', 1.5, '×']),
      ],
    };
  });
}
