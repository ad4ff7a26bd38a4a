import { must } from '@open-stakes/rules';
import { hasPostgres, startPostgres } from '../../../apps/server/test/support/postgres.ts';
import type { Contender, Run } from '../contenders.ts';
import { newStakesRoom } from '../drivers/stakes-table.ts';
import { CLIENTS, openMany } from '../drivers/table.ts';
import { latencyRow, PACE, race, ROOMS, throughputRow } from '../race.ts';
import type { Section } from '../report.ts';
import { withScope } from '../scope.ts';
import type { Server } from '../servers/process.ts';
import { launchStakes, sitDown } from '../servers/stakes.ts';

interface Layout {
  name: string;
  nodes: number;
  nodeFor: (room: number, seat: number) => number;
}

const LAYOUTS: Layout[] = [
  { name: 'One node', nodes: 1, nodeFor: () => 0 },
  { name: 'Two nodes, each room on one', nodes: 2, nodeFor: (room) => room % 2 },
  {
    name: 'Two nodes, each room on both',
    nodes: 2,
    nodeFor: (room, seat) => (room + (seat < CLIENTS / 2 ? 0 : 1)) % 2,
  },
];

function contenderFor({ name, nodes, nodeFor }: Layout, databaseUrl: string): Contender {
  return {
    name,
    async open(scope, rooms, run) {
      const servers: Server[] = [];
      while (servers.length < nodes) {
        const storage = { DATA_DIR: scope.tempFolder(), DATABASE_URL: databaseUrl };
        servers.push(await launchStakes(scope, run, storage));
      }
      const tables = await openMany(rooms, async (index) => {
        const urlFor = (seat: number) => must(servers[nodeFor(index, seat)]).url;
        return sitDown(scope, await newStakesRoom(urlFor(0)), index, urlFor);
      });
      return { servers, tables };
    },
  };
}

export function postgres(run: Run): Promise<Section> {
  const title = `PostgreSQL, in ${ROOMS} rooms of 6 clients`;
  return withScope(async (scope) => {
    if (!hasPostgres) {
      return { title, rows: [], notes: ['Skipped: PostgreSQL is not installed.'], targets: [] };
    }
    const cluster = await startPostgres();
    scope.defer(() => cluster.stop());
    const contenders: Contender[] = [];
    for (const layout of LAYOUTS) {
      contenders.push(contenderFor(layout, await cluster.newDatabase()));
    }
    const standings = [...(await race(contenders, run)).values()];
    return {
      title,
      rows: standings.map((standing) => ({ ...throughputRow(standing), ...latencyRow(standing) })),
      notes: [`Latency is at ${PACE} commands a second. Server CPU leaves out PostgreSQL's own.`],
      targets: [],
    };
  });
}
