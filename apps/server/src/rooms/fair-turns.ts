import type { RoomDependencies } from './ports.ts';

const LOSSES_TO_BEAR = 3;
const PAUSE_MS_PER_LOSS = 5;
const LONGEST_PAUSE_MS = 250;

/**
 * A node that is never idle would win every race for a room's log, since the loser must first catch
 * up. So a node that keeps losing says so, and the others pause, for longer each time.
 */
export class FairTurns {
  readonly #room: string;
  readonly #dependencies: RoomDependencies;
  #losses = 0;
  #pauseUntil = 0;

  constructor(room: string, dependencies: RoomDependencies) {
    this.#room = room;
    this.#dependencies = dependencies;
  }

  won(): void {
    this.#losses = 0;
  }

  lost(): void {
    const losses = ++this.#losses;
    if (losses < LOSSES_TO_BEAR) return;
    this.#dependencies.peers?.send({ type: 'losing', room: this.#room, losses });
  }

  giveWay(theirLosses: number): void {
    const pause = Math.min(theirLosses * PAUSE_MS_PER_LOSS, LONGEST_PAUSE_MS);
    this.#pauseUntil = this.#dependencies.clock.now() + pause;
  }

  /** Null when there is nobody to wait for. */
  pause(): Promise<void> | null {
    const { clock } = this.#dependencies;
    const left = Math.min(this.#pauseUntil - clock.now(), LONGEST_PAUSE_MS);
    return left > 0 ? new Promise((resolve) => clock.after(left, resolve)) : null;
  }
}
