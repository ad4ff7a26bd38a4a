import type { Channel, ChannelEvents } from '@open-stakes/client/testing';
import type { Problem, RoomLink, ServerMessage } from '@open-stakes/protocol';
import type { Membership } from '../../src/rooms/room.ts';
import type { Eavesdropper } from './eavesdropper.ts';
import type { Node } from './node.ts';
import type { World } from './world.ts';

/** How long Socket.IO's pings take to find a connection that died without a word. */
const PING_TIMEOUT_MS = 45_000;

/** One direction of a connection. Like TCP, it delays but keeps the order. */
class Lane {
  open = true;
  readonly #world: World;
  #lastArrival = 0;

  constructor(world: World) {
    this.#world = world;
  }

  carry(arrive: () => void): void {
    const { time } = this.#world;
    this.#lastArrival = Math.max(this.#lastArrival + 0.01, time.now + this.#world.latency());
    time.after(this.#lastArrival - time.now, () => this.open && arrive());
  }
}

/** One connection between a real client and a real room. All that crosses it is JSON. */
export class Wire implements Channel {
  readonly #world: World;
  readonly #node: Node;
  readonly #events: ChannelEvents;
  readonly #eavesdropper: Eavesdropper;
  readonly #up: Lane;
  readonly #down: Lane;
  #membership: Membership | null = null;
  #left = false;

  constructor(world: World, node: Node, events: ChannelEvents, eavesdropper: Eavesdropper) {
    this.#world = world;
    this.#node = node;
    this.#events = events;
    this.#eavesdropper = eavesdropper;
    this.#up = new Lane(world);
    this.#down = new Lane(world);
  }

  open(link: RoomLink): this {
    this.#up.carry(() => void this.#shakeHands(link));
    return this;
  }

  command(envelope, answer): void {
    const text = JSON.stringify(envelope);
    this.#eavesdropper.sent(envelope);
    this.#toServer((membership) => {
      membership.submit(JSON.parse(text), (given) => {
        this.#eavesdropper.answered(envelope, given);
        if (this.#world.strikes('lost answer', 0.01)) this.cut();
        this.#down.carry(() => answer(given));
      });
    });
  }

  signal(signal, answer?): void {
    const text = JSON.stringify(signal);
    this.#toServer((membership) => {
      membership.signal(JSON.parse(text), (problem) => this.#down.carry(() => answer?.(problem)));
    });
  }

  resync(): void {
    this.#world.count('resync');
    this.#toServer((membership) => membership.resync());
  }

  probe(answer: () => void): void {
    this.#toServer(() => this.#down.carry(answer));
  }

  close(): void {
    this.#down.open = false;
    this.#up.carry(this.#leave);
  }

  /** Whatever is on its way is lost, and each end finds out in its own time. */
  cut(noticedWithin = 100): void {
    const { chance, time } = this.#world;
    this.#up.open = false;
    this.#down.open = false;
    time.after(chance.between(0, noticedWithin), () => this.#events.ended(null));
    time.after(chance.between(0, noticedWithin), this.#leave);
  }

  /** Dies as a sleeping phone's connection does, without a word to either end. */
  stall(): void {
    this.cut(PING_TIMEOUT_MS);
  }

  async #shakeHands({ room: id, key }: RoomLink): Promise<void> {
    const node = this.#node;
    if (!node.alive) return this.#end(null);
    node.onDeath.add(this.#die);
    try {
      const room = await node.rooms.open(id);
      if (this.#left) return;
      this.#membership = room.connect(this.#world.sabotage.key?.(key, this.#world) ?? key, {
        send: (message) => this.#toClient(message, room),
        close: () => this.#end(null),
        drop: () => this.cut(),
      });
    } catch (error) {
      this.#end(node.problemOf(error));
    }
  }

  #toServer(arrive: (membership: Membership) => void): void {
    this.#up.carry(() => !this.#left && this.#node.alive && arrive(this.#membership));
  }

  #toClient(given: ServerMessage, room): void {
    const world = this.#world;
    const message = world.sabotage.message?.(given, room) ?? given;
    const text = JSON.stringify(message);
    this.#eavesdropper.told(message, text);
    if (message.type === 'signals') world.count('signals');
    if (message.type === 'update' && world.strikes('lost update', 0.001)) return;
    this.#down.carry(() => this.#events.message(JSON.parse(text)));
  }

  #end(problem: Problem | null): void {
    this.#down.carry(() => this.#events.ended(problem));
    this.#world.time.after(0, this.#leave);
  }

  readonly #die = () => this.cut();

  readonly #leave = (): void => {
    this.#left = true;
    this.#node.onDeath.delete(this.#die);
    if (this.#node.alive) this.#membership?.leave();
  };
}
