import type { Clock, Log } from '../rooms/ports.ts';
import type { Lane } from './slices.ts';
import type { Database, Engine } from './tables.ts';
import type { Writer } from './writer.ts';

/** What the store shares with the files that do its work. */
export interface StoreParts {
  engine: Engine;
  db: Database;
  writer: Writer;
  laneOf: (room: string) => Lane;
  clock: Clock;
  log: Log;
  /** The server is stopping, so long erasures are left to the sweeper. */
  stopping: AbortSignal;
}
