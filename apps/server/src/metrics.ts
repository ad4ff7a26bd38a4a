import type { Answer } from '@open-stakes/protocol';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** Nothing that is measured names a room, a seat or an address. */
export interface Metrics {
  /** Null while metrics are off. */
  registry: Registry | null;
  /** Gives the function to call with the answer. */
  commandArrived(): (answer: Answer) => void;
  slowReaderDropped(): void;
}

const ignore = () => undefined;

export const NO_METRICS: Metrics = {
  registry: null,
  commandArrived: () => ignore,
  slowReaderDropped: ignore,
};

export function createMetrics(counts: { rooms: () => number; sockets: () => number }): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  function gauge(name: string, help: string, read: () => number): void {
    const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(read()) });
  }
  gauge('open_stakes_rooms_loaded', 'Rooms in memory', counts.rooms);
  gauge('open_stakes_sockets', 'Connected seats and spectators', counts.sockets);

  const commands = new Counter({
    name: 'open_stakes_commands_total',
    help: 'Commands, by their answer',
    labelNames: ['status', 'code'],
    registers,
  });
  const durations = new Histogram({
    name: 'open_stakes_command_seconds',
    help: 'Time from the arrival of a command to its answer',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5],
    registers,
  });
  const slowReaders = new Counter({
    name: 'open_stakes_slow_readers_total',
    help: 'Sockets dropped for falling behind',
    registers,
  });

  return {
    registry,
    commandArrived() {
      const stopTimer = durations.startTimer();
      return (answer) => {
        stopTimer();
        commands.inc({ status: answer.status, code: answer.status === 'done' ? '' : answer.code });
      };
    },
    slowReaderDropped: () => slowReaders.inc(),
  };
}
