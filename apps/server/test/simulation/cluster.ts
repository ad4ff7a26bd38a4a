import type { PeerMessage } from '../../src/rooms/ports.ts';
import type { Database } from './database.ts';
import { Node } from './node.ts';
import type { World } from './world.ts';

/** One or two nodes on one database, behind a proxy that picks at random. */
export class Cluster {
  readonly nodes: Node[];
  readonly database: Database;
  readonly #world: World;
  readonly #size: number;

  constructor(world: World, database: Database, size: number) {
    this.#world = world;
    this.#size = size;
    this.database = database;
    this.nodes = Array.from({ length: size }, (_, place) => this.#start(place));
  }

  anyNode(): Node {
    return this.#world.chance.pick(this.nodes);
  }

  async misbehave(): Promise<void> {
    const { chance } = this.#world;
    if (this.#world.strikes('restart', 0.003)) this.#restart(this.anyNode());
    if (this.#world.strikes('database outage', 0.001)) {
      this.database.goDown(chance.between(100, 3000));
    }
    if (this.#world.strikes('lost seeds', 0.0005)) {
      for (const node of this.nodes) this.#restart(node);
      await this.database.store.db.deleteFrom('seeds').execute();
    }
  }

  #restart(node: Node): void {
    if (!node.alive) return;
    const { chance, time } = this.#world;
    const place = this.nodes.indexOf(node);
    node.kill();
    // A node that is alone locks its data folder, so no write of the last run can land after it starts.
    const pause = this.#size === 1 ? chance.between(3000, 4000) : chance.between(10, 3000);
    time.after(pause, () => (this.nodes[place] = this.#start(place)));
  }

  #start(place: number): Node {
    const send = this.#size === 1 ? null : (sent: PeerMessage) => this.#tellOthers(place, sent);
    return new Node(this.#world, this.database, send);
  }

  #tellOthers(from: number, message: PeerMessage): void {
    const world = this.#world;
    for (const [place, node] of this.nodes.entries()) {
      if (place === from || world.strikes('lost peer message', 0.05)) continue;
      world.time.after(world.latency(), () => node.alive && node.rooms.hear(message));
    }
  }
}
