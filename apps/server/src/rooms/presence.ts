import type { Presence } from '@open-stakes/protocol';
import { isDeepStrictEqual } from 'node:util';
import type { Connections } from './connections.ts';
import type { RoomDependencies } from './ports.ts';

/** A node that has been silent for this long is taken to be dead, and its people gone. */
export const PRESENCE_LIFE_MS = 15_000;
const SHORTEST_DELAY_MS = 50;
/** How long other nodes get to say who is with them. */
const ANSWER_MS = 300;

interface Report {
  presence: Presence;
  at: number;
}

/** Who is in a room, on all nodes. Changes are gathered, and then told in one message. */
export class PresenceBoard {
  readonly #names: { room: string; node: string };
  readonly #connections: Connections;
  readonly #dependencies: RoomDependencies;
  readonly #otherNodes = new Map<string, Report>();
  #scheduled = false;
  #introduced: Promise<void> | null = null;

  constructor(
    names: { room: string; node: string },
    connections: Connections,
    dependencies: RoomDependencies,
  ) {
    this.#names = names;
    this.#connections = connections;
    this.#dependencies = dependencies;
  }

  get current(): Presence {
    const reports = [...this.#otherNodes.values()].map(({ presence }) => presence);
    const parts = [this.#connections.presence, ...reports];
    return {
      online: [...new Set(parts.flatMap(({ online }) => online))],
      watching: parts.reduce((sum, { watching }) => sum + watching, 0),
    };
  }

  /** A node that has only just loaded the room reports first, which the others answer in kind. */
  async onEveryNode(): Promise<Presence> {
    const { peers, clock } = this.#dependencies;
    if (!peers) return this.current;
    this.#introduced ??= new Promise((resolve) => {
      this.#report();
      clock.after(ANSWER_MS, resolve);
    });
    await this.#introduced;
    return this.current;
  }

  changed(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    // A larger crowd changes more often and costs more to tell, so its changes are gathered for
    // longer.
    this.#dependencies.clock.after(SHORTEST_DELAY_MS + this.#connections.size, () => {
      this.#scheduled = false;
      this.#connections.broadcast({ type: 'presence', ...this.current });
      this.#report();
    });
  }

  hear(node: string, presence: Presence): void {
    const known = this.#otherNodes.get(node);
    this.#otherNodes.set(node, { presence, at: this.#dependencies.clock.now() });
    if (!isDeepStrictEqual(known?.presence, presence)) this.changed();
  }

  /** Renews this node's report, and forgets the nodes that have not renewed theirs. */
  renew(): void {
    if (this.#connections.size > 0) this.#report();
    const now = this.#dependencies.clock.now();
    for (const [node, { at }] of this.#otherNodes) {
      if (now - at < PRESENCE_LIFE_MS) continue;
      this.#otherNodes.delete(node);
      this.changed();
    }
  }

  #report(): void {
    const { peers } = this.#dependencies;
    peers?.send({ type: 'presence', ...this.#names, ...this.#connections.presence });
  }
}
