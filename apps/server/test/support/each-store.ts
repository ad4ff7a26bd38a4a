import { describe, inject, onTestFinished } from 'vitest';
import { databasesAt, hasPostgres, startPostgres } from './postgres.ts';

/** Gives the setting for a new, empty store. */
export type NewStore = () => Promise<{ databaseUrl: string | null }>;

/** Runs tests against the PostgreSQL that they all share, where it is installed. */
export function onPostgres(define: (postgres: () => ReturnType<typeof databasesAt>) => void): void {
  describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
    define(() => databasesAt(inject('postgresPort')));
  });
}

/** For a test that stops its database. It is removed when the test ends. */
export async function ownPostgres() {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  return postgres;
}

/** Runs the same tests on SQLite and, where it is installed, on PostgreSQL. */
export function onEachStore(define: (newStore: NewStore) => void): void {
  describe('on SQLite', () => define(async () => ({ databaseUrl: null })));
  onPostgres((postgres) => define(async () => ({ databaseUrl: await postgres().newDatabase() })));
}
