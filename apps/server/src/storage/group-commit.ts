import type { CommitResult } from '../rooms/room-store.ts';

/** Stores steps of different rooms in one transaction, and gives the rooms that had no conflict. */
type WriteGroup<Commit> = (commits: Commit[]) => Promise<Set<string>>;

interface Pending<Commit> {
  commit: Commit;
  resolve: (result: CommitResult) => void;
  reject: (error: unknown) => void;
}

/** Gathers the commits of each turn of the event loop, so that they share one flush to disk. */
export function groupCommit<Commit extends { room: string }>(
  write: WriteGroup<Commit>,
  isHealthy: () => Promise<boolean>,
) {
  let waiting: Pending<Commit>[] = [];
  let busy = false;

  async function settle(group: Pending<Commit>[]): Promise<void> {
    try {
      const stored = await write(group.map(({ commit }) => commit));
      for (const { commit, resolve } of group) {
        resolve(stored.has(commit.room) ? 'stored' : 'conflict');
      }
    } catch (error) {
      // If the store itself is well, one room was at fault, and the others must not fail with it.
      if (group.length > 1 && (await isHealthy())) {
        for (const pending of group) await settle([pending]);
      } else {
        for (const { reject } of group) reject(error);
      }
    }
  }

  function takeGroup(): Pending<Commit>[] {
    const byRoom = new Map<string, Pending<Commit>>();
    const later: Pending<Commit>[] = [];
    for (const pending of waiting) {
      if (byRoom.has(pending.commit.room)) later.push(pending);
      else byRoom.set(pending.commit.room, pending);
    }
    waiting = later;
    return [...byRoom.values()];
  }

  function schedule(): void {
    if (busy || waiting.length === 0) return;
    busy = true;
    setImmediate(() => {
      void settle(takeGroup()).then(() => {
        busy = false;
        schedule();
      });
    });
  }

  return (commit: Commit): Promise<CommitResult> =>
    new Promise((resolve, reject) => {
      waiting.push({ commit, resolve, reject });
      schedule();
    });
}
