import { ROOM_ID_LENGTH, roomId } from '@open-stakes/protocol';
import {
  expireSeatRequests,
  hashKey,
  keyOfKind,
  newRoom,
  type Environment,
  type Transition,
} from '@open-stakes/rules';
import { NO_ROOM, ProblemError, problemError } from '../problems.ts';
import { environmentOf } from './environment.ts';
import type { PeerMessage, RoomDependencies } from './ports.ts';
import { Room } from './room.ts';

/** How often a node looks for steps that it was not told of, and for idle rooms. */
export const ROUND_MS = 5000;
export const IDLE_MS = 5 * 60_000;

const LAST_SEQ = 2 ** 31 - 1;
const NOT_DELETED =
  'The server cannot write to its storage just now, so the room was not deleted. It is untouched.';
const MAYBE_DELETED =
  'The server lost touch with its storage, and cannot tell whether the room was deleted. Try again.';

export interface RoomKeys {
  gm: string;
  player: string;
  spectator: string;
}

/** The rooms in one node's memory. They are loaded on demand and leave when idle. */
export class Rooms {
  readonly #dependencies: RoomDependencies;
  readonly #node: string;
  readonly #loaded = new Map<string, { room: Room; usedAt: number }>();
  readonly #loading = new Map<string, Promise<Room>>();
  #cancelRound: () => void;

  constructor(dependencies: RoomDependencies) {
    this.#dependencies = dependencies;
    this.#node = dependencies.randomness.newKey();
    this.#cancelRound = dependencies.clock.after(ROUND_MS, this.#doRound);
  }

  get loadedIds(): string[] {
    return [...this.#loaded.keys()];
  }

  /** What the rules need, as of now. */
  environment(): Environment {
    return environmentOf(this.#dependencies);
  }

  /** The id, keys and first step of a new room. Nothing is stored yet. */
  prepareNew(title: string): { room: string; keys: RoomKeys; founding: Transition } {
    const environment = this.environment();
    const random = BigInt(`0x${environment.newKey()}`);
    const room = random.toString(36).padStart(ROOM_ID_LENGTH, '0').slice(-ROOM_ID_LENGTH);
    const gm = keyOfKind('seat', environment.newKey());
    const founding = newRoom({ title, gmKeyHash: hashKey(gm) }, environment);
    return { room, keys: { gm, ...founding.state.table.links }, founding };
  }

  /** `title` is already cleaned, and empty for none. */
  async create(title: string): Promise<{ room: string; keys: RoomKeys }> {
    const { room, keys, founding } = this.prepareNew(title);
    await this.#dependencies.store.create(room, founding);
    return { room, keys };
  }

  /** Gives the room as the store has it now, or throws `no-room`. */
  async open(id: string): Promise<Room> {
    const room = this.#loaded.get(id)?.room ?? (await this.#loadOnce(id));
    this.#loaded.set(id, { room, usedAt: this.#dependencies.clock.now() });
    await room.refresh();
    return room;
  }

  /** Closes a room's connections on every node, and erases everything of it. */
  async delete(id: string): Promise<void> {
    const { store, peers } = this.#dependencies;
    const held = this.#loaded.get(id)?.room;
    // In its turn, so that no command is answered `done` after the room has gone.
    await (held ? held.inTurn(() => this.#hide(id)) : this.#hide(id));
    peers?.send({ type: 'changed', room: id });
    await store.purge(id);
  }

  hear(message: PeerMessage): void {
    const room = this.#loaded.get(message.room)?.room;
    if (!room) return;
    if (message.type === 'changed') return this.#refresh(room);
    if (message.type === 'losing') return room.giveWay(message.losses);
    if (message.type === 'board') {
      return room.signals.hear({ ...message.signal, seat: message.seat }, message.gmsOnly);
    }
    const { node, online, watching } = message;
    if (node !== this.#node) room.presence.hear(node, { online, watching });
  }

  /** For when peer messages may have been lost. Idle rooms catch up when they are next opened. */
  refreshAll(): void {
    for (const { room } of this.#loaded.values()) {
      if (!room.isIdle) this.#refresh(room);
    }
  }

  /** Resolves once every command that has arrived is answered. */
  async stop(): Promise<void> {
    this.#cancelRound();
    await Promise.allSettled(this.#loading.values());
    await Promise.all([...this.#loaded.values()].map(({ room }) => room.drained()));
  }

  async #hide(id: string): Promise<void> {
    const { store, log } = this.#dependencies;
    try {
      await store.hide(id);
    } catch (error) {
      log.error({ error, room: id }, 'A room could not be deleted');
      // A write that fails may have happened all the same.
      const steps = await store.stepsAfter(id, LAST_SEQ).catch(() => undefined);
      if (steps !== null) throw problemError('unavailable', steps ? NOT_DELETED : MAYBE_DELETED);
    }
    await this.#loading.get(id)?.catch(() => null);
    this.#loaded.get(id)?.room.markDeleted();
    this.#loaded.delete(id);
  }

  #loadOnce(id: string): Promise<Room> {
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #load(id: string): Promise<Room> {
    const { store, clock } = this.#dependencies;
    const stored = roomId.safeParse(id).success ? await store.load(id) : null;
    if (!stored) throw new ProblemError(NO_ROOM);
    const room = new Room({ room: id, node: this.#node }, stored, this.#dependencies);
    await room.replaceLostSeeds();
    this.#loaded.set(id, { room, usedAt: clock.now() });
    return room;
  }

  #refresh(room: Room): void {
    room.refresh().catch((error: unknown) => {
      if (room.isDeleted) return;
      this.#dependencies.log.error({ error, room: room.id }, 'A room could not catch up');
    });
  }

  #expireRequests(room: Room, now: number): void {
    if (room.isDeleted || !room.state.table.seatRequests.some(({ expires }) => expires <= now)) {
      return;
    }
    room.change(expireSeatRequests).catch((error: unknown) => {
      if (room.isDeleted) return;
      this.#dependencies.log.error({ error, room: room.id }, 'Seat requests could not be expired');
    });
  }

  readonly #doRound = (): void => {
    const { clock } = this.#dependencies;
    const now = clock.now();
    for (const [id, held] of this.#loaded) {
      held.room.presence.renew();
      this.#expireRequests(held.room, now);
      if (!held.room.isIdle) held.usedAt = now;
      else if (held.room.isDeleted || now - held.usedAt >= IDLE_MS) this.#loaded.delete(id);
    }
    this.refreshAll();
    this.#cancelRound = clock.after(ROUND_MS, this.#doRound);
  };
}
