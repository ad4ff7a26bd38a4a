import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chmodSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../src/storage/backup.ts';
import { openPostgres } from '../../src/storage/postgres.ts';
import { onPostgres, ownPostgres } from '../support/index.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { folderWith, freePort, openFolder, UNPRIVILEGED } from '../support/postgres.ts';
import { scratchFolder, useCli } from '../support/process.ts';
import { say, serve, setTable } from '../support/table.ts';

const cli = useCli();
const patiently = { timeout: 60_000 };

const pgBouncerFolder = folderWith('pgbouncer', ['/usr/sbin']);
if (!pgBouncerFolder) console.warn('SKIPPED: the test of PgBouncer, because it is not installed.');

function atPort(url: string, port: number): string {
  return Object.assign(new URL(url), { port }).href;
}

/** Passes connections on to a port. `silence` leaves the open ones open, carrying nothing. */
async function startRelay(target: number) {
  const sockets: Socket[] = [];
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(target, '127.0.0.1');
    near.pipe(far).pipe(near);
    sockets.push(...[near, far].map((socket) => socket.on('error', () => undefined)));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return { port: relay.address().port, silence: () => sockets.forEach((each) => each.unpipe()) };
}

async function startPgBouncer(target: number): Promise<number> {
  const [folder, port] = [openFolder(), await freePort()];
  const settings = `
[databases]
* = host=127.0.0.1 port=${target} user=test
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = session
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const options = { ...UNPRIVILEGED, cwd: folder };
  const child = spawn(join(pgBouncerFolder, 'pgbouncer'), ['pgbouncer.ini'], options);
  onTestFinished(() => {
    child.kill();
    rmSync(folder, { recursive: true });
  });
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  await expect.poll(() => log, patiently).toContain('process up');
  return port;
}

/** Writes `<name>.crt` and `<name>.key`, for the address 127.0.0.1 only. */
function makeCertificate(folder: string, name: string): string {
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout ${name}.key -out ${name}.crt`;
  const subject = `-subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`;
  const options = { ...UNPRIVILEGED, cwd: folder, stdio: 'pipe' } as const;
  execFileSync('openssl', `${request} ${subject}`.split(' '), options);
  chmodSync(join(folder, `${name}.key`), 0o600);
  return join(folder, `${name}.crt`);
}

/** What the server and `backup` each make of a URL. */
async function outcomesOf(databaseUrl: string) {
  async function start() {
    const server = await serve({ databaseUrl });
    const query = sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
    const { rows } = await query.execute(server.store.db);
    await server.stop();
    return rows[0].ssl ? 'encrypted' : 'plain';
  }
  const backup = () => backUp({ databaseUrl, dataDir: '' }, join(scratchFolder(), 'backup'));
  const refusal = (error: Error) => error.message;
  return [await start().catch(refusal), await backup().then(() => 'written', refusal)];
}

const refusedWith = (advice: string) => Array(2).fill(expect.stringContaining(advice));

