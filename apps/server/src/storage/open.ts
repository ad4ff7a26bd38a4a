import { HostError, messageOf } from '../problems.ts';
import type { Clock, Log } from '../rooms/ports.ts';
import type { StoreLocation } from '../settings.ts';
import { openPostgres } from './postgres.ts';
import { migrate } from './schema.ts';
import { SqliteDriver } from './sqlite-driver.ts';
import { openSqlite, readSqlite } from './sqlite.ts';
import { Store } from './store.ts';
import type { Database } from './tables.ts';

export async function openStore(
  { dataDir, databaseUrl }: StoreLocation,
  { clock, log, silenceMs }: { clock: Clock; log: Log; silenceMs?: number | undefined },
): Promise<Store> {
  const engine =
    databaseUrl === null
      ? await openSqlite(dataDir, { clock, log })
      : openPostgres(databaseUrl, log, silenceMs);
  try {
    await migrate(engine);
    return new Store(engine, { clock, log });
  } catch (error) {
    await engine.close();
    if (error instanceof HostError) throw error;
    const place =
      databaseUrl === null ? `the data folder ${dataDir}` : 'the database in DATABASE_URL';
    throw new HostError(`Cannot use ${place} (${messageOf(error)}).`);
  }
}

/** For looking at a store that a server may be using. Nothing is migrated. */
export async function openToRead(
  { dataDir, databaseUrl }: StoreLocation,
  log: Log,
): Promise<Database> {
  if (databaseUrl !== null) return openPostgres(databaseUrl, log).db;
  return new SqliteDriver(await readSqlite(dataDir)).db;
}
