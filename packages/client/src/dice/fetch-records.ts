import { diceRecord, type DiceRecord } from '@open-stakes/rules';
import { backoff } from '../backoff.ts';
import { overNetwork } from '../http.ts';
import type { CancelTimer, Platform } from '../platform.ts';
import { mayPass, RoomError } from '../room-error.ts';

function parseLine(line: string): DiceRecord[] {
  try {
    return [diceRecord.parse(JSON.parse(line))];
  } catch {
    // A record that cannot be read then shows as a gap in its chain.
    return [];
  }
}

/** Fetches a seat's dice records, and keeps trying while the server is away. */
export class RecordFetcher {
  readonly #request: (path: string) => Promise<Response>;
  readonly #platform: Platform;
  readonly #timers = new Set<CancelTimer>();
  #stopped = false;

  constructor(request: (path: string) => Promise<Response>, platform: Platform) {
    this.#request = request;
    this.#platform = platform;
  }

  /** Null once the room has closed to this client. */
  async fetch(seat: string, from: number): Promise<DiceRecord[] | null> {
    const query = new URLSearchParams({ seat, from: String(from) });
    for (let failures = 0; !this.#stopped; failures++) {
      try {
        const response = await this.#request(`receipts?${query.toString()}`);
        const lines = await overNetwork(response.text());
        return lines.split('\n').flatMap(parseLine);
      } catch (error) {
        if (!(error instanceof RoomError && mayPass(error))) return null;
        await this.#wait(backoff(failures, this.#platform));
      }
    }
    return null;
  }

  stop(): void {
    this.#stopped = true;
    for (const cancel of this.#timers) cancel();
  }

  async #wait(milliseconds: number): Promise<void> {
    if (this.#stopped) return;
    await new Promise<void>((resolve) => {
      const cancel = this.#platform.after(milliseconds, () => {
        this.#timers.delete(cancel);
        resolve();
      });
      this.#timers.add(cancel);
    });
  }
}
