import type { Presence, Problem, ServerMessage, Snapshot } from '@open-stakes/protocol';
import {
  AUDIENCES,
  byId,
  mayRead,
  sameKeys,
  type AddressedEntry,
  type Audience,
  type Patch,
  type Reader,
  type RoomState,
} from '@open-stakes/rules';
import { isProblem, readerOf } from './access.ts';
import { Channel } from './channel.ts';
import { deliverAtOnce, deliverInSlices } from './delivery.ts';
import { ruleLimitsOf } from './environment.ts';
import type { Connection, RoomDependencies } from './ports.ts';
import type { Step } from './room-store.ts';

export interface Member {
  readonly connection: Connection;
  readonly key: string;
  reader: Reader;
}

export const NO_SEAT: Problem = {
  code: 'removed',
  message: 'You no longer have a seat in this room.',
};

/** The connections that one node has to one room, and who is told what. */
export class Connections {
  /** Members who hear no updates until they have had a fresh snapshot. */
  readonly awaitingSnapshot = new Set<Member>();
  readonly #seated = new Set<Member>();
  readonly #spectators = new Set<Member>();
  readonly #channels: Record<Audience, Channel>;

  constructor({ clock, limits, send }: RoomDependencies) {
    const atOnce = deliverAtOnce(send);
    const ruleLimits = ruleLimitsOf(limits);
    this.#channels = {
      gm: new Channel('gm', ruleLimits, atOnce),
      player: new Channel('player', ruleLimits, atOnce),
      spectator: new Channel('spectator', ruleLimits, deliverInSlices(atOnce, clock)),
    };
  }

  get size(): number {
    return this.#seated.size + this.#spectators.size;
  }

  get members(): Member[] {
    return [...this.#seated, ...this.#spectators];
  }

  get presence(): Presence {
    const seats = [...this.#seated].flatMap(({ reader }) => reader.seat ?? []);
    return { online: [...new Set(seats)], watching: this.#spectators.size };
  }

  has(member: Member): boolean {
    return this.#groupOf(member).has(member);
  }

  add(member: Member): void {
    this.#groupOf(member).add(member);
    this.awaitingSnapshot.add(member);
  }

  remove(member: Member): void {
    this.#channelOf(member).remove(member.connection);
    this.#groupOf(member).delete(member);
    this.awaitingSnapshot.delete(member);
  }

  suspend(member: Member): void {
    if (!this.has(member)) return;
    this.#channelOf(member).remove(member.connection);
    this.awaitingSnapshot.add(member);
  }

  /** Sends a snapshot, and the audience's updates from then on. */
  resume(member: Member, state: RoomState, rest: Omit<Snapshot, 'n' | 'view' | keyof Reader>) {
    if (!this.awaitingSnapshot.delete(member)) return;
    const start = this.#channelOf(member).add(member.connection, state);
    this.tell(member, { ...rest, ...start, ...member.reader });
  }

  tell(member: Member, message: ServerMessage): void {
    this.#channelOf(member).deliver([member.connection], message);
  }

  tellAudience(audience: Audience, message: ServerMessage): void {
    this.#channels[audience].broadcast(message);
  }

  broadcast(message: ServerMessage): void {
    for (const audience of AUDIENCES) this.#channels[audience].broadcast(message);
  }

  /** Says which members a step shuts out, and suspends those whose role it changes. */
  review(before: RoomState, state: RoomState): Map<Member, Problem> {
    const shutOut = new Map<Member, Problem>();
    if (sameKeys(before, state)) return shutOut;

    const readers = new Map<string, Reader | Problem>();
    for (const member of this.members) {
      const reader = readers.get(member.key) ?? readerOf(state, member.key);
      readers.set(member.key, reader);
      const { seat, audience } = member.reader;
      if (isProblem(reader)) {
        shutOut.set(member, seat !== null && !byId(state.table.seats, seat) ? NO_SEAT : reader);
      } else if (reader.audience !== audience || reader.seat !== seat) {
        this.suspend(member);
        member.reader = reader;
      }
    }
    return shutOut;
  }

  publish(step: Step, patches: Record<Audience, Patch>, openBoard: string | null): void {
    for (const audience of AUDIENCES) {
      this.#channels[audience].publish({ step, patch: patches[audience], openBoard });
    }

    this.#tellHearers('whisper', step.entries);
    this.#tellHearers('edit', step.edits);
    for (const { audience } of step.markings) {
      if (typeof audience === 'string') continue;
      for (const member of this.#listening()) {
        if (mayRead(member.reader, audience)) this.suspend(member);
      }
    }
  }

  /** A numbered update would show the rest of an audience that something passed them by. */
  #tellHearers(type: 'whisper' | 'edit', entries: readonly AddressedEntry[]): void {
    for (const { audience, entry } of entries) {
      if (typeof audience === 'string') continue;
      const hearers = this.#listening().filter(({ reader }) => mayRead(reader, audience));
      const connections = hearers.map(({ connection }) => connection);
      this.#channels.player.deliver(connections, { type, entry });
    }
  }

  #listening(): Member[] {
    return [...this.#seated].filter((member) => !this.awaitingSnapshot.has(member));
  }

  #groupOf({ reader }: Member): Set<Member> {
    return reader.seat === null ? this.#spectators : this.#seated;
  }

  #channelOf({ reader }: Member): Channel {
    return this.#channels[reader.audience];
  }
}
