import type { Answer, Problem } from '@open-stakes/protocol';
import type { Command, DiceProof } from '@open-stakes/rules';
import { backoff } from '../backoff.ts';
import type { Line } from '../connection/line.ts';
import type { CancelTimer, Platform } from '../platform.ts';
import { plainCopy, type Letter, type Outbox } from './outbox.ts';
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
export class Sender {
  readonly #outbox: Outbox;
  readonly #line: Line;
  readonly #room: SenderRoom;
  readonly #platform: Platform;
  /** The attempt whose answer counts. Its timer probes the line, or waits to resend. */
  #attempt: { cancelTimer: CancelTimer } | null = null;
  #failures = 0;
  #stopped: Problem | null = null;

  constructor(outbox: Outbox, line: Line, room: SenderRoom, platform: Platform) {
    this.#outbox = outbox;
    this.#line = line;
    this.#room = room;
    this.#platform = platform;
  }

  async send(given: Command): Promise<Answer> {
    if (this.#stopped) return refused(this.#stopped);
    const command = plainCopy(given);
    if (!command) return refused({ code: 'invalid', message: 'A command must be a JSON object.' });

    const letter =
      this.#sameRoll(command) ??
      this.#outbox.add({ id: this.#platform.randomHex(ID_BYTES), command });
    return new Promise((resolve) => {
      letter.waiting.push(resolve);
      this.resume();
    });
  }

  /** Sends the oldest command, unless one is on its way or the line is down. */
  resume(): void {
    const [letter] = this.#outbox.letters;
    const channel = this.#line.liveChannel;
    if (!letter || !channel || this.#attempt) return;

    this.#addProof(letter);
    const tooLarge = whyTooLarge(letter.envelope, this.#room.messageBytes());
    if (tooLarge) {
      this.#settle(letter, refused(tooLarge));
      return;
    }

    const attempt = { cancelTimer: this.#platform.after(PATIENCE_MS, () => this.#line.wake()) };
    this.#attempt = attempt;
    channel.command(letter.envelope, (answer) => {
      if (this.#attempt === attempt) this.#hear(letter, answer);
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
    for (const { waiting } of this.#outbox.letters) {
      for (const resolve of waiting) resolve({ status: 'unavailable', ...problem });
    }
  }

  /** The same roll again, before the first has its answer, is a double tap. */
  #sameRoll(command: Command): Letter | undefined {
    if (!this.#room.mergesDoubleTaps) return undefined;
    const text = JSON.stringify(command);
    return this.#outbox.letters.find(
      ({ envelope }) =>
        JSON.stringify(envelope.command) === text &&
        (envelope.dice !== undefined || this.#room.rolls(command)),
    );
  }

  #addProof({ envelope }: Letter): void {
    if (envelope.dice || !this.#room.rolls(envelope.command)) return;
    const proof = this.#room.proof();
    if (!proof) return;
    envelope.dice = proof;
    this.#outbox.save();
  }

  #hear(letter: Letter, answer: Answer): void {
    this.interrupt();
    if (answer.status === 'unavailable') this.#resendLater();
    else this.#settle(letter, answer);
  }

  #resendLater(): void {
    const cancelTimer = this.#platform.after(backoff(this.#failures++, this.#platform), () => {
      this.#attempt = null;
      this.resume();
    });
    this.#attempt = { cancelTimer };
  }

  #settle(letter: Letter, answer: Answer): void {
    this.#failures = 0;
    this.#outbox.remove(letter);
    for (const resolve of letter.waiting) resolve(answer);
    const { command, dice } = letter.envelope;
    if (answer.status === 'done' && dice && this.#room.rolls(command)) this.#room.rolled(dice);
    this.resume();
  }
}
