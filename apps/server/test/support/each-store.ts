import { afterAll, beforeAll, describe } from 'vitest';
import { hasPostgres, startPostgres } from './postgres.ts';

/** Gives the setting for a new, empty store. */
export type NewStore = () => Promise<{ databaseUrl: string | null }>;

type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** Runs tests against a throw-away PostgreSQL, or says that they are skipped. */
export function onPostgres(define: (postgres: () => Postgres) => void): void {
  if (!hasPostgres) console.warn('SKIPPED: the tests on PostgreSQL, because it is not installed.');
  describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
    let postgres: Postgres;
    beforeAll(async () => {
      postgres = await startPostgres();
    });
    afterAll(() => postgres.stop());
    define(() => postgres);
  });
}

/** Runs the same tests on SQLite and, where it is installed, on PostgreSQL. */
export function onEachStore(define: (newStore: NewStore) => void): void {
  describe('on SQLite', () => define(async () => ({ databaseUrl: null })));
  onPostgres((postgres) => define(async () => ({ databaseUrl: await postgres().newDatabase() })));
}
