import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, createRoom, joinRoom } from '../packages/client/src/index.ts';
import { inRoot, ROOT } from './lib/project.js';
import { launch, run, scratchFolder } from './testing/programs.ts';

const ADDRESS = /http:\/\/(localhost|127\.0\.0\.1):\d+\//;
const NOT_IN_A_CLONE = /(^|[\\/])(node_modules|\.git)$|^(dist|data|test-results)$/;

const TYPED_BOT = `
import { connect, type Command, type Answer } from 'open-stakes/client';

const client = connect('link');
const room = await client.until();
const title: string = room.view.title;
const answer: Answer = await client.send({ type: 'undo', step: title });
// @ts-expect-error There is no such command.
const unknown: Command = { type: 'cheat' };
// @ts-expect-error A step is a string.
const mistyped: Command = { type: 'undo', step: 1 };
`;

/** The working tree as a repository of its own, so that uncommitted work is what gets tested. */
async function freshClone(): Promise<string> {
  const clone = scratchFolder();
  const filter = (path: string) => !NOT_IN_A_CLONE.test(relative(ROOT, path));
  cpSync(ROOT, clone, { recursive: true, filter });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run(clone, 'git', 'init', '--quiet');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', ...author, 'commit', '--quiet', '--no-gpg-sign', '--message', 'Copy');
  return clone;
}

async function projectWith(dependency: string): Promise<string> {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', 'install', dependency);
  return project;
}

/** Loads the page and its script, then makes a room in which a player rolls. */
async function expectPlayable(address: string) {
  const page = await (await fetch(address)).text();
  const [, script] = /<script[^>]+src="([^"]+)"/.exec(page);
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toMatch('javascript');

  const { links } = await createRoom(address);
  const player = connect(await joinRoom(links.player, { name: 'Lucrezia' }));
  onTestFinished(() => player.close());
  expect(await player.send({ type: 'talk.roll', formula: '2d6' })).toMatchObject({
    status: 'done',
  });
  expect(player.verdictOf(player.state.room.feed.at(-1))).toBe('verified');
  return { links, player };
}

async function expectInstalledServerPlays(project: string) {
  const server = launch(project, join(project, 'node_modules/.bin/open-stakes'), '--port', '0');
  const played = await expectPlayable(await server.printed(ADDRESS));

  // An upgrade replaces the package's folder, so no room may be kept in it.
  const databases = readdirSync(project, { recursive: true }).filter((file) =>
    /\.(db|sqlite3?)$/.test(file),
  );
  expect(databases).not.toEqual([]);
  expect(databases.filter((file) => file.startsWith('node_modules'))).toEqual([]);
  return played;
}

describe('outside the checkout', { timeout: 600_000 }, () => {
  test('the tarball serves a playable room, and a bot imports its client with types', async () => {
    const packed = scratchFolder();
    await run(ROOT, 'npm', 'pack', '--pack-destination', packed);
    const project = await projectWith(join(packed, readdirSync(packed)[0]));
    const { links, player } = await expectInstalledServerPlays(project);

    cpSync(join(project, 'node_modules/open-stakes/examples'), project, { recursive: true });
    const bot = launch(project, process.execPath, 'print-feed.js', links.spectator);
    await bot.printed(/2d6.*\(dice recomputed\)/);
    await player.send({ type: 'talk.roll', formula: '3d8' });
    await bot.printed(/3d8.*\(dice verified\)/);
    expect(bot.output().match(/2d6.*\n/g)).toHaveLength(1);

    writeFileSync(join(project, 'bot.ts'), TYPED_BOT);
    const strictly = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
    expect(await run(project, inRoot('node_modules/.bin/tsc'), ...strictly, 'bot.ts')).toBe('');
  });

  test('a git URL installs and serves a playable room', async () => {
    const project = await projectWith(`git+${pathToFileURL(await freshClone())}`);
    await expectInstalledServerPlays(project);
  });

  test('npm start sets up a fresh clone, and a second start only serves', async () => {
    const clone = await freshClone();
    const first = launch(clone, 'npm', 'start', '--', '--port', '0');
    await expectPlayable(await first.printed(ADDRESS));
    expect(first.output()).toMatch(/Installing[^]*Building/);
    await first.stop();

    const second = launch(clone, 'npm', 'start', '--', '--port', '0');
    await expectPlayable(await second.printed(ADDRESS));
    expect(second.output()).not.toMatch(/Installing|Building/);
    expect(existsSync(join(clone, 'data'))).toBe(true);
    expect(await run(clone, 'git', 'status', '--short')).toBe('');
  });
});