onPostgres((postgres) => {
  /** With its clock stopped, a node hears of the other's commands only by its signals. */
  async function twoNodes(options) {
    const start = () => serve({ clock: new ManualClock(), ...options });
    return setTable((await start()).url, (await start()).url);
  }

  test('play and signals resume after a failover that leaves open connections silent', async () => {
    const relay = await startRelay(postgres().port);
    const databaseUrl = atPort(await postgres().newDatabase(), relay.port);
    const { ana, bruno, settle } = await twoNodes({ databaseUrl, silenceMs: 2000 });
    await settle();

    relay.silence();
    expect(await ana.send(say('Anyone?'))).toMatchObject({ status: 'unavailable' });
    await expect.poll(() => ana.send(say('Back')), patiently).toMatchObject({ status: 'done' });
    await settle();
    expect(bruno.entries).toEqual(ana.entries);
  });

  test.skipIf(!pgBouncerFolder)(
    'nodes and backups work through PgBouncer in session mode',
    async () => {
      const port = await startPgBouncer(postgres().port);
      const databaseUrl = atPort(await postgres().newDatabase(), port);
      const { ana, bruno, settle } = await twoNodes({ databaseUrl });
      await bruno.play(say('Hello'));
      await settle();
      expect(ana.entries).toEqual(bruno.entries);
      expect(await outcomesOf(databaseUrl)).toEqual(['plain', 'written']);
    },
  );

  test('without TLS on offer, only a URL that does not insist on it connects', async () => {
    const url = await postgres().newDatabase();
    for (const query of ['sslmode=disable', 'sslmode=prefer', 'statement_timeout=9000']) {
      expect(await outcomesOf(`${url}?${query}`), query).toEqual(['plain', 'written']);
    }
    for (const mode of ['require', 'no-verify', 'verify-full']) {
      expect(await outcomesOf(`${url}?sslmode=${mode}`)).toEqual(refusedWith('sslmode=disable'));
    }
    expect(await outcomesOf(`${url}?sslmode=verify`)).toEqual(refusedWith('Write one of disable'));
  });

  test('one URL serves the server and backup, and a check that it asks for is made', async () => {
    const database = await ownPostgres();
    const address = await database.newDatabase();
    execFileSync('psql', [address, '-c', "alter role test password 'p@ss:w/rd?'"]);
    const url = address.replace('@', `:${encodeURIComponent('p@ss:w/rd?')}@`);
    await database.halt();
    const right = makeCertificate(database.data, 'server');
    const wrong = makeCertificate(database.data, 'stranger');
    appendFileSync(join(database.data, 'postgresql.conf'), 'ssl = on\n');
    writeFileSync(join(database.data, 'pg_hba.conf'), 'hostssl all all all scram-sha-256\n');
    await database.start();

    const misnamed = url.replace('127.0.0.1', 'localhost');
    for (const accepted of [
      `${url}?sslmode=prefer`,
      `${url}?sslmode=require`,
      `${url}?sslmode=require&channel_binding=require`,
      `${url}?sslmode=require&uselibpqcompat=true`,
      `${url}?sslmode=no-verify`,
      `${url}?sslmode=verify-full&sslrootcert=${right}`,
      `${misnamed}?sslmode=verify-ca&sslrootcert=${right}`,
    ]) {
      expect(await outcomesOf(accepted), accepted).toEqual(['encrypted', 'written']);
    }
    for (const [refused, advice] of [
      [url, 'write ?sslmode=require'],
      [`${url}?sslmode=disable`, 'write ?sslmode=require'],
      [`${url}?sslmode=verify-full`, 'Write sslrootcert=FILE'],
      [`${url}?sslmode=verify-ca`, 'Write sslrootcert=FILE'],
      [`${url}?ssl=true`, 'Write sslrootcert=FILE'],
      [`${url}?sslmode=require&sslrootcert=system`, 'Write sslrootcert=FILE'],
      [`${url}?sslmode=require&sslrootcert=${wrong}`, 'Write sslrootcert=FILE'],
      [`${url}?sslmode=verify-full&sslrootcert=${wrong}`, 'Write sslrootcert=FILE'],
      [`${url}?sslmode=verify-full&sslrootcert=missing.crt`, 'missing.crt'],
      [`${misnamed}?sslmode=verify-full&sslrootcert=${right}`, 'Write the host name'],
    ]) {
      expect(await outcomesOf(refused), refused).toEqual(refusedWith(advice));
    }

    // A provider whose certificate a public authority has signed needs no file.
    const folder = scratchFolder();
    const env = { DATABASE_URL: `${url}?sslmode=verify-full`, NODE_EXTRA_CA_CERTS: right };
    expect(await cli.run(['backup', join(folder, 'backup')], env)).toMatchObject({ status: 0 });
    expect(readdirSync(folder)).toEqual(['backup']);
  });
});

onPostgres((postgres) => {
  test("a node waits for another's migration without falling silent", async () => {
    const databaseUrl = await postgres().newDatabase();
    const migrating = openPostgres(databaseUrl, console);
    onTestFinished(() => migrating.close());
    const asked = sql`select from pg_stat_activity where datname = current_database()
      and state = 'idle in transaction' and query like 'select pg_try_advisory%'`;

    let starting;
    await migrating.db.transaction().execute(async (transaction) => {
      await migrating.lockSchema(transaction);
      starting = serve({ databaseUrl });
      // Both have had an answer: neither is blocked inside its query.
      const answered = async () => (await asked.execute(migrating.db)).rows;
      await expect.poll(answered, { timeout: 8000 }).toHaveLength(2);
    });
    await (await starting).createRoom();
  });
});
