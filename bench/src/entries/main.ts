import { Argument, InvalidArgumentError, program } from 'commander';
import { cpus, totalmem, type } from 'node:os';
import { resolve } from 'node:path';
import type { Run } from '../contenders.ts';
import { dragging } from '../measures/dragging.ts';
import { firstLoad } from '../measures/first-load.ts';
import { fullBoard } from '../measures/full-board.ts';
import { history } from '../measures/history.ts';
import { longFeed } from '../measures/long-feed.ts';
import { neighbour } from '../measures/neighbour.ts';
import { postgres } from '../measures/postgres.ts';
import { scale } from '../measures/scale.ts';
import { search } from '../measures/search.ts';
import { spectators } from '../measures/spectators.ts';
import { bytes, latency, throughput } from '../measures/speed.ts';
import { formatSection, formatTargets, type Section } from '../report.ts';
import { closeAllScopes } from '../scope.ts';
import type { Settings } from '../settings.ts';
import { describeWorkload, rehearse } from '../workload/rehearsal.ts';

const MEASURES: Record<string, (run: Run) => Promise<Section>> = {
  throughput,
  latency,
  bytes,
  history,
  scale,
  spectators,
  dragging,
  neighbour,
  search,
  'first-load': firstLoad,
  'long-feed': longFeed,
  'full-board': fullBoard,
  postgres,
};

/** Past the longest that the flags allow any measure, so that only a hang meets it. */
const MEASURE_DEADLINE_MS = 45 * 60_000;

function upTo(most: number) {
  return (text: string): number => {
    const value = Number(text);
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, ${memory}, ${type()}, Node ${process.version}`;
}

let abandoned = false;

function abandon(reason: unknown): void {
  if (abandoned) return;
  abandoned = true;
  console.error(reason);
  void closeAllScopes().finally(() => process.exit(1));
}

async function bench(chosen: string[], options: Settings & { json: boolean }): Promise<void> {
  const run = { ...options, rehearsal: rehearse() };
  const about = { machine: describeMachine(), workload: describeWorkload(run.rehearsal) };
  const measures: Record<string, Section> = {};
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    const deadline = setTimeout(abandon, MEASURE_DEADLINE_MS, `The measure "${name}" hung.`);
    measures[name] = await measure(run);
    clearTimeout(deadline);
  }

  if (options.json) return console.log(JSON.stringify({ ...about, measures }, null, 2));
  const sections = Object.values(measures);
  const targets = sections.flatMap((section) => section.targets);
  console.log(`\nMachine: ${about.machine}\nWorkload: ${about.workload}\n`);
  console.log(sections.map(formatSection).join('\n\n'));
  if (targets.length > 0) console.log(`\n${formatTargets(targets)}`);
}

process.on('uncaughtException', abandon);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => abandon('Stopped.'));

await program
  .name('npm run bench --')
  .description('Measures the built server on loopback, beside two floors and boardgame.io.')
  .addArgument(
    new Argument('[measures...]', 'what to measure, if not all').choices(Object.keys(MEASURES)),
  )
  .option('--json', 'print the results as JSON', false)
  .option('--soak', 'hold the "scale" measure for ten minutes', false)
  .option('--seconds <n>', 'the length of each timed stretch', upTo(20), 3)
  .option('--rounds <n>', 'how often each stretch is repeated', upTo(9), 3)
  .option('--profile <folder>', "write the server's CPU profiles there", (path) => resolve(path))
  .option('--baseline <folder>', 'race a built checkout of another version too', (path) =>
    resolve(path),
  )
  .action(bench)
  .parseAsync();
