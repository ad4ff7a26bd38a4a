import { must } from '@open-stakes/rules';
import {
  DURABLE_FLOOR,
  FLAT_FILE,
  FLOOR,
  IN_MEMORY,
  installBoardgame,
  OPEN_STAKES,
  WITH_PATCHES,
  type Contender,
  type Run,
} from '../contenders.ts';
import { latencyRow, PACE, race, ROOMS, throughputRow, type Standing } from '../race.ts';
import { target, type Section } from '../report.ts';

const FIELD = [OPEN_STAKES, FLOOR, DURABLE_FLOOR, IN_MEMORY, WITH_PATCHES, FLAT_FILE];

let raced: Promise<Map<Contender, Standing>> | undefined;

/** The three measures here read one and the same race. */
async function results(run: Run) {
  installBoardgame();
  const standings = await (raced ??= race(FIELD, run));
  const oursOver = (other: Contender, key: 'perSecond' | 'p50' | 'bytes') =>
    must(standings.get(OPEN_STAKES))[key] / must(standings.get(other))[key];
  return { standings: [...standings.values()], oursOver };
}

export async function throughput(run: Run): Promise<Section> {
  const { standings, oursOver } = await results(run);
  const overMemory = oursOver(IN_MEMORY, 'perSecond');
  const overFlatFile = oursOver(FLAT_FILE, 'perSecond');
  return {
    title: `Saturated, in ${ROOMS} rooms of 6 clients`,
    rows: standings.map(throughputRow),
    notes: [],
    targets: [
      target('Commands a second, against boardgame.io in memory', overMemory, ['at least', 1, '×']),
      target('Commands a second, against its flat-file store', overFlatFile, ['at least', 5, '×']),
    ],
  };
}

export async function latency(run: Run): Promise<Section> {
  const { standings, oursOver } = await results(run);
  const ratio = oursOver(DURABLE_FLOOR, 'p50');
  return {
    title: `From a command to the last client, at ${PACE} a second`,
    rows: standings.map(latencyRow),
    notes: [],
    targets: [target('p50 latency, against the durable floor', ratio, ['at most', 2, '×'])],
  };
}

export async function bytes(run: Run): Promise<Section> {
  const { standings, oursOver } = await results(run);
  const ratio = oursOver(IN_MEMORY, 'bytes');
  return {
    title: 'Bytes for each command and viewer',
    rows: standings.map(({ name, bytes }) => ({ Server: name, 'Mean bytes': bytes })),
    notes: [],
    targets: [target('Bytes, against boardgame.io', ratio, ['at most', 1, '×'])],
  };
}
