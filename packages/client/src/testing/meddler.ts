import type { CommandEnvelope, ServerMessage } from '@open-stakes/protocol';
import type { Platform } from '../platform.ts';
import { realPlatform } from '../real-platform.ts';

/** Stands between one client and the real network, to cut it, lose things or tell lies. */
export class Meddler {
  /** What the client hears in place of a message. Null loses it. */
  hear = (message: ServerMessage): ServerMessage | null => message;
  /** What the server is sent in place of a command. Null loses it. */
  pass = (envelope: CommandEnvelope): CommandEnvelope | null => envelope;
  /** What the client reads in place of an HTTP body. */
  read = (body: string): string | Promise<string> => body;
  /** Nothing comes back, though the connection seems alive. */
  deaf = false;
  readonly sent: CommandEnvelope[] = [];
  readonly requests: string[] = [];
  #offline = false;
  #cut = () => undefined;
  readonly #timers = new Set<() => void>();

  readonly platform: Platform = {
    ...realPlatform,
    openChannel: (link, events, failures) => {
      const message = (given: ServerMessage) => {
        const heard = this.deaf || this.#offline ? null : this.hear(given);
        if (heard) events.message(heard);
      };
      const channel = realPlatform.openChannel(link, { ...events, message }, failures);
      this.#cut = () => events.ended(null);
      if (this.#offline) queueMicrotask(this.#cut);
      return {
        ...channel,
        probe: (answer) => channel.probe(() => !this.deaf && answer()),
        command: (envelope, answer) => {
          this.sent.push(structuredClone(envelope));
          const passed = this.pass(envelope);
          if (passed) channel.command(passed, (given) => !this.deaf && answer(given));
        },
      };
    },
    fetch: async (url, init) => {
      this.requests.push(url);
      const response = await fetch(url, init);
      return new Response(await this.read(await response.text()), response);
    },
    after: (milliseconds, work) => {
      const cancelReal = realPlatform.after(milliseconds, () => ring());
      const cancel = () => {
        cancelReal();
        this.#timers.delete(ring);
      };
      const ring = () => {
        cancel();
        work();
      };
      this.#timers.add(ring);
      return cancel;
    },
  };

  goOffline(): void {
    this.#offline = true;
    this.#cut();
  }

  goOnline(): void {
    this.#offline = false;
    this.deaf = false;
    this.#cut();
    this.ringTimers();
  }

  /** Skips ahead to the end of every wait that has begun. */
  ringTimers(): void {
    for (const ring of [...this.#timers]) ring();
  }

  get pendingTimers(): number {
    return this.#timers.size;
  }
}
