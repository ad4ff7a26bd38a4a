import { sql } from 'kysely';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { campaign } from '../../test/support/campaign.ts';
import { onEachStore } from '../../test/support/index.ts';
import { scratchFolder, useCli } from '../../test/support/process.ts';
import { serve, UNHURRIED } from '../../test/support/table.ts';
import { DATABASE_FILE } from '../storage/sqlite.ts';

const cli = useCli();
const RELEASED = new URL('../../test/released/v1/sqlite.db.gz', import.meta.url);

onEachStore((newStore) => {
  test('check passes a running server, and names each room that has lost something', async () => {
    const { databaseUrl } = await newStore();
    const server = await serve({ databaseUrl, limits: UNHURRIED });
    const check = () =>
      cli.run(['check'], { DATA_DIR: server.dataDir, DATABASE_URL: databaseUrl ?? '' });
    const losses = [
      [sql`delete from snapshots where`, 'its saved state is missing'],
      [sql`delete from log where seq = 3 and`, 'its log lacks 1 step'],
      [sql`update log set change = '[' where seq = 3 and`, 'its state cannot be rebuilt'],
      [sql`delete from feed where kind = 'talk.roll' and`, 'its feed has \\d+ entries, and should'],
      [sql`delete from receipts where`, "a seat's chain lacks"],
      [sql`delete from blob_parts where`, 'it has 4 incomplete pictures'],
    ];
    const [sound, ...tables] = await Promise.all([0, ...losses].map(() => campaign(server)));
    expect(await check()).toMatchObject({
      status: 0,
      stdout: 'The store is sound: 7 rooms checked.\n',
    });

    for (const [index, [loss]] of losses.entries()) {
      await sql`${loss} room = ${tables[index].room.id}`.execute(server.store.db);
    }
    const { status, stdout } = await check();
    expect(status).toBe(1);
    for (const [index, [, fault]] of losses.entries()) {
      expect(stdout).toMatch(new RegExp(`Room ${tables[index].room.id}: ${fault}`));
    }
    expect(stdout).not.toContain(sound.room.id);
    expect(stdout).toContain('What to do:');
  });
});

test('check leaves an older file as it is, and says what to do about a malformed one', async () => {
  const dataDir = scratchFolder();
  const path = join(dataDir, DATABASE_FILE);
  const check = () => cli.run(['check', '--data-dir', dataDir]);
  expect(await check()).toMatchObject({ status: 1, stderr: expect.stringMatching(/no database/) });

  const released = gunzipSync(readFileSync(RELEASED));
  writeFileSync(path, released);
  expect((await check()).stdout).toBe('The store is sound: 1 room checked.\n');
  expect(readFileSync(path).equals(released)).toBe(true);

  const malformed = Buffer.from(released).fill(7, 10 * 4096, 30 * 4096);
  for (const content of [malformed, released.subarray(0, 50_000), 'Not a database. '.repeat(99)]) {
    writeFileSync(path, content);
    const { status, stdout } = await check();
    expect(status).toBe(1);
    expect(stdout).toMatch(/is damaged[^]*The database reports[^]*Restore the newest backup/);
  }
});
