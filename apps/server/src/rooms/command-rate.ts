import type { Problem } from '@open-stakes/protocol';
import type { RoomDependencies } from './ports.ts';
import { TokenBucket } from './token-bucket.ts';

/** How many bursts of one seat's commands may wait in the room's queue. */
const WAITING_BURSTS = 2;

/** One seat's allowance of commands, shared by all its tabs. */
export class CommandRate {
  readonly problem: Problem;
  waiting = 0;
  readonly #bucket: TokenBucket;
  readonly #mostWaiting: number;

  constructor({ limits, clock }: RoomDependencies) {
    const { commandsPerSecond: perSecond, commandBurst: burst } = limits;
    this.#bucket = new TokenBucket({ perSecond, burst }, clock);
    this.#mostWaiting = burst * WAITING_BURSTS;
    this.problem = {
      code: 'rate-limited',
      message: `Slow down: a seat can send ${perSecond} commands a second, in bursts of ${burst}.`,
    };
  }

  get isFlooding(): boolean {
    return this.waiting >= this.#mostWaiting;
  }

  /** Counts one command, and gives the reason to refuse it if it is one too many. */
  take(): Problem | null {
    return this.#bucket.take() ? null : this.problem;
  }
}
