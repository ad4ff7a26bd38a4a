import Libsql from 'libsql';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { Crowd } from '../support/crowd.ts';
import { apiAt, onEachStore } from '../support/index.ts';
import { scratchFolder, useCli } from '../support/process.ts';
import { skipOnWindows } from '../support/skipping.ts';
import { folderHolds } from '../support/stored.ts';
import { linesOf, roll, serve, setTable, UNHURRIED } from '../support/table.ts';

const cli = useCli();

/** As the manual says to. */
function restore(file: string, { databaseUrl, dataDir }) {
  if (databaseUrl) execFileSync('pg_restore', ['--no-owner', `--dbname=${databaseUrl}`, file]);
  else copyFileSync(file, join(dataDir, 'open-stakes.db'));
}

/** Keeps a backup waiting, until the function that it gives is called. */
async function lockStore({ databaseUrl, dataDir }) {
  if (databaseUrl) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query('begin; lock table rooms');
    return () => client.query('rollback');
  }
  const database = new Libsql(join(dataDir, 'open-stakes.db'));
  onTestFinished(() => void database.close());
  database.exec('pragma journal_mode = delete; begin exclusive');
  return () => database.exec('rollback');
}

onEachStore((newStore) => {
  test.skipIf(skipOnWindows('an interrupted backup')).each(['SIGINT', 'SIGTERM'] as const)(
    'a backup ended by %s leaves no file',
    async (signal) => {
      const place = { ...(await newStore()), dataDir: scratchFolder() };
      const env = { DATA_DIR: place.dataDir, DATABASE_URL: place.databaseUrl ?? '' };
      await (await cli.start(env)).kill('SIGTERM');
      const unlock = await lockStore(place);

      const folder = scratchFolder();
      const backup = cli.run(['backup', join(folder, 'backup')], env);
      await expect.poll(() => readdirSync(folder), { timeout: 60_000 }).toHaveLength(1);
      backup.kill(signal);
      await unlock();
      expect((await backup).status).toBe(signal);
      expect(readdirSync(folder)).toEqual([]);
    },
  );

  test('a backup made during play restores the rooms, with new seeds on public record', async () => {
    const place = { ...(await newStore()), dataDir: scratchFolder() };
    const server = await serve({ ...place, limits: UNHURRIED });
    const { room, ana, keys, open } = await setTable(server.url);
    await ana.play(roll());
    const pendingSeed = (await server.store.seeds(room.id)).get(ana.seat);
    const crowd = new Crowd(await server.createRoom());
    await crowd.seat(server);
    await crowd.progress(4);

    const folder = scratchFolder();
    const file = join(folder, 'backup');
    const env = { DATA_DIR: place.dataDir, DATABASE_URL: place.databaseUrl ?? '' };
    expect(await cli.run(['backup', file], env)).toMatchObject({ status: 0, stderr: '' });
    await crowd.verify(server);
    expect((await cli.run(['backup', file], env)).stderr).toContain('already exists');
    expect(readdirSync(folder)).toEqual(['backup']);
    expect(folderHolds(folder, pendingSeed)).toBe(false);

    const newPlace = { ...(await newStore()), dataDir: scratchFolder() };
    restore(file, newPlace);
    const { url, rooms } = await serve(newPlace);
    expect((await rooms.open(crowd.room.id)).seq).toBeGreaterThan(4);
    const back = await open(keys.ana, url);
    expect(back.ofType('snapshot')[0].feed.entries.at(-1)).toEqual(ana.entries.at(-1));
    await back.play(roll());
    const path = `api/rooms/${room.id}/receipts?seat=${ana.seat}`;
    const chain = await linesOf(apiAt(url).call(path, { key: keys.ana }));
    expect(chain).toMatchObject([{ n: 0 }, { n: 1, reseed: true }, { commitment: chain[1].next }]);
    expect(chain[2].seed).not.toBe(pendingSeed);
  });
});

test('a backup of a folder with no rooms in it says so, and leaves no file', async () => {
  const folder = scratchFolder();
  const { status, stderr } = await cli.run(['backup', join(folder, 'out'), '--data-dir', folder]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('nothing to back up')]);
  expect(readdirSync(folder)).toEqual([]);
});
