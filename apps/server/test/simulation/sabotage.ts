import type { ServerMessage } from '@open-stakes/protocol';
import type { Room } from '../../src/rooms/room.ts';
import type { Commit } from '../../src/rooms/room-store.ts';
import type { World } from './world.ts';

/** A defect put into the product on purpose, to show that the simulation would find it. */
export interface Sabotage {
  /** What is written in place of a commit. Null writes nothing, but reports success. */
  commit?: (commit: Commit, world: World) => Commit | null;
  /** What is sent in place of a message. */
  message?: (message: ServerMessage, room: Room) => ServerMessage;
  /** What the room takes a key for. */
  key?: (key: string, world: World) => string;
}
