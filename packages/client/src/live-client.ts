import {
  type Answer,
  DEFAULT_LIMITS,
  type Problem,
  type RoomLink,
  type ServerMessage,
} from '@open-stakes/protocol';
import {
  byId,
  needsDice,
  type BoardSignal,
  type Command,
  type FeedEntry,
} from '@open-stakes/rules';
import { Connector, type RoomMessage } from './connection/connector.ts';
import { DiceWatch } from './dice/dice-watch.ts';
import { Evidence } from './dice/evidence.ts';
import { RecordFetcher } from './dice/fetch-records.ts';
import { callRoom } from './http.ts';
import type { Platform } from './platform.ts';
import { RoomError } from './room-error.ts';
import { History } from './room/history.ts';
import { Mirror } from './room/mirror.ts';
import { Nonces } from './sending/nonces.ts';
import { Outbox } from './sending/outbox.ts';
import { CommandSender, type SenderRoom } from './sending/command-sender.ts';
import type {
  ClientState,
  Connection,
  ConnectOptions,
  Listener,
  RoomClient,
  RoomSeen,
  Verdict,
} from './types.ts';

const CLOSED: Problem = {
  code: 'unavailable',
  message: 'The connection was closed before the server answered.',
};
const ONLINE: Connection = { status: 'online' };
const OFFLINE: Connection = { status: 'offline' };

/** Joins the parts: the connector, the copy of the room, the sender and the watch on the dice. */
export class LiveClient implements RoomClient {
  readonly link: RoomLink;
  state: ClientState = {
    connection: { status: 'connecting' },
    room: null,
    alarms: [],
    reseeds: [],
    refusedMessages: [],
  };
  readonly #platform: Platform;
  readonly #listeners = new Set<Listener>();
  readonly #messageListeners = new Set<(message: ServerMessage) => void>();
  readonly #nonces: Nonces;
  readonly #evidence: Evidence;
  readonly #records: RecordFetcher;
  readonly #dice: DiceWatch;
  readonly #mirror: Mirror;
  readonly #connector: Connector;
  readonly #outbox: Outbox;
  readonly #sender: CommandSender;
  #connection = this.state.connection;
  #refusedMessages = this.state.refusedMessages;
  #messageBytes = DEFAULT_LIMITS.messageBytes;

