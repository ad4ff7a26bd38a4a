import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { newSeatKey } from '../../test/support/index.ts';
import { scratchFolder } from '../../test/support/process.ts';
import { linesOf, problemOf, roll, say, serve, setTable } from '../../test/support/table.ts';

const SCRIPT = 'console.log("hello");';

function webBuild() {
  const folder = join(scratchFolder(), '.cache', 'web');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  const files = {
    'index.html': '<base href="/" /><meta name="build" content="" />',
    'icon.svg': '<svg/>',
    'assets/app-1.js': SCRIPT,
    'assets/app-1.js.br': brotliCompressSync(SCRIPT),
    'assets/app-1.js.gz': gzipSync(SCRIPT),
    '../private.txt': 'Not for the web',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test('pages, assets, links and the socket all work under a sub-path', async () => {
  const publicUrl = 'https://example.org/games/stakes/';
  const { url, call, port } = await serve({ publicUrl, webFolder: webBuild() });
  const { room, gm } = await setTable(url);
  const { build } = gm.ofType('snapshot')[0];

  expect(room.links.gm).toBe(`${publicUrl}r/${room.id}#${room.keys.gm}`);
  expect(build).toMatch(/^[0-9a-f]{16}$/);
  for (const address of [url, url.slice(0, -1), `${url}r/${room.id}/overlay`, `${url}r/%zz`]) {
    const page = await fetch(address);
    expect(page.headers.get('Cache-Control')).toBe('no-cache');
    expect(await page.text()).toBe(
      `<base href="/games/stakes/" /><meta name="build" content="${build}" />`,
    );
  }
  expect(await (await call('icon.svg')).text()).toBe('<svg/>');
  expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
});

test('assets are cached for good, and compressed as the browser accepts', async () => {
  const { call } = await serve({ webFolder: webBuild() });
  const accepted = { 'gzip, br': 'br', gzip: 'gzip', identity: null };
  for (const [accept, encoding] of Object.entries(accepted)) {
    const response = await call('assets/app-1.js', { headers: { 'Accept-Encoding': accept } });
    expect(response.headers.get('Content-Encoding')).toBe(encoding);
    expect(response.headers.get('Content-Type')).toContain('javascript');
    expect(response.headers.get('Cache-Control')).toBe('public, max-age=31536000, immutable');
    expect(await response.text()).toBe(SCRIPT);
  }
  for (const path of ['assets/gone.js', 'assets/..%2f..%2fprivate.txt', '..%2fprivate.txt']) {
    expect(await problemOf(call(path))).toMatchObject({ status: 404, code: 'not-found' });
  }
});

test('the content security policy is strict, and works over plain http', async () => {
  const { headers } = await (await serve({ webFolder: webBuild() })).call('');
  const policy = headers.get('Content-Security-Policy');
  expect(policy).toContain("default-src 'none';script-src 'self';style-src 'self'");
  expect(policy).not.toMatch(/unsafe|upgrade-insecure|\*/);
  expect(headers.get('Strict-Transport-Security')).toBeNull();
  expect(headers.get('Referrer-Policy')).toBe('no-referrer');
});

test('only the overlay takes added styles, also under a sub-path, and never added scripts', async () => {
  const { call } = await serve({ publicUrl: 'https://example.org/games/', webFolder: webBuild() });
  const policyOf = async (path) => (await call(path)).headers.get('Content-Security-Policy');
  const strict = await policyOf('');
  const open = strict.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'");
  for (const page of ['overlay', 'overlay/', 'overlay?show=cast']) {
    expect(await policyOf(`r/abc/${page}`)).toBe(open);
  }
  for (const path of ['r/abc', 'r/overlay', 'r/abc/tv', 'r/abc?/overlay', 'r/a/scenes/overlay']) {
    expect(await policyOf(path)).toBe(strict);
  }
});

test('a room is made from a title, an empty object or no body, with absolute links', async () => {
  const { url, call } = await serve();
  const titles = { '{"title":"  O\'Neil & Sons "}': "O'Neil & Sons", '{}': 'Untitled table' };
  for (const [body, title] of [...Object.entries(titles), [undefined, 'Untitled table']]) {
    const { room, links } = await (await call('api/rooms', { method: 'POST', body })).json();
    expect(links.player).toMatch(new RegExp(`^${url}r/${room}#p[0-9a-f]{32}$`));
    const summary = await call(`api/rooms/${room}`, { key: links.player.split('#')[1] });
    expect(await summary.json()).toEqual({ title, key: 'player', joinProblem: null });
  }
});

test('each bad request gets a code, and a sentence that names the cause', async () => {
  const { url, call } = await serve();
  const { room, keys, get } = await setTable(url);
  const seat = (key, json) => call(`api/rooms/${room.id}/seats`, { key, json });
  const cases = [
    [call('api/rooms', { method: 'POST', body: '{"title":' }), 400, 'invalid', /not a JSON/],
    [call('api/rooms', { json: { title: 7 } }), 400, 'invalid', /"title"/],
    [call('api/nothing'), 404, 'not-found', /nothing at/],
    [call('metrics'), 404, 'not-found', /nothing at/],
    [call('api/rooms/%zz'), 400, 'invalid', /could not be read/],
    [call(`api/rooms/${room.id.slice(1)}`, { key: keys.gm }), 404, 'no-room', /cut off/],
    [call(`api/rooms/${room.id}`), 401, 'bad-key', /does not open/],
    [get('/feed', keys.player), 403, 'forbidden', /Join the room first/],
    [get('/feed?before=1', keys.gm), 400, 'invalid', /not an id/],
    [get('/feed?before=e12345678', keys.gm), 404, 'not-found', /no such entry/],
    [get('/receipts?from=1', keys.gm), 400, 'invalid', /needs "seat"/],
    [seat(keys.spectator, { name: 'Sam', key: newSeatKey() }), 403, 'forbidden', /player link/],
    [seat(keys.player, { name: ' ', key: newSeatKey() }), 400, 'invalid', /cannot be empty/],
    [seat(keys.player, { name: 'Sam', key: 'k1' }), 400, 'invalid', /seat key/],
  ];
  for (const [response, status, code, cause] of cases) {
    expect(await problemOf(response)).toEqual({
      status,
      code,
      message: expect.stringMatching(cause),
    });
  }
});

test("a client back from a gap can fetch one seat's missed receipts", async () => {
  const { ana, bruno, keys, get } = await setTable((await serve()).url);
  for (const wire of [ana, bruno, ana, ana]) await wire.play(roll());
  const receipts = await linesOf(get(`/receipts?seat=${ana.seat}&from=1`, keys.spectator));
  expect(receipts.map(({ seat, n }) => [seat, n])).toEqual([
    [ana.seat, 1],
    [ana.seat, 2],
  ]);
});

test('metrics count rooms, sockets and answers, and name nobody', async () => {
  const { url, call } = await serve({ metrics: true });
  const { room, ana } = await setTable(url);
  await ana.play(say('Hi'));
  await ana.send({ type: 'made.up' });

  const text = await (await call('metrics')).text();
  expect(text).toContain('open_stakes_rooms_loaded 1');
  expect(text).toContain('open_stakes_sockets 4');
  expect(text).toContain('open_stakes_commands_total{status="done",code=""} 1');
  expect(text).toContain('open_stakes_commands_total{status="refused",code="invalid"} 1');
  expect(text).not.toMatch(new RegExp(`${room.id}|${ana.seat}`));
});
