import type { Problem, RoomLink, ServerMessage } from '@open-stakes/protocol';
import { backoff } from '../backoff.ts';
import type { CancelTimer, Channel, Platform } from '../platform.ts';
import { mayPass } from '../room-error.ts';

const SNAPSHOT_DEADLINE_MS = 15_000;
const PROBE_DEADLINE_MS = 5000;

export type RoomMessage = Exclude<ServerMessage, { type: 'closed' }>;

export interface ConnectorEvents {
  /** The first after connecting, and after `resync`, is always a snapshot. */
  message(message: RoomMessage): void;
  dropped(): void;
  /** The key does not open the room, so the connector has stopped. */
  refused(problem: Problem): void;
}

type ConnectorState =
  { is: 'waiting' } | { is: 'syncing' | 'live' | 'probing'; channel: Channel } | { is: 'stopped' };

/** Keeps a channel to the room open, for as long as it takes. */
export class Connector {
  readonly #link: RoomLink;
  readonly #platform: Platform;
  readonly #events: ConnectorEvents;
  #state: ConnectorState = { is: 'waiting' };
  #cancelTimer: CancelTimer | null = null;
  #failures = 0;

  constructor(link: RoomLink, platform: Platform, events: ConnectorEvents) {
    this.#link = link;
    this.#platform = platform;
    this.#events = events;
    this.#open();
  }

  /** Null until the room has been brought up to date. */
  get liveChannel(): Channel | null {
    const state = this.#state;
    return state.is === 'live' || state.is === 'probing' ? state.channel : null;
  }

  /** Asks for a fresh snapshot, and passes nothing on until it comes. */
  resync(): void {
    const channel = this.liveChannel;
    if (!channel) return;
    this.#awaitSnapshot(channel);
    channel.resync();
  }

  wake(): void {
    const state = this.#state;
    if (state.is === 'waiting') this.#open();
    if (state.is === 'live') this.#probe(state.channel);
  }

  stop(): void {
    this.#leave({ is: 'stopped' });
  }

  get #channel(): Channel | null {
    return 'channel' in this.#state ? this.#state.channel : null;
  }

  #open(): void {
    const channel: Channel = this.#platform.openChannel(
      this.#link,
      {
        message: (message) => {
          if (channel === this.#channel) this.#receive(channel, message);
        },
        ended: (problem) => {
          if (channel === this.#channel) this.#end(problem);
        },
      },
      this.#failures,
    );
    this.#awaitSnapshot(channel);
  }

  #awaitSnapshot(channel: Channel): void {
    this.#enter({ is: 'syncing', channel });
    this.#cancelTimer = this.#platform.after(SNAPSHOT_DEADLINE_MS, () => this.#end(null));
  }

  #probe(channel: Channel): void {
    const probing = { is: 'probing', channel } as const;
    this.#enter(probing);
    this.#cancelTimer = this.#platform.after(PROBE_DEADLINE_MS, () => this.#end(null));
    channel.probe(() => {
      if (this.#state === probing) this.#enter({ is: 'live', channel });
    });
  }

  #receive(channel: Channel, message: ServerMessage): void {
    if (message.type === 'closed') {
      this.#end({ code: message.code, message: message.message });
      return;
    }
    if (message.type === 'snapshot') {
      this.#failures = 0;
      this.#enter({ is: 'live', channel });
    }
    if (this.liveChannel) this.#events.message(message);
  }

  #end(problem: Problem | null): void {
    if (problem && !mayPass(problem)) {
      this.stop();
      this.#events.refused(problem);
      return;
    }
    if (this.#state.is === 'syncing') this.#failures++;
    this.#leave({ is: 'waiting' });
    const delay = backoff(this.#failures, this.#platform);
    this.#cancelTimer = this.#platform.after(delay, () => this.#open());
    this.#events.dropped();
  }

  #leave(next: ConnectorState): void {
    const channel = this.#channel;
    this.#enter(next);
    channel?.close();
  }

  /** A state has at most one timer, which ends with it. */
  #enter(state: ConnectorState): void {
    this.#cancelTimer?.();
    this.#cancelTimer = null;
    this.#state = state;
  }
}
