import { RoomError } from '@open-stakes/client';
import type * as z from 'zod/mini';
import type { Room } from '../../room/room.svelte.ts';

/** What to fetch. A new `revision` fetches it again, and so does a change in what it `follows`. */
interface Source {
  path: string;
  revision: number;
  follows?: string;
}

/** JSON from one of the room's routes, kept current for as long as its component lives. */
export class Fetched<Value> {
  value = $state.raw<Value | null>(null);
  problem = $state<string | null>(null);

  readonly #room: Room;
  readonly #schema: z.ZodMiniType<Value>;
  readonly #source: () => Source;
  readonly #path = $derived.by(() => this.#source().path);
  readonly #revision = $derived.by(() => this.#source().revision);
  readonly #follows = $derived.by(() => this.#source().follows ?? '');
  readonly #status = $derived.by(() => this.#room.connection.status);
  #held = $state.raw<Source | null>(null);
  #latest: Source | null = null;

  constructor(room: Room, schema: z.ZodMiniType<Value>, source: () => Source) {
    this.#room = room;
    this.#schema = schema;
    this.#source = source;
    $effect(() => {
      if (this.#status !== 'closed') void this.load();
    });
  }

  /** The revision that `value` is at least as new as. */
  get revision(): number {
    return this.#held?.revision ?? 0;
  }

  /** False while a newer version is on its way. */
  get isCurrent(): boolean {
    return this.#held?.path === this.#path && this.#held.revision === this.#revision;
  }

  protected async read(path: string): Promise<Value> {
    const response = await this.#room.client.request(path);
    return this.#schema.parse(await response.json());
  }

  async load(): Promise<void> {
    const source = { path: this.#path, revision: this.#revision, follows: this.#follows };
    this.#latest = source;
    try {
      const value = await this.read(source.path);
      if (this.#latest !== source) return;
      this.value = value;
      this.problem = null;
      this.#held = source;
    } catch (error) {
      if (this.#latest !== source) return;
      this.problem = error instanceof RoomError ? error.message : 'This could not be loaded.';
    }
  }
}
