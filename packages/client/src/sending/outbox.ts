import {
  type Answer,
  commandEnvelope,
  type CommandEnvelope,
  type RoomLink,
} from '@open-stakes/protocol';
import { hashKey, type Command } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { KeyValueStore } from '../types.ts';
import { safeStore } from './safe-store.ts';

// The server judges the command itself.
const anyCommand = z.custom<Command>(
  (value: unknown) => typeof value === 'object' && value !== null,
);
const savedEnvelopes = z.array(z.extend(commandEnvelope, { command: anyCommand }));

/** The command as it will travel, safe from later changes by its sender. Null if it is not JSON. */
export function plainCopy(command: Command): Command | null {
  try {
    return anyCommand.parse(JSON.parse(JSON.stringify(command)));
  } catch {
    return null;
  }
}

export interface Pending {
  envelope: CommandEnvelope;
  waiting: ((answer: Answer) => void)[];
}

function restore(saved: string | null): Pending[] {
  try {
    const envelopes = savedEnvelopes.parse(JSON.parse(saved ?? '[]'));
    return envelopes.map((envelope) => ({ envelope, waiting: [] }));
  } catch {
    return [];
  }
}

/** The commands that have no answer yet, oldest first, kept across reloads. */
export class Outbox {
  readonly #store: KeyValueStore | null;
  readonly #storeKey: string;
  #queue: Pending[];

  constructor(store: KeyValueStore | undefined, { room, key }: RoomLink) {
    this.#store = store ? safeStore(store) : null;
    // One tab can open several seats of a room in turn, and none may send another's commands.
    this.#storeKey = `open-stakes:outbox:${room}:${hashKey(key)}`;
    this.#queue = restore(this.#store?.getItem(this.#storeKey) ?? null);
  }

  get queue(): readonly Pending[] {
    return this.#queue;
  }

  add(envelope: CommandEnvelope): Pending {
    const pending = { envelope, waiting: [] };
    this.#queue.push(pending);
    this.save();
    return pending;
  }

  remove(pending: Pending): void {
    this.#queue = this.#queue.filter((other) => other !== pending);
    this.save();
  }

  save(): void {
    const envelopes = this.#queue.map(({ envelope }) => envelope);
    if (envelopes.length === 0) this.#store?.removeItem(this.#storeKey);
    else this.#store?.setItem(this.#storeKey, JSON.stringify(envelopes));
  }
}
