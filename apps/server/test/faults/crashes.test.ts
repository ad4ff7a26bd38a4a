import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { campaign, importInto } from '../support/campaign.ts';
import { Crowd, wholeFeed } from '../support/crowd.ts';
import { folderWith } from '../support/index.ts';
import { scratchFolder, UNHURRIED_ENV, useCli } from '../support/process.ts';
import { skipOnWindows } from '../support/skipping.ts';
import { folderHolds } from '../support/stored.ts';
import { problemOf, roll, say, setTable } from '../support/table.ts';

const KILLS = Number(process.env.KILLS ?? 3);
const MS_FOR_EACH_KILL = 40_000;

const cli = useCli();
const hasPrlimit = folderWith('prlimit', []) !== null;
if (!hasPrlimit)
  console.warn('SKIPPED: the test of a full disk, because prlimit is not installed.');

test(
  `nothing acknowledged or shown is lost or doubled through ${KILLS} kill -9 under load`,
  { timeout: KILLS * MS_FOR_EACH_KILL },
  async () => {
    const env = { ...UNHURRIED_ENV, DATA_DIR: scratchFolder() };
    let server = await cli.start(env);
    const crowds = [];
    for (let rooms = 0; rooms < 3; rooms++) {
      const crowd = new Crowd(await server.createRoom());
      for (let seats = 0; seats < 3; seats++) await crowd.seat(server);
      crowds.push(crowd);
    }

    for (let kills = 0; kills < KILLS; kills++) {
      await Promise.all(crowds.map((crowd) => crowd.progress(5 + (kills % 7))));
      await server.kill();
      server = await cli.start({ ...env, PORT: server.port });
      for (const client of crowds.flatMap(({ clients }) => clients)) client.wake();
    }
    await Promise.all(crowds.map((crowd) => crowd.verify(server)));
    expect((await cli.run(['check'], env)).stdout).toBe('The store is sound: 3 rooms checked.\n');
    const acknowledged = crowds.reduce((sum, crowd) => sum + crowd.acknowledged, 0);
    if (process.env.KILLS) console.log(`${acknowledged} commands acknowledged, all stored once`);
  },
);

const noSignals = skipOnWindows('the orderly stop');

test.skipIf(noSignals)(
  'SIGTERM answers every command that it stores, and exits cleanly',
  async () => {
    const env = { ...UNHURRIED_ENV, DATA_DIR: scratchFolder() };
    const server = await cli.start(env);
    const { room, ana } = await setTable(server.url);
    const texts = Array.from({ length: 200 }, (_, n) => `Line ${n}`);
    const answers = texts.map((text) => ana.send(say(text)));
    // Answered in the order of arrival, so by now all the commands are in the room's queue.
    await ana.socket.emitWithAck('probe');

    expect(await server.kill('SIGTERM')).toBe(0);
    expect(new Set((await Promise.all(answers)).map(({ status }) => status))).toEqual(
      new Set(['done']),
    );
    expect(await ana.closedWith()).toBeUndefined();
    const feed = await wholeFeed(await cli.start(env), room);
    expect(feed.flatMap(({ body }) => body.text ?? [])).toEqual(texts);
  },
);

test.skipIf(!hasPrlimit)(
  'a full disk fails commands and /readyz, until there is room again',
  async () => {
    const server = await cli.start({ DATA_DIR: scratchFolder() });
    const { room, gm, ana, keys, get, settle } = await setTable(server.url);
    const limitFilesTo = (size) =>
      execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${size}:`]);
    // At most one page of the write-ahead log fits: room for a small write, but not for a command.
    limitFilesTo(5000);

    const envelope = ana.envelope(roll());
    expect(await ana.emit(envelope)).toMatchObject({ status: 'unavailable' });
    expect(await ana.emit(envelope)).toMatchObject({ status: 'unavailable' });
    const unavailable = { status: 503, code: 'unavailable' };
    expect(await problemOf(server.call('readyz'))).toMatchObject(unavailable);
    expect(await problemOf(server.call('api/rooms', { json: {} }))).toMatchObject(unavailable);
    expect((await server.call('healthz')).status).toBe(200);
    expect((await get('/feed', keys.ana)).status).toBe(200);
    expect(gm.entries).toEqual([]);

    limitFilesTo('unlimited');
    expect((await server.call('readyz')).status).toBe(200);
    expect(await ana.emit(envelope)).toEqual({ status: 'done' });
    await settle();
    expect(gm.entries).toHaveLength(2);
    expect((await wholeFeed(server, room)).slice(-2)).toEqual(gm.entries);
  },
);

test('kill -9 in an import leaves nothing behind, and takes no place among the rooms', async () => {
  const env = { ...UNHURRIED_ENV, DATA_DIR: scratchFolder(), LIMIT_ROOMS: '2' };
  const server = await cli.start(env);
  const table = await campaign(server);
  const room = JSON.parse(await table.text('/export'));
  const { audience, entry } = room.feed.at(-1);
  const body = { ...entry.body, text: 'HALF-IMPORTED' };
  const feed = Array.from({ length: 50_000 }, (_, n) => ({
    audience,
    entry: { ...entry, id: `eimported${n}`, body },
  }));
  const importing = importInto(server, JSON.stringify({ ...room, feed })).catch(() => 'cut off');
  const holdsImport = () => folderHolds(env.DATA_DIR, 'HALF-IMPORTED');
  await expect.poll(holdsImport, { timeout: 60_000 }).toBe(true);
  await server.kill();
  expect(await importing).toBe('cut off');

  const restarted = await cli.start(env);
  await restarted.createRoom();
  await expect.poll(holdsImport, { timeout: 60_000 }).toBe(false);
  expect(readdirSync(env.DATA_DIR).filter((name) => name.startsWith('upload'))).toEqual([]);
});
