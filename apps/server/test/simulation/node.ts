import { DEFAULT_LIMITS, type Problem } from '@open-stakes/protocol';
import { KEY_BYTES, SEED_BYTES } from '@open-stakes/rules';
import { ProblemError, UNAVAILABLE } from '../../src/problems.ts';
import type { PeerMessage } from '../../src/rooms/ports.ts';
import { Rooms } from '../../src/rooms/rooms.ts';
import { InjectedFailure, type Database } from './database.ts';
import type { World } from './world.ts';

/** One run of one server process: real rooms, on a simulated clock, store and network. */
export class Node {
  readonly rooms: Rooms;
  readonly store: ReturnType<Database['reachedBy']>;
  /** Each is called if the node dies. */
  readonly onDeath = new Set<() => void>();
  alive = true;
  readonly #world: World;

  /** `tellPeers` is null for a node that is alone with its store. */
  constructor(
    world: World,
    database: Database,
    tellPeers: ((message: PeerMessage) => void) | null,
  ) {
    const { chance, time } = world;
    this.#world = world;
    this.store = database.reachedBy(() => this.alive);
    this.rooms = new Rooms({
      store: this.store,
      send: (connections, message) => connections.forEach((connection) => connection.send(message)),
      clock: {
        now: () => Math.floor(time.now),
        after: (milliseconds, work) => time.after(milliseconds, () => this.alive && work()),
      },
      randomness: {
        newKey: () => chance.hex(KEY_BYTES),
        newSeed() {
          const seed = chance.hex(SEED_BYTES);
          database.history.secretSeeds.add(seed);
          return seed;
        },
      },
      limits: DEFAULT_LIMITS,
      peers: tellPeers && { send: tellPeers },
      log: { error: ({ error }) => this.problemOf(error) },
      build: 'simulated',
    });
  }

  kill(): void {
    this.alive = false;
    for (const mourn of this.onDeath) mourn();
  }

  /** What a client is told of an error. Any that the simulation did not cause is a finding. */
  problemOf(error: unknown): Problem {
    if (error instanceof ProblemError) return error.problem;
    if (!(error instanceof InjectedFailure)) this.#world.violated('nothing throws', error.stack);
    return UNAVAILABLE;
  }
}
