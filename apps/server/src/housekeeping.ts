import type { Services } from './http/dependencies.ts';

export const HOUSEKEEPING_MS = 60_000;
/** An import that has stored nothing for this long died with its node. */
export const ABANDONED_MS = 60 * 60_000;
const DAY_MS = 24 * 60 * 60_000;
const IDS_AT_ONCE = 500;

async function tidy({ rooms, store: { db }, clock }: Services, expireDays: number): Promise<void> {
  const now = clock.now();
  const inUse = rooms.loadedIds;
  while (inUse.length > 0) {
    const open = db.updateTable('rooms').set({ used_at: now }).where('hidden', '=', 0);
    await open.where('id', 'in', inUse.splice(0, IDS_AT_ONCE)).execute();
  }

  const unusedSince = (time: number) =>
    db.selectFrom('rooms').select('id').where('used_at', '<', time);
  const halfMade = await unusedSince(now - ABANDONED_MS)
    .where('hidden', '=', 1)
    .execute();
  const expired = expireDays > 0 ? await unusedSince(now - expireDays * DAY_MS).execute() : [];
  for (const { id } of [...halfMade, ...expired]) await rooms.delete(id);
}

/** Notes which rooms are in use, and deletes half-made and expired ones. Gives its own stop. */
export function startHousekeeping(services: Services, expireDays: number): () => Promise<void> {
  const { clock, log } = services;
  let running = Promise.resolve();
  let cancel = clock.after(HOUSEKEEPING_MS, doRound);

  function doRound(): void {
    running = running
      .then(() => tidy(services, expireDays))
      .catch((error: unknown) => log.error({ error }, 'Housekeeping failed'));
    cancel = clock.after(HOUSEKEEPING_MS, doRound);
  }

  return () => {
    cancel();
    return running;
  };
}
