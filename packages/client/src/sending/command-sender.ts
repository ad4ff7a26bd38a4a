import type { Answer, Problem } from '@open-stakes/protocol';
import { postsMessage, type Command, type DiceProof } from '@open-stakes/rules';
import { backoff } from '../backoff.ts';
import type { Connector } from '../connection/connector.ts';
import type { CancelTimer, Platform } from '../platform.ts';
import type { RefusedMessage } from '../types.ts';
import { plainCopy, type Pending, type Outbox } from './outbox.ts';
import { whyTooLarge } from './size.ts';

const ID_BYTES = 12;
/** An answer this late suggests a connection that only looks alive. */
const PATIENCE_MS = 5000;

export interface SenderRoom {
  /** Whether the command rolls, as far as this client knows. */
  rolls(command: Command): boolean;
  /** The seat's commitment with its nonce. Null for a spectator. */
  proof(): DiceProof | null;
  /** A command that carried this proof is done. */
  rolled(proof: DiceProof): void;
  /** A message was refused, and whoever gave it is no longer waiting to hear so. */
  refusedUnheard(refused: RefusedMessage): void;
  messageBytes(): number;
  mergesDoubleTaps: boolean;
}

function refused(problem: Problem): Answer {
  return { status: 'refused', ...problem };
}

/**
 * Sends the outbox one command at a time. So commands land in the order given, even through
 * resends, and each roll sees the commitment that the one before it left.
 */
export class CommandSender {
  readonly #outbox: Outbox;
  readonly #connector: Connector;
  readonly #room: SenderRoom;
  readonly #platform: Platform;
  /** The attempt whose answer counts. Its timer probes the connector, or waits to resend. */
  #attempt: { cancelTimer: CancelTimer } | null = null;
  #failures = 0;
  #stopped: Problem | null = null;

  constructor(outbox: Outbox, connector: Connector, room: SenderRoom, platform: Platform) {
    this.#outbox = outbox;
    this.#connector = connector;
    this.#room = room;
    this.#platform = platform;
  }

  async send(given: Command): Promise<Answer> {
    if (this.#stopped) return refused(this.#stopped);
    const command = plainCopy(given);
    if (!command) return refused({ code: 'invalid', message: 'A command must be a JSON object.' });

    const pending =
      this.#sameRoll(command) ??
      this.#outbox.add({ id: this.#platform.randomHex(ID_BYTES), command });
    return new Promise((resolve) => {
      pending.waiting.push(resolve);
      this.resume();
    });
  }

  /** Sends the oldest command, unless one is on its way or the connector is down. */
  resume(): void {
    const [pending] = this.#outbox.queue;
    const channel = this.#connector.liveChannel;
    if (!pending || !channel || this.#attempt) return;

    this.#addProof(pending);
    const tooLarge = whyTooLarge(pending.envelope, this.#room.messageBytes());
    if (tooLarge) {
      this.#settle(pending, refused(tooLarge));
      return;
    }

    const attempt = {
      cancelTimer: this.#platform.after(PATIENCE_MS, () => this.#connector.wake()),
    };
    this.#attempt = attempt;
    channel.command(pending.envelope, (answer) => {
      if (this.#attempt === attempt) this.#hear(pending, answer);
    });
  }

  /** Forgets the attempt on its way. The command stays in the outbox, for `resume`. */
  interrupt(): void {
    this.#attempt?.cancelTimer();
    this.#attempt = null;
  }

  /** Tells everyone who waits that the outcome is unknown. The outbox keeps their commands. */
  stop(problem: Problem): void {
    this.interrupt();
    this.#stopped = problem;
    for (const { waiting } of this.#outbox.queue) {
      for (const resolve of waiting) resolve({ status: 'unavailable', ...problem });
    }
  }

  /** The same roll again, before the first has its answer, is a double tap. */
  #sameRoll(command: Command): Pending | undefined {
    if (!this.#room.mergesDoubleTaps) return undefined;
    const text = JSON.stringify(command);
    return this.#outbox.queue.find(
      ({ envelope }) =>
        JSON.stringify(envelope.command) === text &&
        (envelope.dice !== undefined || this.#room.rolls(command)),
    );
  }

  #addProof({ envelope }: Pending): void {
    if (envelope.dice || !this.#room.rolls(envelope.command)) return;
    const proof = this.#room.proof();
    if (!proof) return;
    envelope.dice = proof;
    this.#outbox.save();
  }

  #hear(pending: Pending, answer: Answer): void {
    this.interrupt();
    if (answer.status === 'unavailable') this.#resendLater();
    else this.#settle(pending, answer);
  }

  #resendLater(): void {
    const cancelTimer = this.#platform.after(backoff(this.#failures++, this.#platform), () => {
      this.#attempt = null;
      this.resume();
    });
    this.#attempt = { cancelTimer };
  }

  #settle(pending: Pending, answer: Answer): void {
    this.#failures = 0;
    this.#outbox.remove(pending);
    for (const resolve of pending.waiting) resolve(answer);
    const { command, dice } = pending.envelope;
    if (answer.status === 'done' && dice && this.#room.rolls(command)) this.#room.rolled(dice);
    if (answer.status === 'refused' && pending.waiting.length === 0 && postsMessage(command)) {
      this.#room.refusedUnheard({ command, code: answer.code, message: answer.message });
    }
    this.resume();
  }
}
