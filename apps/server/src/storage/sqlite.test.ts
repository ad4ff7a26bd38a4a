import { sql } from 'kysely';
import { existsSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ManualClock } from '../../test/support/manual-clock.ts';
import { scratchFolder, UNHURRIED_ENV, useCli } from '../../test/support/process.ts';
import { skipUnless } from '../../test/support/skipping.ts';
import { folderHolds } from '../../test/support/stored.ts';
import { roll, setTable } from '../../test/support/table.ts';
import { CHECKPOINT_DELAY_MS } from './sqlite-checkpoints.ts';
import { SqliteThread } from './sqlite-thread.ts';
import { DATABASE_FILE, openSqlite, readSqlite } from './sqlite.ts';

const cli = useCli();

async function openEngine() {
  const folder = scratchFolder();
  const clock = new ManualClock();
  const logged = [];
  const log = { error: (_details, message) => logged.push(message) };
  const engine = await openSqlite(folder, { clock, log });
  onTestFinished(() => engine.close());
  const run = (text) => engine.batch([{ sql: text, parameters: [] }]);
  await run('create table notes (note)');
  const sizeOf = (suffix) => statSync(join(folder, DATABASE_FILE + suffix)).size;
  return { engine, folder, clock, logged, run, sizeOf };
}

const noProc = skipUnless(existsSync('/proc/self'), 'the count of open files', 'it needs Linux');

test.skipIf(noProc)('a server has one connection to its file', async () => {
  const dataDir = scratchFolder();
  const server = await cli.start({ ...UNHURRIED_ENV, DATA_DIR: dataDir });
  const { ana } = await setTable(server.url);
  const path = join(dataDir, DATABASE_FILE);
  // The file grows only by a checkpoint.
  for (const first = statSync(path).size; statSync(path).size === first;) await ana.play(roll());

  const handles = `/proc/${server.pid}/fd`;
  const files = readdirSync(handles).map((handle) => join(handles, handle));
  const open = files.filter((file) => existsSync(file) && readlinkSync(file) === path);
  expect(open).toHaveLength(1);
});

test('the connection of a backup or a check can neither write nor checkpoint', async () => {
  const { folder, run, sizeOf } = await openEngine();
  await run('insert into notes values (zeroblob(100000))');
  const before = sizeOf('');
  const reader = await readSqlite(folder);
  await expect(reader.script('delete from notes')).rejects.toThrow('readonly');
  await expect(reader.script('pragma wal_checkpoint(truncate)')).rejects.toThrow();
  await reader.close();
  expect(sizeOf('')).toBe(before);
});

test('the write-ahead log stays short under constant writing', async () => {
  const { run, sizeOf } = await openEngine();
  for (let count = 0; count < 40; count++) await run('insert into notes values (zeroblob(500000))');
  expect(sizeOf('-wal')).toBeLessThan(6_000_000);
});

test('large batches reach the thread in small parts, and each is stored whole or not at all', async () => {
  const { engine } = await openEngine();
  const sent = vi.spyOn(SqliteThread.prototype, 'send');
  onTestFinished(() => sent.mockRestore());
  const notesOf = (letter) =>
    Array.from({ length: 30 }, (_, index) => ({
      sql: 'insert into notes values (?)',
      parameters: [`${letter}${index} `.padEnd(100_000, letter)],
    }));
  const failing = [...notesOf('b'), { sql: 'insert into nowhere values (1)', parameters: [] }];

  const results = await Promise.allSettled([engine.batch(notesOf('a')), engine.batch(failing)]);

  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  const sizes = sent.mock.calls.map(([request]) => JSON.stringify(request).length);
  expect(Math.max(...sizes)).toBeLessThan(700_000);
  const stored = sql`select trim(substr(note, 1, 3)) as start from notes order by rowid`;
  const { rows } = await stored.execute(engine.db);
  expect(rows).toEqual(Array.from({ length: 30 }, (_, index) => ({ start: `a${index}` })));
});

test('a failed checkpoint is logged, and loses nothing', async () => {
  const { engine, clock, logged, run } = await openEngine();
  await run("insert into notes values ('kept')");
  // SQLite refuses a checkpoint inside a transaction.
  await sql`begin immediate`.execute(engine.db);
  clock.advance(CHECKPOINT_DELAY_MS);
  await expect.poll(() => logged).toEqual(['A checkpoint failed']);
  await sql`rollback`.execute(engine.db);
  expect((await sql`select note from notes`.execute(engine.db)).rows).toEqual([{ note: 'kept' }]);
});

test('text that is deleted during a backup is erased once the backup ends', async () => {
  const { engine, folder, clock, run } = await openEngine();
  await run("insert into notes values ('Regretted')");
  const backup = await readSqlite(folder);
  await backup.script('begin; select count(*) from notes');
  await run('delete from notes');
  await engine.erase();
  await backup.close();

  expect(folderHolds(folder, 'Regretted')).toBe(true);
  clock.advance(CHECKPOINT_DELAY_MS);
  await expect.poll(() => folderHolds(folder, 'Regretted')).toBe(false);
});

test("a statement never joins someone else's transaction", async () => {
  const { engine, run } = await openEngine();
  let outside;
  const doomed = engine.db.transaction().execute(async (db) => {
    await sql`insert into notes values ('rolled back')`.execute(db);
    outside = run("insert into notes values ('kept')");
    await sql`select nothing from nowhere`.execute(db);
  });
  await expect(doomed).rejects.toThrow();
  await outside;
  expect((await sql`select note from notes`.execute(engine.db)).rows).toEqual([{ note: 'kept' }]);
});
