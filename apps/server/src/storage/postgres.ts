import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Log } from '../rooms/ports.ts';
import type { Engine, Tables } from './tables.ts';

/** Any number would do, so long as every node uses the same. */
const SCHEMA_LOCK = 0x5374616b;

export function connectionSettings(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  // Times and counts are far below the size at which a number loses digits.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: url,
    application_name: 'open-stakes',
    types,
    keepAlive: true,
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    // A node that freezes in mid-commit must not hold its rooms against the others for good.
    idle_in_transaction_session_timeout: 10_000,
  };
}

export function openPostgres(url: string, log: Log): Engine {
  const pool = new pg.Pool(connectionSettings(url));
  // Unheard, these errors would end the process. The pool replaces the connection by itself.
  pool.on('error', (error) => log.error({ error }, 'A database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  return {
    db,
    blobType: 'bytea',
    async lockSchema(transaction) {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
    },
    erase: () => Promise.resolve(),
    async sizeInBytes() {
      const query = sql<{ size: number }>`select pg_database_size(current_database()) as size`;
      return (await query.execute(db)).rows[0]?.size ?? 0;
    },
    close: () => db.destroy(),
  };
}
