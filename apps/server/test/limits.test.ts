import { DEFAULT_LIMITS } from '@open-stakes/protocol';
import { expect, test } from 'vitest';
import { newSeatKey } from './support/index.ts';
import { ManualClock } from './support/manual-clock.ts';
import { PICTURE, problemOf, roll, say, serve, setTable } from './support/table.ts';

const done = { status: 'done' };
const past = (code: string, named: string) => ({ code, message: expect.stringContaining(named) });
const times = (count: number, work) => Promise.all(Array.from({ length: count }, work));

test('names, texts and formulas stop at their limits', async () => {
  const { url, call } = await serve();
  const { gm } = await setTable(url);
  const titled = (title) => call('api/rooms', { json: { title } });

  expect((await titled('🇳🇱'.repeat(60))).status).toBe(201);
  expect(await problemOf(titled('W'.repeat(61)))).toMatchObject(past('limit', '60'));
  expect(await gm.send(say('🎲'.repeat(4000)))).toMatchObject(done);
  expect(await gm.send(say('🎲'.repeat(4001)))).toMatchObject(past('limit', '4,000'));
  expect(await gm.send(roll('100d1000'))).toMatchObject(done);
  expect(await gm.send(roll('101d6'))).toMatchObject({ message: expect.stringContaining('100') });
  expect(await gm.send(roll('d1001'))).toMatchObject({ message: expect.stringMatching(/1,?000/) });
});

test('a message stops at its size and its depth', async () => {
  const { url, call } = await serve();
  const { gm, ana } = await setTable(url);
  const { messageBytes, messageDepth } = DEFAULT_LIMITS;
  function ofSize(bytes) {
    const padding = bytes - JSON.stringify(gm.envelope(say('Hi'))).length;
    return gm.envelope(say('Hi' + ' '.repeat(padding)));
  }
  function ofDepth(depth) {
    const extra = JSON.parse('['.repeat(depth - 1) + ']'.repeat(depth - 1));
    return { ...gm.envelope(say('Hi')), extra };
  }

  expect(await gm.emit(ofSize(messageBytes))).toMatchObject(done);
  expect(await gm.emit(ofSize(messageBytes + 1))).toMatchObject(past('too-large', '64,000'));
  expect(await gm.emit(ofDepth(messageDepth))).toMatchObject(done);
  expect(await gm.emit(ofDepth(messageDepth + 1))).toMatchObject(past('too-large', '16'));
  const body = call('api/rooms', { json: { title: ' '.repeat(messageBytes) } });
  expect(await problemOf(body)).toMatchObject({ status: 413, ...past('too-large', '64,000') });

  await expect(gm.emit(ofSize(messageBytes * 10))).rejects.toThrow('disconnected');
  expect(await ana.send(say('Still here'))).toMatchObject(done);
});

test('a seat has a burst of 60 and then 20 a second, across its tabs', async () => {
  const clock = new ManualClock();
  const { ana, bruno, keys, open } = await setTable((await serve({ clock })).url);
  const secondTab = await open(keys.ana);
  const first = ana.envelope(say('First'));
  await ana.emit(first);
  await times(59, () => ana.play(say('Hi')));

  expect(await secondTab.send(say('Hi'))).toMatchObject(past('rate-limited', '20'));
  expect(await secondTab.emit(first)).toMatchObject(done);
  expect(await bruno.send(say('Hi'))).toMatchObject(done);
  clock.advance(1000);
  await times(20, () => ana.play(say('Hi')));
  expect(await ana.send(say('Hi'))).toMatchObject({ status: 'unavailable', code: 'rate-limited' });
});

test('every command of a flood is answered, and only the burst is played', async () => {
  const { ana } = await setTable((await serve({ clock: new ManualClock() })).url);
  const answers = await times(1000, () => ana.send(say('Hi')));
  expect(answers.filter(({ status }) => status === 'done')).toHaveLength(60);
  expect(answers.filter(({ code }) => code === 'rate-limited')).toHaveLength(940);
});

