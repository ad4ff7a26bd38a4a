import type { Clock, Log } from './rooms/ports.ts';
import type { Rooms } from './rooms/rooms.ts';
import type { Store } from './storage/store.ts';

export const HOUSEKEEPING_MS = 60_000;
/** An import or an upload that has stored nothing for this long died with its node. */
export const ABANDONED_MS = 10 * 60_000;
const DAY_MS = 24 * 60 * 60_000;

interface Dependencies {
  rooms: Rooms;
  store: Store;
  clock: Clock;
  log: Log;
}

/**
 * Notes which rooms are in use, and deletes half-made and expired ones. Gives the function that
 * stops it.
 */
export function startHousekeeping(
  { rooms, store, clock, log }: Dependencies,
  expireDays: number,
): () => Promise<void> {
  const { upkeep } = store;
  let running = Promise.resolve();
  let cancel = clock.after(HOUSEKEEPING_MS, doRound);

  async function tidy(): Promise<void> {
    const now = clock.now();
    // First, because on a full disk it is what makes room for the rest.
    await upkeep.sweep(now - ABANDONED_MS);
    await upkeep.noteInUse(rooms.loadedIds);
    const expired = expireDays > 0 ? await upkeep.unusedSince(now - expireDays * DAY_MS) : [];
    for (const id of expired) await rooms.delete(id);
  }

  function inTurn(work: () => Promise<void>): void {
    running = running.then(work).catch((error: unknown) => {
      log.error({ error }, 'Housekeeping failed');
    });
  }

  function doRound(): void {
    inTurn(tidy);
    cancel = clock.after(HOUSEKEEPING_MS, doRound);
  }

  // With no other node, whatever was half done before this start will never be finished.
  const startedAt = clock.now();
  if (store.folder !== null) inTurn(() => upkeep.sweep(startedAt));

  return () => {
    cancel();
    return running;
  };
}
