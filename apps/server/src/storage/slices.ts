import { setImmediate as nextTurn } from 'node:timers/promises';
import { Queue } from '../rooms/queue.ts';

/** A slice of a long read has at most this many rows, and ends once it passes this many bytes. */
export const SLICE_ROWS = 100;
export const SLICE_BYTES = 100_000;

/** The first rows that make up a slice. There is always at least one, if there are any. */
export function firstSlice<Row extends { size: number }>(rows: readonly Row[]): Row[] {
  let bytes = 0;
  for (const [index, { size }] of rows.entries()) {
    bytes += size;
    if (bytes > SLICE_BYTES) return rows.slice(0, index + 1);
  }
  return [...rows];
}

/** Runs one slice of a long read or write, when its turn has come. */
export type Lane = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** For work that someone at the table is waiting for. */
export const atOnce: Lane = (work) => work();

/**
 * Lets one slice of the whole server's long reads and writes run in each turn of the event loop.
 * However many there are, a command then waits behind a single slice. Rooms take turns, so a crowd
 * in one does not slow the downloads of another.
 */
export function slowLanes(): (room: string) => Lane {
  const shared = new Queue();
  const ofRoom = new Map<string, Queue>();
  return (room) => async (work) => {
    const queue = ofRoom.get(room) ?? new Queue();
    ofRoom.set(room, queue);
    try {
      return await queue.run(() => shared.run(() => nextTurn().then(work)));
    } finally {
      if (queue.isEmpty) ofRoom.delete(room);
    }
  };
}
