import type pg from 'pg';
import * as z from 'zod/mini';
import { peerMessage, type Log, type Peers, type PeerMessage } from '../rooms/ports.ts';
import { connect, SILENCE_MS } from './postgres-connect.ts';

const CHANNEL = 'open_stakes';
const RECONNECT_MS = 500;
/** PostgreSQL takes payloads of under 8,000 bytes. */
const LONGEST_PAYLOAD = 7900;

const payload = z.array(peerMessage);

export interface PeerListener {
  hear(message: PeerMessage): void;
  /** Called on connecting, since whatever was sent before that is lost. */
  refreshAll(): void;
}

function packed(messages: Iterable<string>): string[] {
  const payloads: string[] = [];
  for (const json of messages) {
    const last = payloads.at(-1);
    if (last && last.length + json.length < LONGEST_PAYLOAD) {
      payloads[payloads.length - 1] = `${last},${json}`;
    } else if (json.length < LONGEST_PAYLOAD) {
      payloads.push(json);
    }
  }
  return payloads.map((joined) => `[${joined}]`);
}

function unpacked(text = ''): PeerMessage[] {
  try {
    return payload.parse(JSON.parse(text));
  } catch {
    return [];
  }
}

/** Carries messages between nodes by LISTEN and NOTIFY, on a connection of its own. */
export class PostgresPeers implements Peers {
  readonly #url: string;
  readonly #log: Log;
  readonly #silenceMs: number;
  readonly #unsent = new Set<string>();
  #client: pg.Client | null = null;
  #sending = false;
  #closed = false;

  constructor(url: string, log: Log, silenceMs = SILENCE_MS) {
    this.#url = url;
    this.#log = log;
    this.#silenceMs = silenceMs;
  }

  /** Keeps listening, through restarts of the database, until closed. */
  async listen(listener: PeerListener): Promise<void> {
    const connection = await connect(this.#url, this.#silenceMs).catch(() => null);
    if (!connection) return this.#listenAgain(listener);

    const { client } = connection;
    // Sending, even nothing, tells a quiet connection from a lost one, which never answers.
    const heartbeat = setInterval(() => this.#startSending(), this.#silenceMs / 3).unref();
    client.on('error', (error) => this.#log.error({ error }, 'Lost touch with the other nodes'));
    client.once('end', () => {
      clearInterval(heartbeat);
      this.#client = null;
      this.#listenAgain(listener);
    });
    try {
      const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
      client.on('notification', (notification) => {
        if (notification.processId === rows[0]?.pid) return;
        for (const heard of unpacked(notification.payload)) listener.hear(heard);
      });
      // Messages need not survive a crash, so they need not wait for the disk.
      await client.query(`set synchronous_commit = off; listen ${CHANNEL}`);
      if (this.#closed) return await client.end();
      this.#client = client;
      listener.refreshAll();
    } catch {
      await client.end();
    }
  }

  send(outgoing: PeerMessage): void {
    const json = JSON.stringify(outgoing);
    // Moved to the end, so that the latest report of presence is also the last to be heard.
    this.#unsent.delete(json);
    this.#unsent.add(json);
    this.#startSending();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#client?.end();
  }

  #listenAgain(listener: PeerListener): void {
    const retry = setTimeout(() => {
      if (!this.#closed) void this.listen(listener);
    }, RECONNECT_MS);
    retry.unref();
  }

  #startSending(): void {
    if (this.#sending) return;
    this.#sending = true;
    setImmediate(() => void this.#flush());
  }

  async #flush(): Promise<void> {
    do {
      const payloads = packed(this.#unsent);
      this.#unsent.clear();
      const client = this.#client;
      const notify = `select pg_notify('${CHANNEL}', payload) from unnest($1::text[]) as payload`;
      await client?.query(notify, [payloads]).catch(() => client.end());
    } while (this.#unsent.size > 0);
    this.#sending = false;
  }
}
