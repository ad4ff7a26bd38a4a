import { HostError } from '../problems.ts';
import { required, toVersion1 } from './migrations/version-1.ts';
import { toVersion2 } from './migrations/version-2.ts';
import { rewriteSearchWords } from './search.ts';
import type { Database, Engine } from './tables.ts';

/** Migration `i` leads from version `i` to version `i + 1`. A released one is never changed. */
const MIGRATIONS = [toVersion1, toVersion2];

export const SCHEMA_VERSION = MIGRATIONS.length;

async function storedVersion(db: Database): Promise<number> {
  await db.schema
    .createTable('store')
    .ifNotExists()
    .addColumn('version', 'integer', required)
    .addColumn('probe', 'text', required)
    .execute();
  const row = await db.selectFrom('store').select('version').executeTakeFirst();
  if (!row) await db.insertInto('store').values({ version: 0, probe: '' }).execute();
  return row?.version ?? 0;
}

function newerSchema(version: number): HostError {
  return new HostError(
    `The data is from a newer version of Open Stakes (schema ${version}, and this one reads ` +
      `up to ${SCHEMA_VERSION}). It has not been touched: upgrade the server.`,
  );
}

/** The store's version, for a reader that migrates nothing. Throws if it is too new to read. */
export async function readableVersion(db: Database): Promise<number> {
  const { version } = await db.selectFrom('store').select('version').executeTakeFirstOrThrow();
  if (version > SCHEMA_VERSION) throw newerSchema(version);
  return version;
}

/** Brings the schema up to date, wholly or not at all. Nodes that start together take turns. */
export async function migrate(engine: Engine): Promise<void> {
  await engine.db.transaction().execute(async (db) => {
    await engine.lockSchema(db);
    const version = await storedVersion(db);
    if (version === SCHEMA_VERSION) return;
    if (version > SCHEMA_VERSION) throw newerSchema(version);
    for (const migration of MIGRATIONS.slice(version)) await migration(db, engine);
    await rewriteSearchWords(db);
    await db.updateTable('store').set({ version: SCHEMA_VERSION }).execute();
  });
  await engine.afterMigration?.();
}
