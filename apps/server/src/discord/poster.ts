import { postsToDiscord, type RoomState } from '@open-stakes/rules';
import { NO_ROOM, ProblemError } from '../problems.ts';
import { PRESENCE_LIFE_MS } from '../rooms/presence.ts';
import { GRACE_MS } from './next-post.ts';
import { doRound, type DiscordDependencies } from './round.ts';

/** How often a node looks for what a restart, a fault or a dead node has left unposted. */
export const SWEEP_MS = 60_000;

/** Decides when each room's channel gets a round. Nothing that plays ever waits for one. */
export class Poster {
  readonly #dependencies: DiscordDependencies;
  readonly #due = new Map<string, { at: number; cancel: () => void }>();
  readonly #running = new Map<string, Promise<void>>();
  #sweeping = Promise.resolve();
  #cancelSweep: () => void;
  #stopped = false;

  constructor(dependencies: DiscordDependencies) {
    this.#dependencies = dependencies;
    this.#cancelSweep = dependencies.clock.after(PRESENCE_LIFE_MS, this.#startSweep);
  }

  /** Hears of each step that this node commits. */
  committed(room: string, { table }: RoomState): void {
    if (postsToDiscord(table.discord)) this.#plan(room, GRACE_MS);
  }

  /** Resolves once all that is due has been done. */
  async idle(): Promise<void> {
    await this.#sweeping;
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  /** Lets the posts that are under way finish. The rest are found again after the next start. */
  stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelSweep();
    for (const { cancel } of this.#due.values()) cancel();
    return this.idle();
  }

  #plan(room: string, wait: number): void {
    const { clock } = this.#dependencies;
    const at = clock.now() + wait;
    const planned = this.#due.get(room);
    if (this.#stopped || (planned && planned.at <= at)) return;
    planned?.cancel();
    const cancel = clock.after(wait, () => {
      this.#due.delete(room);
      if (this.#running.has(room)) return this.#plan(room, GRACE_MS);
      const running = this.#work(room).finally(() => this.#running.delete(room));
      this.#running.set(room, running);
    });
    this.#due.set(room, { at, cancel });
  }

  async #work(room: string): Promise<void> {
    try {
      let wait: number | null = 0;
      while (wait === 0 && !this.#stopped) wait = await doRound(room, this.#dependencies);
      if (wait !== null) this.#plan(room, wait);
    } catch (error) {
      this.#report(error, room);
    }
  }

  async #sweep(): Promise<void> {
    const { rooms, store } = this.#dependencies;
    for (const room of await store.unsettled()) {
      if (this.#due.has(room) || this.#running.has(room)) continue;
      // Opened early, to hear from the other nodes who is there before anyone is called away.
      await rooms.open(room).then(
        () => this.#plan(room, PRESENCE_LIFE_MS),
        (error: unknown) => this.#report(error, room),
      );
    }
  }

  readonly #startSweep = (): void => {
    this.#sweeping = this.#sweeping
      .then(() => this.#sweep())
      .catch((error: unknown) => this.#report(error));
    this.#cancelSweep = this.#dependencies.clock.after(SWEEP_MS, this.#startSweep);
  };

  #report(error: unknown, room = ''): void {
    if (error instanceof ProblemError && error.problem.code === NO_ROOM.code) return;
    this.#dependencies.log.error({ error, room }, 'A room could not be posted to Discord');
  }
}
