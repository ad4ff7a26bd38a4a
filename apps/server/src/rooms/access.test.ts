import { hashKey } from '@open-stakes/rules';
import { expect, test } from 'vitest';
import { newSeatKey } from '../../test/support/index.ts';
import { problemOf, say, serve, setTable } from '../../test/support/table.ts';

test('a handshake without a key that opens the room is refused with the reason', async () => {
  const server = await serve();
  const { keys, open } = await setTable(server.url);
  const elsewhere = await server.createRoom();
  const refusal = (key, options?) => open(key, server.url, options).catch(({ code }) => code);

  for (const key of [undefined, 7, '', keys.gm.slice(0, -1), newSeatKey(), elsewhere.keys.gm]) {
    expect(await refusal(key)).toBe('bad-key');
  }
  expect(await refusal(keys.player)).toBe('forbidden');
  for (const room of ['aaaaaaaaaaaa', 'cut', '\0']) {
    expect(await refusal(keys.gm, { query: { room } })).toBe('no-room');
  }
  expect(await refusal(keys.gm, { query: {} })).toBe('no-room');
  expect(await refusal(keys.gm, { auth: { version: 2, key: keys.gm } })).toBe('version');
});

test('removing a seat cuts all its sockets and its key at once', async () => {
  const { gm, ana, keys, open, get } = await setTable((await serve()).url);
  const secondTab = await open(keys.ana);
  await gm.play({ type: 'seat.remove', seat: ana.seat });

  expect([await ana.closedWith(), await secondTab.closedWith()]).toEqual(['removed', 'removed']);
  expect(ana.ofType('update')).toEqual([]);
  expect(await problemOf(get('/feed', keys.ana))).toMatchObject({ status: 401, code: 'bad-key' });
  await expect(open(keys.ana)).rejects.toMatchObject({ code: 'bad-key' });
});

test('whoever replaces their own key is answered, and the old key can do no more', async () => {
  const { ana, keys, open } = await setTable((await serve()).url);
  const key = newSeatKey();
  const answers = await Promise.all([
    ana.send({ type: 'seat.replaceKey', seat: ana.seat, keyHash: hashKey(key) }),
    ana.send(say('Too late')).catch(() => ({ code: 'bad-key' })),
  ]);

  expect(answers).toMatchObject([{ status: 'done' }, { code: 'bad-key' }]);
  expect(await ana.closedWith()).toBe('bad-key');
  const moved = await open(key);
  expect(moved.seat).toBe(ana.seat);
  expect(JSON.stringify(moved.messages)).not.toContain('Too late');
  await expect(open(keys.ana)).rejects.toMatchObject({ code: 'bad-key' });
});

test('replacing or closing the spectator link sends its audience away', async () => {
  const { gm, spectator, open, get } = await setTable((await serve()).url);
  await gm.play({ type: 'room.replaceLink', link: 'spectator' });
  expect(await spectator.closedWith()).toBe('bad-key');

  const key = gm.view.gm.links.spectator;
  const newcomer = await open(key);
  await gm.play({ type: 'room.setAccess', spectatorsAllowed: false });
  expect(await newcomer.closedWith()).toBe('spectating-closed');
  await expect(open(key)).rejects.toMatchObject({ code: 'spectating-closed' });
  for (const path of ['', '/feed', '/receipts']) {
    expect(await problemOf(get(path, key))).toMatchObject({ code: 'spectating-closed' });
  }
});

test("a change of role brings a fresh snapshot, and then that role's updates", async () => {
  const { gm, ana, settle } = await setTable((await serve()).url);
  await gm.play({ type: 'seat.setRole', seat: ana.seat, role: 'gm' });
  await settle();
  expect(ana.view).toEqual(gm.view);

  await ana.play({ type: 'seat.setRole', seat: ana.seat, role: 'player' });
  expect(ana.view.gm).toBeNull();
  await gm.play({ type: 'scene.start', plan: { game: 'tic', notes: 'The butler' } });
  await settle();
  expect(ana.ofType('snapshot').map(({ audience }) => audience)).toEqual([
    'player',
    'gm',
    'player',
  ]);
  expect(JSON.stringify(ana.messages)).not.toContain('The butler');
});

test('a spectator can send no command, and a player none of the GM’s', async () => {
  const { ana, spectator } = await setTable((await serve()).url);
  const forbidden = { status: 'refused', code: 'forbidden' };
  expect(await spectator.send(say('Boo'))).toMatchObject(forbidden);
  expect(await spectator.send({ type: 'safety.pause' })).toMatchObject(forbidden);
  expect(await ana.send({ type: 'room.rename', title: 'Mine' })).toMatchObject(forbidden);
});

test('a deleted room closes every socket and opens no more', async () => {
  const { url, rooms } = await serve();
  const { room, gm, spectator, keys, get } = await setTable(url);
  await rooms.delete(room.id);
  expect([await gm.closedWith(), await spectator.closedWith()]).toEqual(['no-room', 'no-room']);
  expect(await problemOf(get('', keys.gm))).toMatchObject({ status: 404, code: 'no-room' });
});
