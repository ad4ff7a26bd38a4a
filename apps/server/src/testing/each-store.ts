import { afterAll, beforeAll, describe } from 'vitest';
import { hasPostgres, startPostgres } from './postgres.ts';

/** Gives the setting for a new, empty store. */
export type NewStore = () => Promise<{ databaseUrl: string | null }>;

/** Runs the same tests on SQLite and, where it is installed, on PostgreSQL. */
export function onEachStore(define: (newStore: NewStore) => void): void {
  describe('on SQLite', () => define(async () => ({ databaseUrl: null })));

  describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
    let postgres: Awaited<ReturnType<typeof startPostgres>>;
    beforeAll(async () => {
      postgres = await startPostgres();
    });
    afterAll(() => postgres.stop());
    define(async () => ({ databaseUrl: await postgres.newDatabase() }));
  });
}
