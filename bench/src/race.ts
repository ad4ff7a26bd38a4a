import type { Contender, Run } from './contenders.ts';
import {
  comeToRest,
  paced,
  sample,
  saturating,
  WARM_UP_SECONDS,
  type Sample,
  type Venue,
} from './load.ts';
import type { Row } from './report.ts';
import { withScope } from './scope.ts';
import { progress } from './settings.ts';
import { mean, median, percentile } from './stats.ts';

export const ROOMS = 200;
export const PACE = 200;

interface Lane {
  contender: Contender;
  venue: Venue;
  steady: Sample[];
  saturated: Sample[];
}

function standingOf({ contender, steady, saturated }: Lane) {
  const latencies = steady.flatMap((each) => each.latencies);
  return {
    name: contender.name,
    perSecond: median(saturated.map(({ perSecond }) => perSecond)),
    serverCpu: median(saturated.map(({ serverCpu }) => serverCpu)),
    driverCpu: median(saturated.map(({ driverCpu }) => driverCpu)),
    bytes: mean(saturated.map(({ bytes }) => bytes)),
    p50: median(latencies),
    p99: percentile(latencies, 99),
  };
}
export type Standing = ReturnType<typeof standingOf>;

/** Gives each contender its own server and rooms, and loads one at a time, round after round. */
export function race(contenders: Contender[], run: Run): Promise<Map<Contender, Standing>> {
  return withScope(async (scope) => {
    const lanes: Lane[] = [];
    for (const contender of contenders) {
      progress(`${contender.name}: opening ${ROOMS} rooms and warming up`);
      const venue = await contender.open(scope, ROOMS, run);
      await saturating(WARM_UP_SECONDS)(venue.tables);
      await comeToRest(venue);
      lanes.push({ contender, venue, steady: [], saturated: [] });
    }
    for (let round = 1; round <= run.rounds; round++) {
      for (const { contender, venue, steady, saturated } of lanes) {
        progress(`${contender.name}: round ${round} of ${run.rounds}`);
        steady.push(await sample(venue, paced(PACE, run.seconds)));
        saturated.push(await sample(venue, saturating(run.seconds)));
        await comeToRest(venue);
      }
    }
    return new Map(lanes.map((lane) => [lane.contender, standingOf(lane)]));
  });
}

export function throughputRow({ name, perSecond, serverCpu, driverCpu }: Standing): Row {
  return {
    Server: name,
    'Commands a second': perSecond,
    'Server CPU µs each': serverCpu,
    'Driver CPU µs each': driverCpu,
  };
}

export function latencyRow({ name, p50, p99 }: Standing): Row {
  return { Server: name, 'p50 ms': p50, 'p99 ms': p99 };
}
