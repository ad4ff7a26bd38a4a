import type { Limits } from '@open-stakes/protocol';
import type { Archive } from '../rooms/archive.ts';
import type { Clock } from '../rooms/ports.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Space } from './space.ts';

/** What taking files in and out needs of the rest of the server. */
export interface TransferDependencies {
  rooms: Rooms;
  store: Archive;
  space: Space;
  clock: Clock;
  limits: Limits;
}
