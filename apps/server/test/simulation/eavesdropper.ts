import type { Answer, CommandEnvelope, ServerMessage } from '@open-stakes/protocol';
import type { History } from './history.ts';
import type { World } from './world.ts';

const MARKER = /SECRET<([^>]*)>/g;
const TOKEN_ID = /t[0-9a-f]{14}/g;
const SEED = /"[0-9a-f]{64}"/g;

/** Text that only these people may be sent. `gm` stands for all who may ever be a GM. */
export function secretFor(...readers: string[]): string {
  return `SECRET<${readers.join(',')}>`;
}

/** Judges all that the server sends to one person, as it leaves. */
export class Eavesdropper {
  readonly #world: World;
  readonly #history: History;
  readonly #cleared: string[];
  /** The commands that have no final answer yet, with how often each was sent. */
  readonly #attempts = new Map<string, number>();

  constructor(world: World, history: History, cleared: string[]) {
    this.#world = world;
    this.#history = history;
    this.#cleared = cleared;
  }

  sent({ id, command }: CommandEnvelope): void {
    this.#history.commands.set(id, command);
    if (this.#attempts.has(id)) this.#world.count('resend');
    this.#attempts.set(id, (this.#attempts.get(id) ?? 0) + 1);
  }

  answered({ id, command }: CommandEnvelope, answer: Answer): void {
    this.fetched(JSON.stringify(answer));
    const commits = this.#history.commitsOf.get(id) ?? 0;
    const detail = `${command.type} was ${answer.status}, and is stored ${commits} times`;
    if (answer.status === 'done' && commits === 0) {
      this.#world.violated('what was seen is stored', detail);
    }
    // Another attempt may land at any moment, so only a lone one says what a refusal must mean.
    const refusedAlone = answer.status === 'refused' && this.#attempts.get(id) === 1;
    if (commits > (refusedAlone ? 0 : 1)) this.#world.violated('commands take effect once', detail);
  }

  told(message: ServerMessage, text: string): void {
    this.fetched(text);
    const entries = message.entries ?? message.feed?.entries ?? [message.entry ?? []].flat();
    for (const { id, body } of entries) {
      if (this.#history.entries.has(id)) continue;
      this.#world.violated('what was seen is stored', `A ${body.kind} was shown but not stored`);
    }
  }

  fetched(text: string): void {
    const who = this.#cleared[0];
    for (const [marker, readers] of text.matchAll(MARKER)) {
      if (readers.split(',').some((reader) => this.#cleared.includes(reader))) continue;
      this.#world.violated('secrets stay secret', `${who} was sent ${marker} in ${text}`);
    }
    const namesSecretToken = text.match(TOKEN_ID)?.some((id) => this.#history.secretTokens.has(id));
    if (namesSecretToken && !this.#cleared.includes('gm')) {
      this.#world.violated('secrets stay secret', `${who} was told of a hidden token in ${text}`);
    }
    if (text.match(SEED)?.some((quoted) => this.#history.secretSeeds.has(quoted.slice(1, -1)))) {
      this.#world.violated('secrets stay secret', `${who} was sent a pending seed`);
    }
  }
}
