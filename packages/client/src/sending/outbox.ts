import {
  type Answer,
  commandEnvelope,
  type CommandEnvelope,
  type RoomLink,
} from '@open-stakes/protocol';
import { hashKey, postsMessage, type Command } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { ConnectOptions, KeyValueStore } from '../types.ts';

// Only the shape is checked here. The server judges the command.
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

function awaitedByNobody(envelope: CommandEnvelope): Pending {
  return { envelope, waiting: [] };
}

/** A list of commands under one key of a store. Without a store it stays empty. */
class SavedCommands {
  readonly #store: KeyValueStore | null;
  readonly #key: string;

  constructor(store: KeyValueStore | undefined, key: string) {
    this.#store = store ?? null;
    this.#key = key;
  }

  read(): CommandEnvelope[] {
    try {
      return savedEnvelopes.parse(JSON.parse(this.#store?.getItem(this.#key) ?? '[]'));
    } catch {
      return [];
    }
  }

  write(envelopes: readonly CommandEnvelope[]): void {
    try {
      if (envelopes.length === 0) this.#store?.removeItem(this.#key);
      else this.#store?.setItem(this.#key, JSON.stringify(envelopes));
    } catch {
      // Where storage is full or forbidden, the commands are still sent from memory.
    }
  }
}

/**
 * The commands that have no answer yet, oldest first, kept across reloads. Messages also go in a
 * list that a seat's tabs share. Several tabs may then send one, but its id makes it land once.
 */
export class Outbox {
  readonly #own: SavedCommands;
  readonly #messages: SavedCommands;
  #queue: Pending[];

  constructor({ outbox, messages }: ConnectOptions, { room, key }: RoomLink) {
    // One tab can open several seats of a room in turn, and none may send another's commands.
    const seat = `${room}:${hashKey(key)}`;
    this.#own = new SavedCommands(outbox, `open-stakes:outbox:${seat}`);
    this.#messages = new SavedCommands(messages, `open-stakes:messages:${seat}`);
    this.#queue = this.#own.read().map(awaitedByNobody);
    this.adoptMessages();
  }

  get queue(): readonly Pending[] {
    return this.#queue;
  }

  /** Takes on the messages that other tabs have not managed to send, in the order of writing. */
  adoptMessages(): void {
    let place = this.#queue.length;
    for (const envelope of this.#messages.read().reverse()) {
      const known = this.#queue.findIndex((pending) => pending.envelope.id === envelope.id);
      if (known === -1) this.#queue.splice(place, 0, awaitedByNobody(envelope));
      else place = known;
    }
  }

  add(envelope: CommandEnvelope): Pending {
    const pending = awaitedByNobody(envelope);
    this.#queue.push(pending);
    this.save();
    if (postsMessage(envelope.command)) this.#messages.write([...this.#messages.read(), envelope]);
    return pending;
  }

  remove(pending: Pending): void {
    const { id, command } = pending.envelope;
    this.#queue = this.#queue.filter((other) => other !== pending);
    this.save();
    if (!postsMessage(command)) return;
    this.#messages.write(this.#messages.read().filter((other) => other.id !== id));
  }

  save(): void {
    this.#own.write(this.#queue.map(({ envelope }) => envelope));
  }
}
