import { BoardWatch } from '@open-stakes/client/board';
import { LiveClient, memoryStore, readLink, type Platform } from '@open-stakes/client/testing';
import type { Command } from '@open-stakes/rules';
import type { Cluster } from './cluster.ts';
import { Eavesdropper } from './eavesdropper.ts';
import { fetchFrom } from './routes.ts';
import { Wire } from './wire.ts';
import type { World } from './world.ts';

export interface Person {
  name: string;
  link: string;
  /** Null for a spectator. */
  seat: string | null;
  /** Whether this person is, or may be made, a GM. */
  trusted: boolean;
}

/** A browser tab with a real client in it. Tabs of one browser share its `localStorage`. */
export class Tab {
  readonly person: Person;
  readonly localStorage: ReturnType<typeof memoryStore>;
  readonly sessionStorage = memoryStore();
  client: LiveClient;
  /** Follows the open board, or else the one that was open last. */
  board: BoardWatch | null = null;
  /** Commands given on this page that have no answer yet. */
  unanswered = 0;
  readonly #world: World;
  readonly #platform: Platform;
  #wire: Wire;

  constructor(world: World, cluster: Cluster, person: Person, localStorage = memoryStore()) {
    const cleared = [person.name, person.seat ?? [], person.trusted ? 'gm' : []].flat();
    const eavesdropper = new Eavesdropper(world, cluster.database.history, cleared);
    this.person = person;
    this.localStorage = localStorage;
    this.#world = world;
    this.#platform = {
      openChannel: (link, events) => {
        this.#wire = new Wire(world, cluster.anyNode(), events, eavesdropper);
        return this.#wire.open(link);
      },
      fetch: (url, init) => fetchFrom(world, cluster.anyNode(), eavesdropper, url, init),
      after: world.time.after,
      randomHex: world.chance.hex,
    };
    this.#load();
  }

  async send(command: Command) {
    const world = this.#world;
    world.count('commands');
    this.unanswered++;
    const answer = await this.client.send(command);
    this.unanswered--;
    if (answer.status === 'done') world.count(`done: ${command.type}`);
    else world.count(`refused: ${answer.code}`);
    return answer;
  }

  misbehave(): void {
    const world = this.#world;
    if (world.strikes('drop', 0.005)) this.#wire.cut();
    if (world.strikes('silent drop', 0.001)) this.#wire.stall();
    if (world.strikes('reload', 0.003)) {
      this.close();
      this.#load();
    }
    if (world.chance.happens(0.005)) this.client.wake();
    // A page of history that cannot be fetched is the reader's to ask for again.
    if (world.chance.happens(0.002)) this.client.loadOlder().catch(() => null);
  }

  reportAlarms(): void {
    for (const { message } of this.client.state.alarms) {
      this.#world.violated('honest dice raise no alarm', `${this.person.name}: ${message}`);
    }
  }

  close(): void {
    this.reportAlarms();
    this.board?.close();
    this.board = null;
    this.client.close();
  }

  #load(): void {
    const storage = {
      outbox: this.sessionStorage,
      nonces: this.localStorage,
      messages: this.localStorage,
    };
    this.client = new LiveClient(
      readLink(this.person.link),
      { ...storage, mergeDoubleTaps: true },
      this.#platform,
    );
    let followed: string;
    this.client.subscribe(({ room, connection }) => {
      const open = room?.view.board?.id;
      if (!open || open === followed || connection.status === 'closed') return;
      followed = open;
      this.board?.close();
      this.board = new BoardWatch(this.client, open, this.#platform);
    });
  }
}
