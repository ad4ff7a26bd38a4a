import { Kysely, PostgresDialect, sql } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Log } from '../rooms/ports.ts';
import { connect, SILENCE_MS } from './postgres-connect.ts';
import type { Engine, Tables } from './tables.ts';

/** Any number would do, so long as every node uses the same. */
const SCHEMA_LOCK = 0x5374616b;
/** How often the lock is asked for in the time that a connection may be silent. */
const LOCK_TRIES = 100;

/** A node that freezes in mid-commit must not hold its rooms against the others for good. */
const RELEASE_LOCKS_MS = 10_000;

async function openPool(url: string, log: Log, silenceMs: number): Promise<pg.Pool> {
  const { client: first, settings } = await connect(url, silenceMs);
  await first.end();
  const pool = new pg.Pool({
    ...settings,
    // Idle connections leave before they count as lost. After a failover, that clears the pool.
    idleTimeoutMillis: silenceMs / 3,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool does await it.
    async onConnect(client) {
      client.on('error', () => undefined);
      // PgBouncer refuses this as a parameter of the connection.
      await client.query(`set idle_in_transaction_session_timeout = ${RELEASE_LOCKS_MS}`);
    },
  });
  // Unheard, errors would end the process. The pool replaces the connection by itself.
  pool.on('error', (error) => log.error({ error }, 'A database connection was lost'));
  return pool;
}

export function openPostgres(url: string, log: Log, silenceMs = SILENCE_MS): Engine {
  const pool = () => openPool(url, log, silenceMs);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    db,
    blobType: 'bytea',
    async lockSchema(transaction) {
      // A connection that simply waited for another node's long migration would be taken for lost.
      const lock = sql<{ held: boolean }>`select pg_try_advisory_xact_lock(${SCHEMA_LOCK}) as held`;
      while (!(await lock.execute(transaction)).rows[0]?.held) await sleep(silenceMs / LOCK_TRIES);
    },
    erase: () => Promise.resolve(),
    async sizeInBytes() {
      const query = sql<{ size: number }>`select pg_database_size(current_database()) as size`;
      return (await query.execute(db)).rows[0]?.size ?? 0;
    },
    close: () => db.destroy(),
  };
}