test('a room stops at its seats, spectators, feed entries and prepared scenes', async () => {
  const limits = { spectators: 2, feedEntries: 24, preparedScenes: 1 };
  const server = await serve({ limits });
  const { room, gm, spectator, keys, open, get } = await setTable(server.url);
  await times(21, () => server.joinRoom(room, 'Sam'));
  const json = { name: 'Late', key: newSeatKey() };
  const late = server.call(`api/rooms/${room.id}/seats`, { key: keys.player, json });
  expect(await problemOf(late)).toMatchObject(past('limit', '24 seats'));
  expect(await (await get('', keys.player)).json()).toMatchObject({
    joinProblem: { code: 'limit' },
  });

  const save = () => gm.send({ type: 'prep.saveScene', plan: { game: 'tic', title: 'Dawn' } });
  expect([await save(), await save()]).toMatchObject([done, past('limit', '1 prepared')]);
  expect(await gm.send(say('The last'))).toMatchObject(done);
  expect(await gm.send(say('One more'))).toMatchObject(past('limit', '24 feed entries'));

  await open(keys.spectator);
  await expect(open(keys.spectator)).rejects.toMatchObject(past('limit', '2 spectators'));
  await gm.until(() => gm.ofType('presence').at(-1)?.watching === 2);
  spectator.close();
  await gm.until(() => gm.ofType('presence').at(-1)?.watching === 1);
  await open(keys.spectator);
});

test('an address makes 60 rooms an hour, whatever X-Forwarded-For says', async () => {
  const { call, createRoom } = await serve();
  await times(60, () => createRoom());
  const response = await call('api/rooms', {
    json: {},
    headers: { 'X-Forwarded-For': '192.0.2.9' },
  });
  expect(Number(response.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect(await problemOf(response)).toMatchObject({ status: 429, ...past('rate-limited', '60') });
});

test('behind a trusted proxy, only the address that it added counts', async () => {
  const { call } = await serve({ trustProxy: 1, limits: { newRoomsPerHour: 1 } });
  const from = async (addresses) =>
    (await call('api/rooms', { json: {}, headers: { 'X-Forwarded-For': addresses } })).status;
  expect(await from('192.0.2.1')).toBe(201);
  expect(await from('192.0.2.2')).toBe(201);
  expect(await from('192.0.2.3, 192.0.2.1')).toBe(429);
  expect(await from('::ffff:192.0.2.2')).toBe(429);
  // One subscriber holds a whole /64.
  expect(await from('2001:db8::1')).toBe(201);
  expect(await from('2001:db8:0:0:1::2')).toBe(429);
  expect(await from('2001:db8:0:1::1')).toBe(201);
});

test("the host's password guards new rooms, and cannot be guessed at speed", async () => {
  const { call } = await serve({ hostPassword: 'open sesame', limits: { newRoomsPerHour: 3 } });
  const create = (key?) => call('api/rooms', { json: {}, key });
  expect(await problemOf(create())).toMatchObject({ status: 401, code: 'password' });
  expect((await create('open sesame')).status).toBe(201);
  expect(await problemOf(create('open'))).toMatchObject({ status: 401, code: 'password' });
  expect(await problemOf(create('open sesame'))).toMatchObject({ code: 'rate-limited' });
});

test('the server stops at its cap on rooms, however many ask at once', async () => {
  const { call, store } = await serve({ limits: { rooms: 2 } });
  const responses = await times(5, () => call('api/rooms', { json: {} }));
  const refused = responses.filter(({ status }) => status !== 201);
  expect(await store.countRooms()).toBe(2);
  expect(await problemOf(refused[0])).toMatchObject(past('limit', '2 rooms'));
});

test('a server at its cap on storage takes no new room, and lets play go on', async () => {
  const { url, call, store } = await serve({ limits: { storageBytes: 200_000 } });
  const { gm } = await setTable(url);
  while ((await store.sizeInBytes()) <= 200_000) await gm.play(say('🎲'.repeat(4000)));
  expect(await problemOf(call('api/rooms', { json: {} }))).toMatchObject(past('limit', '200,000'));
  expect(await gm.send(say('Hi'))).toMatchObject(done);
});

test('a room stops at its number of images, however small they are', async () => {
  const { url, call } = await serve({ limits: { roomImages: 1 } });
  const { room, keys } = await setTable(url);
  const upload = () =>
    call(`api/rooms/${room.id}/images`, { method: 'POST', key: keys.gm, body: PICTURE });
  expect((await upload()).status).toBe(201);
  expect(await problemOf(upload())).toMatchObject(past('limit', '1 of them'));
});
