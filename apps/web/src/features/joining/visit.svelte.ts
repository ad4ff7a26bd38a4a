import {
  connect,
  describeRoom,
  joinRoom,
  RoomError,
  type ClientState,
  type RoomClient,
  type RoomSeen,
} from '@open-stakes/client';
import { formatLink, roomId, type ErrorCode, type RoomSummary } from '@open-stakes/protocol';
import { byId, kindOfKey } from '@open-stakes/rules';
import { createContext } from 'svelte';
import { BASE } from '../../routes.ts';
import { browserStore, tabStore } from '../../ui/storage.ts';
import { reloadIfOutdated } from '../../room/upgrade.ts';
import { forgetSeat, rememberSeat } from './known-rooms.ts';
import {
  currentSeatKey,
  followNewKey,
  forgetJoinedSeat,
  joinedSeatKey,
  keyForJoining,
  sitIn,
} from './seat-keys.ts';

export type LinkProblemKind = ErrorCode | 'cut-off';

export type Step =
  | { name: 'connecting'; unreachable: boolean }
  | { name: 'joining'; summary: RoomSummary; playerKey: string }
  | { name: 'inside'; client: RoomClient; seen: RoomSeen }
  | { name: 'problem'; problem: LinkProblemKind; message?: string };

/** The way from the link that was opened to a connected room. */
export class Visit {
  step = $state.raw<Step>({ name: 'connecting', unreachable: false });
  readonly #room: string;

  constructor(room: string) {
    this.#room = room;
  }

  open(fragment: string): void {
    const key = fragment || (currentSeatKey(this.#room) ?? '');
    const kind = kindOfKey(key);
    if (kind === null || !roomId.safeParse(this.#room).success) {
      this.step = { name: 'problem', problem: 'cut-off' };
    } else if (kind === 'player') {
      this.#arriveInvited(key).catch((error: unknown) => this.#fail(error));
    } else {
      this.#enter(key);
    }
  }

  /** Throws a `RoomError` that the form shows. */
  async join(playerKey: string, name: string): Promise<void> {
    const key = keyForJoining(this.#room);
    await joinRoom(this.#link(playerKey), { name, key });
    this.#enter(key);
  }

  /** Moves this tab to another seat of the same room. */
  changeSeat(key: string): void {
    if (this.step.name === 'inside') this.step.client.close();
    this.#enter(key);
  }

  #link(key: string): string {
    return formatLink({ base: BASE, room: this.#room, key });
  }

  async #arriveInvited(playerKey: string): Promise<void> {
    const earlierSeat = joinedSeatKey(this.#room);
    if (earlierSeat && (await this.#stillOpens(earlierSeat))) return this.#enter(earlierSeat);
    forgetJoinedSeat(this.#room);
    this.step = { name: 'joining', summary: await describeRoom(this.#link(playerKey)), playerKey };
  }

  async #stillOpens(key: string): Promise<boolean> {
    try {
      await describeRoom(this.#link(key));
      return true;
    } catch (error) {
      if (error instanceof RoomError && ['bad-key', 'removed'].includes(error.code)) return false;
      throw error;
    }
  }

  #enter(key: string): void {
    if (kindOfKey(key) === 'seat') sitIn(this.#room, key);
    this.step = { name: 'connecting', unreachable: false };
    const client = connect(this.#link(key), {
      outbox: tabStore,
      messages: browserStore,
      nonces: browserStore,
      mergeDoubleTaps: true,
    });
    client.subscribe((state) => this.#follow(client, state));
  }

  #follow(client: RoomClient, { connection, room }: ClientState): void {
    if (connection.status === 'closed') {
      if (connection.problem) this.#turnAway(client.link.key, connection.problem);
    } else if (!room) {
      this.step = { name: 'connecting', unreachable: connection.status === 'offline' };
    } else {
      reloadIfOutdated(room.build);
      this.#remember(client.link.key, room);
      if (this.step.name !== 'inside') this.step = { name: 'inside', client, seen: room };
    }
  }

  #remembered = '';

  #remember(key: string, { view, seat: seatId }: RoomSeen): void {
    const seat = byId(view.seats, seatId);
    if (!seat) return;
    const known = { room: this.#room, key, title: view.title, name: seat.name, role: seat.role };
    const description = JSON.stringify(known);
    if (description === this.#remembered) return;
    this.#remembered = description;
    rememberSeat({ ...known, visited: Date.now() });
  }

  #turnAway(key: string, { code, message }: { code: ErrorCode; message: string }): void {
    // A key is kept when the room is missing: the host may only have started on the wrong folder.
    if (code === 'bad-key' || code === 'removed') forgetSeat(key);
    const newKey = code === 'bad-key' ? followNewKey(this.#room, key) : null;
    if (newKey) this.#enter(newKey);
    else this.step = { name: 'problem', problem: code, message };
  }

  #fail(error: unknown): void {
    if (!(error instanceof RoomError)) throw error;
    this.step = { name: 'problem', problem: error.code, message: error.message };
  }
}

export const [getVisit, setVisit] = createContext<Visit>();
