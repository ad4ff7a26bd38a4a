import { connect, type RoomClient } from '@open-stakes/client';
import { chainFault, headAfter, receiptFault, type FeedEntry } from '@open-stakes/rules';
import { expect, onTestFinished } from 'vitest';
import { linesOf, roll, say } from './table.ts';
import type { apiAt } from './test-server.ts';

type Api = ReturnType<typeof apiAt>;
type Room = Awaited<ReturnType<Api['createRoom']>>;

export async function wholeFeed(api: Api, room: Room): Promise<FeedEntry[]> {
  const entries: FeedEntry[] = [];
  for (let more = true; more;) {
    const query = entries[0] ? `?before=${entries[0].id}` : '';
    const response = await api.call(`api/rooms/${room.id}/feed${query}`, { key: room.keys.gm });
    const page = await response.json();
    entries.unshift(...page.entries);
    more = page.more;
  }
  return entries;
}

/** Real clients that chat and roll as fast as they are answered, through whatever goes wrong. */
export class Crowd {
  readonly clients: RoomClient[] = [];
  readonly #said: string[] = [];
  readonly #refusals: unknown[] = [];
  readonly #shown = new Map<string, FeedEntry>();
  readonly #playing: Promise<void>[] = [];
  readonly #answers = new Map<RoomClient, number>();
  #rolls = 0;
  #stopping = false;

  constructor(readonly room: Room) {}

  get acknowledged() {
    return this.#said.length + this.#rolls;
  }

  async seat(api: Api) {
    const name = `Player ${this.clients.length}`;
    const client = connect((await api.joinRoom(this.room, name)).link);
    onTestFinished(() => client.close());
    client.subscribe((_state, arrived) => {
      for (const entry of arrived) this.#shown.set(entry.id, entry);
    });
    this.clients.push(client);
    this.#playing.push(this.#play(client, name));
  }

  /** Resolves once each of these clients has had this many more commands answered. */
  async progress(count: number, clients = this.clients) {
    const answered = (client: RoomClient) => this.#answers.get(client) ?? 0;
    const goals = clients.map((client) => ({ client, goal: answered(client) + count }));
    const reached = () => goals.every(({ client, goal }) => answered(client) >= goal);
    await expect.poll(reached, { interval: 5, timeout: 60_000 }).toBe(true);
  }

  /** Stops, and checks that the store holds all that was acknowledged or shown, exactly once. */
  async verify(api: Api) {
    this.#stopping = true;
    await Promise.all(this.#playing);
    const feed = await wholeFeed(api, this.room);
    const bodies = feed.map(({ body }) => body);
    const messages = bodies.filter((body) => body.kind === 'talk.message');

    expect(this.#refusals).toEqual([]);
    expect(messages.map(({ text }) => text).sort()).toEqual(this.#said.toSorted());
    expect(feed.filter(({ receipt }) => receipt)).toHaveLength(this.#rolls);
    const stored = new Map(feed.map((entry) => [entry.id, entry]));
    expect([...this.#shown.keys()].map((id) => stored.get(id))).toEqual([...this.#shown.values()]);
    await this.#verifyDice(api);

    const seen = await Promise.all(
      this.clients.map((client) =>
        client.until((room) => room.feed.at(-1)?.id === feed.at(-1)?.id),
      ),
    );
    for (const { view } of seen) expect(view).toEqual(seen[0].view);
    expect(this.clients.flatMap(({ state }) => state.alarms)).toEqual([]);
  }

  async #verifyDice(api: Api) {
    const key = this.room.keys.spectator;
    const receipts = await linesOf(api.call(`api/rooms/${this.room.id}/receipts`, { key }));
    expect(receipts).toHaveLength(this.#rolls);
    const heads = new Map();
    for (const receipt of receipts) {
      const head = heads.get(receipt.seat) ?? { n: 0, commitment: receipt.commitment };
      expect(chainFault(head, receipt) ?? receiptFault(receipt)).toBeNull();
      heads.set(receipt.seat, headAfter(receipt));
    }
  }

  async #play(client: RoomClient, name: string) {
    await client.until();
    for (let turn = 0; !this.#stopping && client.state.connection.status !== 'closed'; turn++) {
      const text = `${name} says ${turn}`;
      const answer = await client.send(turn % 2 === 0 ? say(text) : roll());
      if (answer.status !== 'done') this.#refusals.push(answer);
      else if (turn % 2 === 0) this.#said.push(text);
      else this.#rolls++;
      this.#answers.set(client, turn + 1);
    }
  }
}
