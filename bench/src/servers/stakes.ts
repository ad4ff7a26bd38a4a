import { pathToFileURL } from 'node:url';
import { lineTo, newStakesRoom, StakesTable, type StakesRoom } from '../drivers/stakes-table.ts';
import { leave } from '../drivers/table.ts';
import type { Scope } from '../scope.ts';
import type { Settings } from '../settings.ts';
import { launchServer, type Server } from './process.ts';

const OUT_OF_REACH = '1000000';

export type Storage = { DATA_DIR: string } | { DATA_DIR: string; DATABASE_URL: string };

/** The built server as a host runs it. Only the rate limits are raised. */
export function launchStakes(
  scope: Scope,
  { profile, cli }: Settings & { cli?: string | undefined },
  storage: Storage = { DATA_DIR: scope.tempFolder() },
): Promise<Server> {
  return launchServer(scope, {
    script: cli ? pathToFileURL(cli).href : '../../dist/cli.js',
    nodeFlags: profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [],
    env: {
      ...storage,
      PORT: '0',
      LIMIT_COMMANDS_PER_SECOND: OUT_OF_REACH,
      LIMIT_COMMAND_BURST: OUT_OF_REACH,
      LIMIT_NEW_ROOMS_PER_HOUR: OUT_OF_REACH,
    },
  });
}

/** Connects a room's seats. `urlFor` says which server each one reaches. */
export async function sitDown(
  scope: Scope,
  { seats }: StakesRoom,
  seed: number,
  urlFor: (seat: number) => string | undefined = () => undefined,
): Promise<StakesTable> {
  const lines = seats.map((link, seat) => lineTo(link, urlFor(seat)));
  scope.defer(() => leave({ lines }));
  return StakesTable.open(lines, seed);
}

export async function openStakesRoom(scope: Scope, url: string, seed: number) {
  const room = await newStakesRoom(url);
  return { ...room, table: await sitDown(scope, room, seed) };
}
