import { RoomError } from '@open-stakes/client';
import type { Problem } from '@open-stakes/protocol';

/** One upload or download at a time, with how far it has got and why it failed. */
export class Transfer {
  busy = $state(false);
  /** From 0 to 1, or null while that is not known. */
  progress = $state<number | null>(null);
  problem = $state.raw<Problem | null>(null);

  readonly report = (fraction: number): void => {
    // With everything sent, the server is still at work for an unknown time.
    this.progress = fraction < 1 ? fraction : null;
  };

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.progress = null;
    this.problem = null;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.problem = error;
    } finally {
      this.busy = false;
    }
  }
}
