import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { connect, createRoom, describeRoom, joinRoom, newSeatKey, RoomError } from './index.ts';
import { setTable } from './testing/table.ts';

test('a link says what it opens', async () => {
  const { server } = await setTable();
  const { links } = await createRoom(server().url.slice(0, -1), { title: 'The Masque' });
  const summary = { title: 'The Masque', joinProblem: null };
  expect(await describeRoom(links.gm)).toEqual({ ...summary, key: 'seat' });
  expect(await describeRoom(links.player)).toEqual({ ...summary, key: 'player' });
  expect(await describeRoom(links.spectator)).toEqual({ ...summary, key: 'spectator' });
});

test('joining again with the same key gives the same seat', async () => {
  const { links, gm } = await setTable();
  const newcomer = { name: 'Bruno', key: newSeatKey() };
  expect(await joinRoom(links.player, newcomer)).toBe(await joinRoom(links.player, newcomer));
  await gm.send({ type: 'room.rename', title: 'After both' });
  expect(gm.state.room.view.seats.map(({ name }) => name)).toEqual(['GM', 'Lucrezia', 'Bruno']);
});

test("a refusal is thrown with the server's code and sentence", async () => {
  const { links, gm, server } = await setTable();
  await expect(joinRoom(links.spectator, { name: 'Bruno' })).rejects.toMatchObject({
    code: 'forbidden',
    message: 'Only the player link can do that.',
  });
  await expect(gm.request('nothing-here')).rejects.toMatchObject({ code: 'not-found' });

  await server().stop();
  await expect(describeRoom(links.gm)).rejects.toMatchObject({ code: 'unavailable' });
});

test('a password typed on another keyboard layout is refused in words, before anything is sent', async () => {
  const { server } = await setTable();
  await expect(createRoom(server().url, { password: 'пароль' })).rejects.toMatchObject({
    code: 'password',
    message: expect.stringContaining('Check your keyboard layout'),
  });
});

test('a link that is cut off is refused before anything is sent', async () => {
  const cutOff = 'http://table.invalid/r/abcdefghijkl#k0123';
  expect(() => connect(cutOff)).toThrow(RoomError);
  await expect(describeRoom(cutOff)).rejects.toMatchObject({ code: 'bad-key' });
});

test.each([
  [502, '<h1>Bad Gateway</h1>', 'unavailable'],
  [413, '<h1>Too Large</h1>', 'too-large'],
  [200, '<h1>Sign in to this Wi-Fi</h1>', 'unavailable'],
  [200, '{"hello":"world"}', 'version'],
])('a proxy that answers %i with %s gives the code %s', async (status, body, code) => {
  const proxy = createServer((_request, response) => response.writeHead(status).end(body));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const created = createRoom(`http://127.0.0.1:${proxy.address().port}`);
  await expect(created).rejects.toMatchObject({ name: 'RoomError', code });
});
