import Libsql from 'libsql';
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { codeOf, HostError, messageOf } from '../problems.ts';
import type { Settings } from '../settings.ts';
import { DATABASE_FILE, OWNER_ONLY } from './sqlite.ts';

function copySqlite(dataDir: string, file: string): void {
  const path = join(dataDir, DATABASE_FILE);
  if (!existsSync(path))
    throw new HostError(`There is nothing to back up: ${path} does not exist.`);
  const source = new Libsql(path, { timeout: 5000 });
  source.prepare('vacuum into ?').run([file]);
  source.close();

  const copy = new Libsql(file);
  copy.exec('pragma journal_mode = off; pragma secure_delete = on; delete from seeds');
  copy.close();
}

async function dumpPostgres(databaseUrl: string, file: string): Promise<void> {
  // Other users of the machine can read a command's arguments, but not its environment.
  const url = new URL(databaseUrl);
  const env = {
    ...process.env,
    ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }),
  };
  url.password = '';
  const options = ['--format=custom', '--no-password', '--exclude-table-data=seeds'];
  try {
    await promisify(execFile)('pg_dump', [...options, `--file=${file}`, url.href], { env });
  } catch (error) {
    if (codeOf(error) === 'ENOENT') {
      throw new HostError(
        "Backing up PostgreSQL needs pg_dump. Install PostgreSQL's client tools.",
      );
    }
    throw new HostError(messageOf(error).split('\n')[1] ?? 'pg_dump failed.');
  }
}

/**
 * Leaves the pending seeds out, since they may be public by the time the backup is restored. The
 * file gets its name only once it is whole.
 */
export async function backUp(
  { dataDir, databaseUrl }: Pick<Settings, 'dataDir' | 'databaseUrl'>,
  file: string,
): Promise<void> {
  if (existsSync(file)) throw new HostError(`${file} already exists. Choose a new name.`);
  const partial = `${file}.${process.pid}.partial`;
  try {
    await writeFile(partial, '', { mode: OWNER_ONLY });
    if (databaseUrl === null) copySqlite(dataDir, partial);
    else await dumpPostgres(databaseUrl, partial);
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => null);
    if (error instanceof HostError) throw error;
    throw new HostError(`Cannot write the backup ${file} (${messageOf(error)}).`);
  }
}