  constructor(link: RoomLink, options: ConnectOptions, platform: Platform) {
    const request = (path: string) => this.request(path);
    this.link = link;
    this.#platform = platform;
    this.#nonces = new Nonces(options.nonces, platform);
    this.#evidence = new Evidence(({ seat, commitment }) => {
      if (seat === this.#mirror.room?.seat) this.#nonces.forget(commitment);
    });
    this.#records = new RecordFetcher(request, platform);
    this.#dice = new DiceWatch(this.#evidence, this.#records, () => this.#publish());
    this.#mirror = new Mirror(new History(request), (entries) => {
      this.#check(entries);
      this.#publish();
    });
    this.#connector = new Connector(link, platform, {
      message: (message) => this.#receive(message),
      dropped: () => this.#goOffline(),
      refused: (problem) => this.#stop(problem),
    });
    this.#outbox = new Outbox(options, link);
    this.#sender = new CommandSender(
      this.#outbox,
      this.#connector,
      this.#roomForSender(options),
      platform,
    );
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  until(test: (room: RoomSeen) => boolean = () => true): Promise<RoomSeen> {
    return new Promise((resolve, reject) => {
      const look = ({ room, connection }: ClientState) => {
        try {
          if (room && test(room)) resolve(room);
          else if (connection.status !== 'closed') return;
          else reject(new RoomError(connection.problem ?? CLOSED));
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)));
        }
        unsubscribe();
      };
      const unsubscribe = this.subscribe(look);
      look(this.state);
    });
  }

  send(command: Command): Promise<Answer> {
    return this.#sender.send(command);
  }

  signal(signal: BoardSignal, answer?: (problem: Problem | null) => void): void {
    this.#connector.liveChannel?.signal(signal, answer);
  }

  onMessage(listener: (message: ServerMessage) => void): () => void {
    this.#messageListeners.add(listener);
    return () => this.#messageListeners.delete(listener);
  }

  verdictOf(entry: FeedEntry): Verdict | null {
    return this.#evidence.verdictOf(entry);
  }

  loadOlder(): Promise<void> {
    return this.#mirror.loadOlder();
  }

  wake(): void {
    this.#connector.wake();
  }

  request(path: string, init?: RequestInit): Promise<Response> {
    return callRoom(this.#platform.fetch, this.link, path, init);
  }

  close(): void {
    if (this.#connection.status !== 'closed') this.#stop(null);
  }

  #roomForSender({ mergeDoubleTaps = false }: ConnectOptions): SenderRoom {
    const mirror = this.#mirror;
    return {
      mergesDoubleTaps: mergeDoubleTaps,
      rolls: (command) => mirror.room !== null && needsDice(mirror.room.view, command),
      proof: () => {
        const seat = mirror.room && byId(mirror.room.view.seats, mirror.room.seat);
        return seat ? this.#nonces.proofFor(seat.dice.commitment) : null;
      },
      rolled: (proof) => {
        if (mirror.room?.seat) this.#dice.rolled(mirror.room.seat, proof);
        if (this.#evidence.alarms !== this.state.alarms) this.#publish();
      },
      refusedUnheard: (refused) => {
        this.#refusedMessages = [...this.#refusedMessages, refused];
        this.#publish();
      },
      messageBytes: () => this.#messageBytes,
    };
  }

  #receive(message: RoomMessage): void {
    // Signals come many times a second, and change nothing in the room.
    if (message.type === 'signals') return this.#passOn(message);
    const arrived = this.#apply(message);
    if (!arrived) {
      // An answer must not come ahead of the change that it confirms.
      this.#sender.interrupt();
      this.#connector.resync();
      return;
    }
    this.#check(arrived);
    this.#sender.resume();
    this.#publish(arrived);
    this.#passOn(message);
  }

  #passOn(message: RoomMessage): void {
    for (const listener of [...this.#messageListeners]) listener(message);
  }

  /** Gives the entries that arrived live, or null if something was missed. */
  #apply(message: RoomMessage): FeedEntry[] | null {
    switch (message.type) {
      case 'snapshot':
        this.#connection = ONLINE;
        this.#messageBytes = message.messageBytes;
        this.#outbox.adoptMessages();
        this.#mirror.snapshot(message);
        this.#dice.snapshot(message.view);
        this.#check(message.feed.entries);
        return [];
      case 'update': {
        const arrived = this.#mirror.update(message);
        if (arrived && this.#mirror.room) this.#dice.update(message, this.#mirror.room.view);
        return arrived;
      }
      case 'whisper':
        return this.#mirror.whisper(message.entry);
      case 'edit':
        this.#mirror.edit(message.entry);
        return [];
      case 'presence':
        this.#mirror.presence(message);
        return [];
      default:
        // A later release of the server may add kinds of message.
        return [];
    }
  }

  #check(entries: readonly FeedEntry[]): void {
    for (const entry of entries) this.#evidence.entry(entry);
  }

  #goOffline(): void {
    this.#sender.interrupt();
    if (this.#connection === OFFLINE) return;
    this.#connection = OFFLINE;
    this.#publish();
  }

  #stop(problem: Problem | null): void {
    this.#connector.stop();
    this.#records.stop();
    this.#sender.stop(problem ?? CLOSED);
    this.#connection = { status: 'closed', problem };
    this.#publish();
  }

  #publish(arrived: readonly FeedEntry[] = []): void {
    const { alarms, reseeds } = this.#evidence;
    this.state = {
      connection: this.#connection,
      room: this.#mirror.room,
      alarms,
      reseeds,
      refusedMessages: this.#refusedMessages,
    };
    for (const listener of [...this.#listeners]) listener(this.state, arrived);
  }
}
