import { must } from '@open-stakes/rules';
import {
  baselineOf,
  DURABLE_FLOOR,
  FLOOR,
  installBoardgame,
  OPEN_STAKES,
  WITH_DEFAULTS,
  WITH_PATCHES,
  type Contender,
  type Run,
} from '../contenders.ts';
import { latencyRow, PACE, race, ROOMS, throughputRow, type Standing } from '../race.ts';
import { target, type Section } from '../report.ts';

const FIELD = [OPEN_STAKES, FLOOR, DURABLE_FLOOR, WITH_PATCHES, WITH_DEFAULTS];

async function runRace(run: Run) {
  installBoardgame();
  const baseline = run.baseline === undefined ? null : baselineOf(run.baseline);
  const standings = await race(baseline ? [baseline, ...FIELD] : FIELD, run);
  const oursOver = (other: Contender, key: Exclude<keyof Standing, 'name'>) =>
    must(standings.get(OPEN_STAKES))[key] / must(standings.get(other))[key];
  return { standings: [...standings.values()], oursOver, baseline };
}

let raced: ReturnType<typeof runRace> | undefined;

/** The three measures here read one and the same race. */
function results(run: Run) {
  return (raced ??= runRace(run));
}

export async function throughput(run: Run): Promise<Section> {
  const { standings, oursOver, baseline } = await results(run);
  const overPeer = oursOver(WITH_PATCHES, 'perSecond');
  const targets = [
    target('Commands a second, against boardgame.io with deltaState', overPeer, [
      'at least',
      1.25,
      '×',
    ]),
  ];
  if (baseline) {
    const cpu = oursOver(baseline, 'serverCpu');
    targets.push(
      target('Server CPU for a command, against the baseline', cpu, ['at most', 0.7, '×']),
    );
  }
  return {
    title: `Saturated, in ${ROOMS} rooms of 6 clients`,
    rows: standings.map(throughputRow),
    notes: [],
    targets,
  };
}

export async function latency(run: Run): Promise<Section> {
  const { standings, oursOver } = await results(run);
  const ratio = oursOver(DURABLE_FLOOR, 'p50');
  return {
    title: `From a command to the last client, at ${PACE} a second`,
    rows: standings.map(latencyRow),
    notes: [],
    targets: [target('p50 latency, against the durable floor', ratio, ['at most', 1.5, '×'])],
  };
}

export async function bytes(run: Run): Promise<Section> {
  const { standings, oursOver } = await results(run);
  const ratio = oursOver(WITH_DEFAULTS, 'bytes');
  return {
    title: 'Bytes for each command and viewer',
    rows: standings.map(({ name, bytes }) => ({ Server: name, 'Mean bytes': bytes })),
    notes: [],
    targets: [target("Bytes, against boardgame.io's defaults", ratio, ['at most', 1, '×'])],
  };
}
