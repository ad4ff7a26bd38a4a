import type { ServerMessage } from '@open-stakes/protocol';
import {
  diff,
  viewFor,
  type Audience,
  type RoomState,
  type RoomView,
  type RuleLimits,
} from '@open-stakes/rules';
import type { Delivery } from './delivery.ts';
import type { Connection } from './ports.ts';
import type { Step } from './room-store.ts';
import { updateFor } from './update.ts';

/** One audience's numbered updates. Each is worked out once, however many are listening. */
export class Channel {
  readonly deliver: Delivery;
  readonly #audience: Audience;
  readonly #limits: RuleLimits;
  readonly #listeners = new Set<Connection>();
  /** What the listeners have now. Null while there are none. */
  #view: RoomView | null = null;
  #n = 0;

  constructor(audience: Audience, limits: RuleLimits, deliver: Delivery) {
    this.#audience = audience;
    this.#limits = limits;
    this.deliver = deliver;
  }

  /** Gives the point from which the connection's updates will follow. */
  add(connection: Connection, state: RoomState): { n: number; view: RoomView } {
    this.#listeners.add(connection);
    this.#view ??= viewFor(state, this.#audience, this.#limits);
    return { n: this.#n, view: this.#view };
  }

  remove(connection: Connection): void {
    this.#listeners.delete(connection);
    if (this.#listeners.size === 0) this.#view = null;
  }

  publish(step: Step, state: RoomState): void {
    if (!this.#view) return;
    const view = viewFor(state, this.#audience, this.#limits);
    const update = updateFor(this.#audience, this.#n + 1, diff(this.#view, view), step);
    this.#view = view;
    if (!update) return;
    this.#n = update.n;
    this.broadcast(update);
  }

  broadcast(message: ServerMessage): void {
    if (this.#listeners.size > 0) this.deliver(this.#listeners, message);
  }
}
