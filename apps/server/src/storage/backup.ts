import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HostError, messageOf } from '../problems.ts';
import type { StoreLocation } from '../settings.ts';
import { dumpPostgres } from './postgres-dump.ts';
import { SqliteThread } from './sqlite-thread.ts';
import { DATABASE_FILE, OWNER_ONLY, readSqlite } from './sqlite.ts';

async function copySqlite(dataDir: string, file: string): Promise<void> {
  const path = join(dataDir, DATABASE_FILE);
  if (!existsSync(path)) {
    throw new HostError(`There is nothing to back up: ${path} does not exist.`);
  }
  const source = await readSqlite(dataDir);
  const statement = { sql: 'vacuum into ?', parameters: [file] };
  await source.send({ type: 'statement', statement }).finally(() => source.close());

  const copy = await SqliteThread.open(file);
  await copy
    .script('pragma journal_mode = off; pragma secure_delete = on; delete from seeds')
    .finally(() => copy.close());
}

/**
 * Leaves the pending seeds out, since they may be public by the time the backup is restored. The
 * file gets its name only once it is whole.
 */
export async function backUp(
  { dataDir, databaseUrl }: StoreLocation,
  file: string,
  signal?: AbortSignal,
): Promise<void> {
  if (existsSync(file)) throw new HostError(`${file} already exists. Choose a new name.`);
  // A folder, so that whatever SQLite or pg_dump needs beside the copy is removed with it.
  const folder = `${file}.${process.pid}.partial`;
  const partial = join(folder, 'backup');
  try {
    await mkdir(folder, { mode: 0o700 });
    await writeFile(partial, '', { mode: OWNER_ONLY });
    if (databaseUrl === null) await copySqlite(dataDir, partial);
    else await dumpPostgres(databaseUrl, partial, signal);
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    signal?.throwIfAborted();
    await rename(partial, file);
  } catch (error) {
    if (error instanceof HostError) throw error;
    throw new HostError(`Cannot write the backup ${file} (${messageOf(error)}).`);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => null);
  }
}
