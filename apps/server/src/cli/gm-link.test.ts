import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onEachStore } from '../../test/support/index.ts';
import { scratchFolder, useCli } from '../../test/support/process.ts';
import { serve, setTable } from '../../test/support/table.ts';

const cli = useCli();

onEachStore((newStore) => {
  test('the host finds a room and replaces its lost GM link', async () => {
    const settings = { dataDir: scratchFolder(), ...(await newStore()) };
    const env = { DATA_DIR: settings.dataDir, DATABASE_URL: settings.databaseUrl ?? '' };
    let server = await serve(settings);
    expect((await cli.run(['rooms'], env)).stdout).toBe('There are no rooms.\n');
    const { room, keys, open } = await setTable(server.url);
    expect((await cli.run(['rooms'], env)).stdout).toMatch(
      new RegExp(`\n${room.id}  \\d{4}-\\d\\d-\\d\\d  Test \\(GM, Ana, Bruno\\)\n$`),
    );

    const gmLink = (id) => cli.run(['gm-link', id], { ...env, HTTPS_DOMAIN: 'table.example.org' });
    const refusal = (words) => ({ status: 1, stderr: expect.stringContaining(words) });
    const onSqlite = settings.databaseUrl === null;
    if (onSqlite) {
      expect(await gmLink(room.id)).toMatchObject(refusal('Stop it, and run this again'));
      await server.stop();
    }
    expect(await gmLink('nosuchroom00')).toMatchObject(refusal('There is no such room'));
    const [address, key] = (await gmLink(room.id)).stdout.trim().split('\n').at(-1).split('#');
    expect(address).toBe(`https://table.example.org/r/${room.id}`);

    if (onSqlite) server = await serve(settings);
    expect((await server.call(`api/rooms/${room.id}`, { key: keys.gm })).status).toBe(401);
    const [gm, ana] = [await open(key, server.url), await open(keys.ana, server.url)];
    expect(gm.seat).toBe(gm.view.owner);
    expect(ana.messages[0].feed.entries.at(-1)).toMatchObject({
      by: null,
      body: { kind: 'seat.reissued', how: 'host' },
    });
  });
});

test('a mistyped data folder is named, and is not made', async () => {
  const DATA_DIR = join(scratchFolder(), 'dta');
  for (const args of [['rooms'], ['gm-link', 'nosuchroom00']]) {
    expect((await cli.run(args, { DATA_DIR })).stderr).toContain(`no database at ${DATA_DIR}`);
  }
  expect(existsSync(DATA_DIR)).toBe(false);
});
