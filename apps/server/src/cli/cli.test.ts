import { DEFAULT_LIMITS } from '@open-stakes/protocol';
import { readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import manifest from '../../../../package.json' with { type: 'json' };
import { DEFAULT_SETTINGS } from '../settings.ts';
import { freePort } from '../../test/support/index.ts';
import { scratchFolder, useCli } from '../../test/support/process.ts';
import { setTable } from '../../test/support/table.ts';
import { addOptions, serveOptions, settingsOf } from './options.ts';

const cli = useCli();

function settingsFrom(...flags: string[]) {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  return settingsOf(addOptions(command, serveOptions()).parse(flags, { from: 'user' }));
}

test('flags are read as hosts write them', () => {
  const flags = [
    '--public-url',
    'https://Example.org/stakes',
    '--trust-proxy',
    'true',
    '--metrics',
  ];
  expect(settingsFrom(...flags, '--limit-image-bytes', '5')).toMatchObject({
    publicUrl: 'https://example.org/stakes/',
    trustProxy: 1,
    metrics: true,
    limits: { ...DEFAULT_LIMITS, imageBytes: 5 },
  });
  expect(settingsFrom('--trust-proxy', '10.0.0.0/8, loopback', '--metrics', 'false')).toMatchObject(
    {
      trustProxy: ['10.0.0.0/8', 'loopback'],
      metrics: false,
    },
  );
});

test.each([
  ['--port', '65536'],
  ['--port', '3e3'],
  ['--host', ''],
  ['--data-dir', ''],
  ['--public-url', 'example.org'],
  ['--public-url', 'https://example.org/?a=1'],
  ['--trust-proxy', '10.0.0.0/33'],
  ['--metrics', 'maybe'],
  ['--expire-days', '1.5'],
  ['--limit-seats', '0'],
  ['--limit-handshake-seconds', '9999999999'],
  ['--database-url', 'mysql://localhost'],
  ['--host-password', 'wörd'],
])('a bad value is named: %s "%s"', (flag, value) => {
  expect(() => settingsFrom(flag, value)).toThrow(flag);
});

test('the manual lists every setting and limit', () => {
  const manual = readFileSync(new URL('../../../../docs/hosting.md', import.meta.url), 'utf8');
  const missing = serveOptions().filter(({ envVar }) => !manual.includes(`\`${envVar}\``));
  expect(missing.map(({ envVar }) => envVar)).toEqual([]);
});

test('--version and --help say what this is', async () => {
  expect((await cli.run(['--version'])).stdout).toBe(`${manifest.version}\n`);
  expect((await cli.run(['--help'])).stdout).toMatch(/serve[^]*verify[^]*backup/);
});

test('a flag beats its variable, an empty variable is unset, and the addresses are printed', async () => {
  const env = {
    DATA_DIR: scratchFolder(),
    LIMIT_SEATS: '9',
    LIMIT_CHARACTERS: '7',
    PUBLIC_URL: '',
  };
  const server = await cli.start(env, ['--limit-seats', '5']);
  expect(server.greeting).toBe(
    `Open Stakes is running at http://${DEFAULT_SETTINGS.host}:${server.port}/\n`,
  );
  const { gm } = await setTable(server.url);
  expect(gm.view.limits).toMatchObject({ seats: 5, characters: 7 });

  const { greeting, port } = await cli.start({ DATA_DIR: scratchFolder(), HOST: '0.0.0.0' });
  const lan = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  const expected = ['127.0.0.1', ...lan.map(({ address }) => address)];
  const urls = expected.map((host) => `http://${host}:${port}/`);
  expect(greeting.match(/http:\S+/g).sort()).toEqual(urls.sort());
});

test('whatever stops the server from starting gets one clear line', async () => {
  const [inUse, other, damaged] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const running = await cli.start({ DATA_DIR: inUse });
  writeFileSync(join(other, 'file'), '');
  writeFileSync(join(damaged, 'open-stakes.db'), 'Not a database. '.repeat(100));
  const nowhere = `postgres://me:hunter2@127.0.0.1:${await freePort()}/stakes`;
  const cases = [
    [{ PORT: 'eighty' }, /'eighty' from env 'PORT' is invalid/],
    [{ PORT: running.port, DATA_DIR: other }, /Port \d+ is already in use/],
    [{ DATA_DIR: inUse }, /Another server is using the data folder/],
    [{ DATA_DIR: join(other, 'file', 'data') }, /Cannot use the data folder .*(ENOTDIR|ENOENT)/],
    [{ DATA_DIR: damaged }, /Cannot use the data folder .*not a database/],
    [{ DATABASE_URL: nowhere }, /Cannot use the database in DATABASE_URL .*ECONNREFUSED/],
  ];
  for (const [env, cause] of cases) {
    const { status, stdout, stderr } = await cli.run([], { PORT: '0', ...env });
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
    expect(stderr).not.toContain('hunter2');
  }
  expect((await running.call('readyz')).status).toBe(200);
});
