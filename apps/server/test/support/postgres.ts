import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** The folder that holds a program, or null if it is not installed. */
export function folderWith(program: string, firstIn: string[]): string | null {
  const folders = [...firstIn, ...(process.env.PATH ?? '').split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, program))) ?? null;
}

const debianFolders = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
const programs = folderWith(
  'initdb',
  debianFolders.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
);

export const hasPostgres = programs !== null;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  if (typeof address !== 'object' || address === null) throw new Error('No port is free');
  return address.port;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export const UNPRIVILEGED = userInfo().uid === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** A folder that an unprivileged program can write to. */
export function openFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'open-stakes-postgres-'));
  chmodSync(folder, 0o777);
  return folder;
}

function runProgram(program: string, args: string[], cwd = tmpdir()) {
  const options = { ...UNPRIVILEGED, cwd, maxBuffer: 1e8 };
  return promisify(execFile)(join(programs ?? '', program), args, options);
}

/** The databases of the PostgreSQL at a port on loopback. */
export function databasesAt(port: number) {
  return {
    port,
    /** Gives the URL of a new, empty database. */
    async newDatabase() {
      const name = `test_${randomBytes(8).toString('hex')}`;
      await runProgram('createdb', ['-h', '127.0.0.1', '-p', String(port), '-U', 'test', name]);
      return `postgres://test@127.0.0.1:${port}/${name}`;
    },
    /** Gives a database as plain SQL. */
    async dump(url: string) {
      const { stdout } = await runProgram('pg_dump', ['--inserts', '--no-owner', url]);
      return stdout.replace(/^(\\|--).*\n/gm, '').replace(/\n{3,}/g, '\n\n');
    },
  };
}

/** A throw-away PostgreSQL on loopback. */
export async function startPostgres() {
  const folder = openFolder();
  const data = join(folder, 'data');
  const port = await freePort();
  const run = (program: string, ...args: string[]) =>
    runProgram(program, ['-D', data, ...args], folder);
  const options = `-p ${port} -N 500 -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => run('pg_ctl', '-w', '-l', 'log', '-o', options, 'start');
  /** Stops it as a crash would. */
  const halt = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop');

  await run('initdb', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N');
  await start();
  return {
    ...databasesAt(port),
    data,
    start,
    halt,
    async stop() {
      await halt().catch(() => null);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
