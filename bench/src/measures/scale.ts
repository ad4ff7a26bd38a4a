import { must } from '@open-stakes/rules';
import { DURABLE_FLOOR, OPEN_STAKES, type Contender, type Run } from '../contenders.ts';
import { paced, sample, WARM_UP_SECONDS, type Sample } from '../load.ts';
import { figure, target, type Section, type Target } from '../report.ts';
import { withScope } from '../scope.ts';
import { progress } from '../settings.ts';
import { mean, median, percentile } from '../stats.ts';

const ROOMS = 1000;
const PACE = 500;
const STRETCH_SECONDS = 10;
const STRETCHES_A_MINUTE = 60 / STRETCH_SECONDS;
const SOAK_MINUTES = 10;
const MB = 1e6;

function hold(contender: Contender, stretches: number, run: Run) {
  return withScope(async (scope) => {
    progress(`${contender.name}: opening ${ROOMS} rooms and warming up`);
    const venue = await contender.open(scope, ROOMS, run);
    const server = must(venue.servers[0]);
    await paced(PACE, WARM_UP_SECONDS)(venue.tables);

    const samples: Sample[] = [];
    const rss: number[] = [];
    for (let stretch = 1; stretch <= stretches; stretch++) {
      samples.push(await sample(venue, paced(PACE, STRETCH_SECONDS)));
      rss.push((await server.usage()).rss / MB);
      const seconds = `${stretch * STRETCH_SECONDS} of ${stretches * STRETCH_SECONDS} s`;
      progress(`${contender.name}: ${seconds}, RSS ${figure(must(rss.at(-1)))} MB`);
    }
    const latencies = samples.flatMap((each) => each.latencies);
    const row = {
      Server: contender.name,
      'Commands a second': mean(samples.map(({ perSecond }) => perSecond)),
      'Server CPU µs each': mean(samples.map(({ serverCpu }) => serverCpu)),
      'Driver CPU µs each': mean(samples.map(({ driverCpu }) => driverCpu)),
      'p50 ms': median(latencies),
      'p99 ms': percentile(latencies, 99),
      'Peak RSS MB': (await server.usage()).peakRss / MB,
    };
    return { row, rss };
  });
}

function byMinute(rss: number[]): number[] {
  return Array.from({ length: SOAK_MINUTES }, (_, minute) =>
    mean(rss.slice(minute * STRETCHES_A_MINUTE, (minute + 1) * STRETCHES_A_MINUTE)),
  );
}

/** Rooms grow to their usual size in the first minutes, so memory can only be level after them. */
function levelness(minutes: number[]): Target {
  const growth = mean(minutes.slice(8, 10)) / mean(minutes.slice(5, 7));
  return target('RSS in minutes 9 and 10, against 6 and 7', growth, ['at most', 1.05, '×']);
}

export async function scale(run: Run): Promise<Section> {
  const ours = await hold(OPEN_STAKES, run.soak ? SOAK_MINUTES * STRETCHES_A_MINUTE : 2, run);
  const floor = await hold(DURABLE_FLOOR, run.soak ? STRETCHES_A_MINUTE : 2, run);
  const ratio = ours.row['p99 ms'] / floor.row['p99 ms'];
  const minutes = run.soak ? byMinute(ours.rss) : null;
  return {
    title: `1,000 rooms and 6,000 sockets, at ${PACE} commands a second`,
    rows: [ours.row, floor.row],
    notes: [
      minutes
        ? `RSS in MB, minute by minute: ${minutes.map(figure).join(', ')}.`
        : 'Only --soak shows whether memory stays level.',
    ],
    targets: [
      target('p99 in 1,000 rooms, against the durable floor', ratio, ['at most', 5, '×']),
      target('Peak RSS in 1,000 rooms', ours.row['Peak RSS MB'], ['under', 500, ' MB']),
      ...(minutes ? [levelness(minutes)] : []),
    ],
  };
}
