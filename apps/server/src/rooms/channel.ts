import type { ServerMessage } from '@open-stakes/protocol';
import {
  viewFor,
  type Audience,
  type RoomState,
  type RoomView,
  type RuleLimits,
} from '@open-stakes/rules';
import type { Delivery } from './delivery.ts';
import type { Connection } from './ports.ts';
import { updateFor, type Published } from './update.ts';

/** One audience's numbered updates. Each is worked out once, however many are listening. */
export class Channel {
  readonly deliver: Delivery;
  readonly #audience: Audience;
  readonly #limits: RuleLimits;
  readonly #listeners = new Set<Connection>();
  #n = 0;

  constructor(audience: Audience, limits: RuleLimits, deliver: Delivery) {
    this.#audience = audience;
    this.#limits = limits;
    this.deliver = deliver;
  }

  /** Gives the point from which the connection's updates will follow. */
  add(connection: Connection, state: RoomState): { n: number; view: RoomView } {
    this.#listeners.add(connection);
    return { n: this.#n, view: viewFor(state, this.#audience, this.#limits) };
  }

  remove(connection: Connection): void {
    this.#listeners.delete(connection);
  }

  publish(published: Published): void {
    if (this.#listeners.size === 0) return;
    const update = updateFor(this.#audience, this.#n + 1, published);
    if (!update) return;
    this.#n = update.n;
    this.broadcast(update);
  }

  broadcast(message: ServerMessage): void {
    if (this.#listeners.size > 0) this.deliver(this.#listeners, message);
  }
}
