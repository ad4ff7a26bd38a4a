import { Kysely, sql, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { codeOf, HostError, messageOf } from '../problems.ts';
import { Checkpoints } from './sqlite-checkpoints.ts';
import { cachingDatabase } from './sqlite-driver.ts';
import type { Engine, Tables } from './tables.ts';

export const DATABASE_FILE = 'open-stakes.db';
const LOCK_FILE = 'server.lock';
export const OWNER_ONLY = 0o600;

const PRAGMAS = `
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma foreign_keys = on;
  pragma secure_delete = on;
  pragma temp_store = memory;
  pragma cache_size = -16000;
  pragma wal_autocheckpoint = 16000;
`;

function openFile(folder: string, name: string): Libsql.Database {
  const path = join(folder, name);
  // Closing any handle on a file drops the process's locks on it, so an old one is left alone.
  if (!existsSync(path)) closeSync(openSync(path, 'a', OWNER_ONLY));
  return new Libsql(path);
}

/** The system holds this lock for the process, so a crash leaves nothing stale behind. */
function lockFolder(folder: string): Libsql.Database {
  const lock = openFile(folder, LOCK_FILE);
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new HostError(
      `Another server is using the data folder ${folder}. Stop it, or choose another --data-dir.`,
    );
  }
}

function openFolder(folder: string) {
  let lock: Libsql.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    lock = lockFolder(folder);
    const database = openFile(folder, DATABASE_FILE);
    database.exec(PRAGMAS);
    const dialect = new SqliteDialect({ database: cachingDatabase(database) });
    const db = new Kysely<Tables>({ dialect });
    const checkpoints = new Checkpoints(join(folder, DATABASE_FILE), (mode) =>
      sql`pragma wal_checkpoint(${sql.raw(mode)})`.execute(db),
    );
    return { lock, db, checkpoints };
  } catch (error) {
    lock?.close();
    if (error instanceof HostError) throw error;
    throw new HostError(
      `Cannot use the data folder ${folder} (${messageOf(error)}). Choose another with --data-dir.`,
    );
  }
}

export function openSqlite(dataDir: string): Engine {
  const { lock, db, checkpoints } = openFolder(resolve(dataDir));
  return {
    db,
    blobType: 'blob',
    lockSchema: () => Promise.resolve(),
    committed: () => checkpoints.soon(),
    erase: () => checkpoints.empty(),
    async sizeInBytes() {
      const { rows } = await sql<{ size: number }>`
        select (page_count - freelist_count) * page_size as size
        from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
      return rows[0]?.size ?? 0;
    },
    async close() {
      await checkpoints.stop();
      await db.destroy();
      checkpoints.release();
      lock.close();
    },
  };
}
