import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { png, tableWithFiles } from '../support/campaign.ts';
import { scratchFolder, UNHURRIED_ENV, useCli } from '../support/process.ts';
import { skipUnless } from '../support/skipping.ts';
import { roll, serve } from '../support/table.ts';

const MB = 1_000_000;
const patiently = { timeout: 60_000 };
const cli = useCli();

/** A request whose body is never finished, and whose answer is read only if the test does so. */
function begin(url, { key, method = 'GET', length }) {
  const headers = { Authorization: `Bearer ${key}`, ...(length && { 'Content-Length': length }) };
  const outgoing = request(url, { method, headers, agent: false }).on('error', () => undefined);
  onTestFinished(() => void outgoing.destroy());
  outgoing.flushHeaders();
  return outgoing;
}

test('a route checks its key, password and rate before it reads a body', async () => {
  const server = await serve({ limits: { newRoomsPerHour: 2 } });
  const guarded = await serve({ hostPassword: 'sesame' });
  const { id, keys } = await server.createRoom();
  await server.createRoom();
  const cases = [
    [`${guarded.url}api/rooms`, 'wrong', 'password'],
    [`${guarded.url}api/rooms/import`, 'wrong', 'password'],
    [`${server.url}api/rooms`, '', 'rate-limited'],
    [`${server.url}api/rooms/import`, '', 'rate-limited'],
    [`${server.url}api/rooms/${id}/seats`, 'wrong', 'bad-key'],
    [`${server.url}api/rooms/${id}/seats`, keys.spectator, 'forbidden'],
    [`${server.url}api/rooms/${id}/images`, keys.spectator, 'forbidden'],
    [`${server.url}api/rooms/${id}/prep/import`, keys.player, 'forbidden'],
  ];
  for (const [url, key, code] of cases) {
    const [response] = await once(begin(url, { key, method: 'POST', length: 1000 }), 'response');
    expect(await json(response), url).toMatchObject({ code });
  }
});

const noProc = skipUnless(existsSync('/proc/self'), 'the tests of memory', 'they need Linux');

describe.skipIf(noProc)("the server's memory", () => {
  async function tableInProcess() {
    const server = await cli.start({ ...UNHURRIED_ENV, DATA_DIR: scratchFolder() });
    const table = await tableWithFiles(server);
    const status = () => readFileSync(`/proc/${server.pid}/status`, 'utf8');
    const resident = () => Number(/VmRSS:\s+(\d+)/.exec(status())[1]) * 1024;
    const route = (path) => `${server.url}api/rooms/${table.room.id}${path}`;
    return { ...table, pid: server.pid, resident, route };
  }

  /** One reader takes it all, which gives the stalled ones time to be sent all that they will be. */
  async function costOfStalledReaders(table, path, readers) {
    const before = table.resident();
    const stalled = Array.from({ length: readers }, () =>
      begin(table.route(path), { key: table.keys.gm }).end(),
    );
    await Promise.all(stalled.map((outgoing) => once(outgoing, 'response')));
    const whole = await (await table.get(path, table.keys.gm)).arrayBuffer();
    await table.ana.play(roll());
    return { added: table.resident() - before, whole: Buffer.from(whole) };
  }

  test('grows by less than 100 MB for 100 slow viewers of a 9 MB picture', async () => {
    const table = await tableInProcess();
    const picture = png('x'.repeat(9 * MB));
    const path = `/images/${await table.upload(picture)}`;
    const { added, whole } = await costOfStalledReaders(table, path, 100);
    expect(whole.equals(picture)).toBe(true);
    expect(added).toBeLessThan(100 * MB);
  });

  test('does not hold a copy of the library for each slow reader', async () => {
    const table = await tableInProcess();
    const text = '語'.repeat(4000);
    const dangers = ['Fire', 'Flood', 'Fog'].map((name) => ({ name, limits: text }));
    const plan = { game: 'pips', title: 'Long', readAloud: text, notes: text, dangers };
    for (let count = 0; count < 200; count++) await table.gm.play({ type: 'prep.saveScene', plan });
    const { added, whole } = await costOfStalledReaders(table, '/prep', 20);
    expect(JSON.parse(whole.toString()).scenes).toHaveLength(200);
    expect(added).toBeLessThan((20 * whole.length) / 2);
  });

  test('does not hold unfinished uploads', async () => {
    const table = await tableInProcess();
    const before = table.resident();
    const most = Buffer.alloc(6 * MB);
    for (let count = 0; count < 40; count++) {
      const options = { key: table.keys.ana, method: 'POST', length: most.length + 1 };
      begin(table.route('/images'), options).write(most);
    }
    const handles = `/proc/${table.pid}/fd`;
    const received = () =>
      readdirSync(handles).filter(
        (handle) =>
          statSync(`${handles}/${handle}`, { throwIfNoEntry: false })?.size === most.length,
      );
    await expect.poll(received, patiently).toHaveLength(40);
    expect(table.resident() - before).toBeLessThan(100 * MB);
  });
});
