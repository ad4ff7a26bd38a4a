import {
  describeRoom,
  joinRoom,
  RoomError,
  type ClientState,
  type RoomClient,
  type RoomSeen,
} from '@open-stakes/client';
import {
  formatLink,
  roomId,
  type ErrorCode,
  type Problem,
  type RoomSummary,
} from '@open-stakes/protocol';
import { byId, kindOfKey } from '@open-stakes/rules';
import { createContext } from 'svelte';
import { BASE } from '../../routes.ts';
import { browserStore, tabStore } from '../../ui/storage.ts';
import { reloadIfOutdated } from '../../room/upgrade.ts';
import { forgetSeat, noteMissing, rememberSeat } from './known-rooms.ts';
import {
  currentSeatKey,
  earlierSeatKeys,
  followNewKey,
  forgetJoinedSeat,
  forgetRequest,
  keepJoinedSeat,
  keyForJoining,
  sitIn,
} from './seat-keys.ts';

export type LinkProblemKind = ErrorCode | 'cut-off' | 'no-seat' | 'seat-moved';

export type Step =
  | { name: 'connecting'; unreachable: boolean }
  | { name: 'joining'; summary: RoomSummary; playerKey: string }
  | { name: 'inside'; client: RoomClient; seen: RoomSeen }
  | { name: 'not-loaded' }
  | { name: 'problem'; problem: LinkProblemKind; message?: string };

/** The way from the link that was opened to a connected room. */
export class Visit {
  step = $state.raw<Step>({ name: 'connecting', unreachable: false });
  /** Whether the link leads to the join form, as far as this browser knows. */
  isNewcomer = false;
  readonly #room: string;
  #key: string | null = null;

  constructor(room: string) {
    this.#room = room;
  }

  open(fragment: string): void {
    const key = fragment || (currentSeatKey(this.#room) ?? '');
    const kind = kindOfKey(key);
    if (!roomId.safeParse(this.#room).success) {
      this.step = { name: 'problem', problem: 'cut-off' };
    } else if (kind === null) {
      this.step = { name: 'problem', problem: key === '' ? 'no-seat' : 'cut-off' };
    } else if (kind === 'player') {
      this.isNewcomer = earlierSeatKeys(this.#room).length === 0;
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

  /** Takes a seat of this browser's from the player link, if its key opens it. */
  async tryReturning(key: string): Promise<boolean> {
    if (!(await this.#stillOpens(key))) return false;
    keepJoinedSeat(this.#room, key);
    forgetRequest(this.#room);
    if (this.#key !== key) this.#enter(key);
    return true;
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
    for (const key of earlierSeatKeys(this.#room)) {
      if (await this.tryReturning(key)) return;
      forgetSeat(key);
    }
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
    this.#key = key;
    if (kindOfKey(key) === 'seat') sitIn(this.#room, key);
    this.step = { name: 'connecting', unreachable: false };
    import('./inside.ts').then(
      (inside) => this.#connect(inside, key),
      () => (this.step = { name: 'not-loaded' }),
    );
  }

  #connect({ connect }: typeof import('./inside.ts'), key: string): void {
    if (this.#key !== key) return;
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
    const { name, role } = seat;
    const owner = seat.id === view.owner;
    const known = { room: this.#room, key, title: view.title, name, role, owner };
    const description = JSON.stringify(known);
    if (description === this.#remembered) return;
    this.#remembered = description;
    rememberSeat({ ...known, visited: Date.now() });
  }

  #turnAway(key: string, { code, message, removed }: Problem): void {
    const wasOurs = earlierSeatKeys(this.#room).includes(key);
    if (code === 'bad-key' || code === 'removed') forgetSeat(key);
    const newKey = code === 'bad-key' ? followNewKey(this.#room, key) : null;
    if (newKey) this.#enter(newKey);
    else if (removed) this.#show('removed', message);
    else this.#show(code === 'bad-key' && wasOurs ? 'seat-moved' : code, message);
  }

  #fail(error: unknown): void {
    if (!(error instanceof RoomError)) throw error;
    this.#show(error.code, error.message);
  }

  #show(problem: LinkProblemKind, message: string): void {
    if (problem === 'no-room') noteMissing(this.#room, true);
    this.step = { name: 'problem', problem, message };
  }
}

export const [getVisit, setVisit] = createContext<Visit>();
