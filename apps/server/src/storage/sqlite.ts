import { sql } from 'kysely';
import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { codeOf, FolderInUse, HostError, messageOf } from '../problems.ts';
import type { Clock, Log } from '../rooms/ports.ts';
import { Checkpoints } from './sqlite-checkpoints.ts';
import { SqliteDriver } from './sqlite-driver.ts';
import { SqliteThread } from './sqlite-thread.ts';
import type { Database, Engine } from './tables.ts';

export const DATABASE_FILE = 'open-stakes.db';
const LOCK_FILE = 'server.lock';
export const OWNER_ONLY = 0o600;

/** Few enough pages that a room's commit never waits long behind them. */
const PAGES_RELEASED_AT_ONCE = 128;
const INCREMENTAL_VACUUM = 2;

// `auto_vacuum` must come first in a new file. Only macOS has `fullfsync`, and needs it to flush.
const PRAGMAS = `
  pragma auto_vacuum = incremental;
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma fullfsync = on;
  pragma foreign_keys = on;
  pragma secure_delete = on;
  pragma cache_size = -16000;
  pragma journal_size_limit = 8000000;
`;

function privateFile(folder: string, name: string): string {
  const path = join(folder, name);
  // Closing any handle on a file drops the process's locks on it, so an old one is left alone.
  if (!existsSync(path)) closeSync(openSync(path, 'a', OWNER_ONLY));
  return path;
}

/** The system holds this lock for the process, so a crash leaves nothing stale behind. */
async function lockFolder(thread: SqliteThread, folder: string): Promise<void> {
  try {
    await thread.send({ type: 'lock', path: privateFile(folder, LOCK_FILE) });
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new FolderInUse(
      `Another server is using the data folder ${folder}. Stop it, or choose another --data-dir.`,
    );
  }
}

async function openFolder(folder: string): Promise<SqliteThread> {
  let thread: SqliteThread | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    thread = await SqliteThread.open(privateFile(folder, DATABASE_FILE));
    await lockFolder(thread, folder);
    await thread.script(PRAGMAS);
    return thread;
  } catch (error) {
    await thread?.close();
    if (error instanceof HostError) throw error;
    throw new HostError(
      `Cannot use the data folder ${folder} (${messageOf(error)}). Choose another with --data-dir.`,
    );
  }
}

async function numberFrom(db: Database, query: string): Promise<number> {
  const { rows } = await sql.raw<{ value: number }>(query).execute(db);
  return rows[0]?.value ?? 0;
}

export async function openSqlite(
  dataDir: string,
  { clock, log }: { clock: Clock; log: Log },
): Promise<Engine> {
  const folder = resolve(dataDir);
  const thread = await openFolder(folder);
  const driver = new SqliteDriver(thread);
  const { db } = driver;
  const checkpoints = new Checkpoints(db, { clock, log });
  const script = (text: string) => driver.send({ type: 'script', sql: text });
  const freePages = () =>
    numberFrom(db, 'select freelist_count as value from pragma_freelist_count');
  const canShrink = async () =>
    (await numberFrom(db, 'select auto_vacuum as value from pragma_auto_vacuum')) ===
    INCREMENTAL_VACUUM;
  let closing: Promise<void> | null = null;

  return {
    db,
    blobType: 'blob',
    folder,
    lockSchema: () => Promise.resolve(),
    async batch(statements) {
      const { changes } = await driver.batch(statements);
      checkpoints.soon();
      return changes > 0;
    },
    async afterMigration() {
      // A file from schema 1 must be rewritten once before it can shrink.
      if (await canShrink()) return;
      await script('pragma temp_store = file; vacuum; pragma temp_store = memory').catch(
        (error: unknown) => log.error({ error }, 'The database could not be compacted'),
      );
      await checkpoints.empty();
    },
    erase: () => checkpoints.empty(),
    async shrink() {
      if (!(await canShrink())) return;
      while ((await freePages()) > 0) {
        await script(`pragma incremental_vacuum(${PAGES_RELEASED_AT_ONCE})`);
      }
    },
    sizeInBytes: () =>
      numberFrom(
        db,
        `select (page_count - freelist_count) * page_size as value
         from pragma_page_count, pragma_freelist_count, pragma_page_size`,
      ),
    close: () => (closing ??= checkpoints.stop().then(() => thread.close())),
  };
}

/** Throws if there is none, so that a mistyped folder is not taken for an empty store. */
export function existingDatabase(dataDir: string): string {
  const path = resolve(dataDir, DATABASE_FILE);
  if (!existsSync(path)) throw new HostError(`There is no database at ${path}.`);
  return path;
}

/** For looking at a data folder that a server may be using. */
export async function readSqlite(dataDir: string): Promise<SqliteThread> {
  const thread = await SqliteThread.open(existingDatabase(dataDir), { readOnly: true });
  await thread.script('pragma busy_timeout = 5000');
  return thread;
}
