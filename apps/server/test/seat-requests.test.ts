import { hashKey, SEAT_REQUEST_MINUTES, wordsFor } from '@open-stakes/rules';
import { expect, test } from 'vitest';
import { newSeatKey, onPostgres } from './support/index.ts';
import { ManualClock } from './support/manual-clock.ts';
import { createCharacter, problemOf, serve, setTable } from './support/table.ts';

/** The usual table, and Carla, who has a seat and is not connected. The asker goes to `door`. */
async function tableWithCarlaAway(server, door = server) {
  const table = await setTable(server.url);
  const { room, keys } = table;
  const carla = await server.joinRoom(room, 'Carla');
  const call = (path, options = {}) =>
    door.call(`api/rooms/${room.id}${path}`, { key: keys.player, ...options });

  async function ask(seat = carla.seat, key = newSeatKey()) {
    const response = await call('/seat-requests', { json: { seat, key } });
    return { key, http: response.status, ...(await response.json()) };
  }
  const statusOf = async ({ id }) => (await (await call(`/seat-requests/${id}`)).json()).status;
  const opens = async (key) => (await call('', { key })).ok;
  const absent = async () => (await (await call('/seats')).json()).seats;
  return { ...table, carla, call, ask, statusOf, opens, absent };
}

const letIn = ({ id }) => ({ type: 'seat.letBackIn', request: id });

test('in a locked room, the click grants the one request that it names, and tells the table', async () => {
  const table = await tableWithCarlaAway(await serve());
  const { gm, ana, spectator, carla, ask, statusOf, opens, settle } = table;
  await gm.play({ type: 'room.setAccess', locked: true });
  expect(await table.absent()).toEqual([{ id: carla.seat, name: 'Carla', character: null }]);

  const first = await ask();
  expect(await ask(carla.seat, first.key)).toEqual(first);
  await settle();
  expect(gm.view.gm.seatRequests).toEqual([
    { id: first.id, seat: carla.seat, code: expect.stringMatching(/^\d{4}$/), contested: false },
  ]);

  const second = await ask();
  await settle();
  expect(gm.view.gm.seatRequests).toMatchObject([
    { code: first.code, contested: true },
    { code: second.code, contested: true },
  ]);
  expect(second.code).not.toBe(first.code);
  expect(await opens(second.key)).toBe(false);
  expect(await ana.send(letIn(second))).toMatchObject({ code: 'forbidden' });

  await gm.play(letIn(second));
  await settle();
  const keys = [carla.key, first.key, second.key];
  expect(await Promise.all(keys.map(opens))).toEqual([false, false, true]);
  expect([await statusOf(first), await statusOf(second)]).toEqual(['declined', 'granted']);
  expect(await gm.send(letIn(first))).toMatchObject({ code: 'stale' });
  expect(JSON.stringify(wordsFor(ana.entries.at(-2)))).toContain('let Carla back into their seat');

  expect(JSON.stringify([ana.messages, spectator.messages])).not.toContain(second.id);
  expect(JSON.stringify(gm.messages)).not.toContain(hashKey(second.key));
});

test('listing and asking need the current player link, and a new link ends what was asked', async () => {
  const { gm, keys, carla, call, ask } = await tableWithCarlaAway(await serve());
  const request = await ask();
  const attempts = async (key) => {
    const answers = await Promise.all([
      call('/seats', { key }),
      call('/seat-requests', { key, json: { seat: carla.seat, key: newSeatKey() } }),
      call(`/seat-requests/${request.id}`, { key }),
      call(`/seat-requests/${request.id}`, { key, method: 'DELETE' }),
    ]);
    return [...new Set(answers.map(({ status }) => status))];
  };
  expect(await attempts(keys.spectator)).toEqual([403]);
  expect(await attempts(keys.ana)).toEqual([403]);

  await gm.play({ type: 'room.replaceLink', link: 'player' });
  expect(await attempts(keys.player)).toEqual([401]);
  expect(await gm.send(letIn(request))).toMatchObject({ code: 'stale' });
});

test('the seat of a GM, or of someone who is there, is neither listed nor given', async () => {
  const { gm, ana, keys, carla, ask, absent, statusOf } = await tableWithCarlaAway(await serve());
  expect(await ask(ana.seat)).toMatchObject({ http: 409, code: 'not-now' });
  expect(await ask(carla.seat, keys.ana)).toMatchObject({ http: 400, code: 'invalid' });
  expect(await ask(carla.seat, 'short')).toMatchObject({ http: 400, code: 'invalid' });

  const request = await ask();
  await gm.play({ type: 'seat.setRole', seat: carla.seat, role: 'gm' });
  expect(await gm.send(letIn(request))).toMatchObject({ code: 'stale' });
  expect(await statusOf(request)).toBe('declined');
  expect(await absent()).toEqual([]);
  for (const seat of [carla.seat, gm.seat])
    expect(await ask(seat)).toMatchObject({ code: 'stale' });
});

test('a request ends when its seat is removed, reissued, made the owner, or a GM for a while', async () => {
  const server = await serve();
  const { gm, room, ask, statusOf, opens } = await tableWithCarlaAway(server);
  const changes = [
    [{ type: 'seat.remove' }],
    [{ type: 'seat.replaceKey', keyHash: hashKey(newSeatKey()) }],
    [
      { type: 'seat.setRole', role: 'gm' },
      { type: 'seat.setRole', role: 'player' },
    ],
    [{ type: 'room.handOver' }],
  ];
  for (const commands of changes) {
    const { seat } = await server.joinRoom(room, 'Dario');
    const request = await ask(seat);
    for (const command of commands) await gm.play({ ...command, seat });
    expect(await gm.send(letIn(request))).toMatchObject({ code: 'stale' });
    expect([await statusOf(request), await opens(request.key)]).toEqual(['declined', false]);
  }
});

test('undo neither revives a request nor takes a seat back, and an export holds none', async () => {
  const { gm, keys, carla, get, ask, opens, statusOf } = await tableWithCarlaAway(await serve());
  const [granted, rival] = [await ask(), await ask()];
  const exported = await (await get('/export', keys.gm)).text();
  expect([granted.id, hashKey(granted.key)].filter((each) => exported.includes(each))).toEqual([]);

  await gm.play(createCharacter('Zanni'));
  await gm.play(letIn(granted));
  await gm.play({ type: 'undo', step: gm.view.gm.undo.step });
  expect([await opens(carla.key), await opens(granted.key)]).toEqual([false, true]);
  expect(await statusOf(rival)).toBe('declined');
});

test('requests are bounded however they end, and expire', async () => {
  const clock = new ManualClock();
  const table = await tableWithCarlaAway(await serve({ clock, limits: { seatRequests: 3 } }));
  const { gm, call, ask, statusOf } = table;
  const [withdrawn, declined, waiting] = [await ask(), await ask(), await ask()];
  await call(`/seat-requests/${withdrawn.id}`, { method: 'DELETE' });
  await gm.play({ type: 'seat.turnAway', request: declined.id });
  expect([await statusOf(withdrawn), await statusOf(declined)]).toEqual(['withdrawn', 'declined']);
  expect(gm.view.gm.seatRequests).toMatchObject([{ id: waiting.id, contested: true }]);
  expect(await ask()).toMatchObject({ code: 'limit', message: expect.stringContaining('3 times') });

  // The last round before the deadline leaves it, so that the command itself has to refuse.
  clock.advance(SEAT_REQUEST_MINUTES * 60_000 - 1);
  clock.advance(1);
  expect(await gm.send(letIn(waiting))).toMatchObject({ code: 'stale' });
  expect(await problemOf(call(`/seat-requests/${waiting.id}`))).toMatchObject({ status: 404 });
  clock.advance(60_000);
  await gm.until(() => gm.view.gm.seatRequests.length === 0);
  expect(await ask()).toMatchObject({ status: 'waiting' });
});

test('someone who was removed while away is told so', async () => {
  const { gm, carla, call } = await tableWithCarlaAway(await serve());
  await gm.play({ type: 'seat.remove', seat: carla.seat });
  expect(await problemOf(call('', { key: carla.key }))).toMatchObject({
    code: 'bad-key',
    removed: true,
  });
});

test('an imported room knows who played each character, under their latest names', async () => {
  const server = await serve();
  const { gm, ana, bruno, keys, get } = await setTable(server.url);
  const own = await ana.play(createCharacter('Lucrezia'));
  await ana.play({ type: 'cast.rename', character: own, name: 'Lucia' });
  await ana.play({ type: 'seat.rename', seat: ana.seat, name: 'Anna' });
  await gm.play(createCharacter('Unplayed'));
  const claimed = await gm.play(createCharacter('Zanni'));
  await bruno.play({ type: 'cast.claim', character: claimed });

  const body = await (await get('/export', keys.gm)).text();
  const { room } = await (await server.call('api/rooms/import', { method: 'POST', body })).json();
  const { state } = await server.rooms.open(room);
  expect(state.table.formerPlayers).toEqual({ [own]: 'Anna', [claimed]: 'Bruno' });
});

onPostgres((postgres) => {
  test('a request made on one node is answered on another', async () => {
    const databaseUrl = await postgres().newDatabase();
    const [near, door] = [await serve({ databaseUrl }), await serve({ databaseUrl })];
    const { gm, carla, ask, absent, statusOf, opens } = await tableWithCarlaAway(near, door);
    await expect.poll(absent, { timeout: 30_000 }).toMatchObject([{ name: 'Carla' }]);

    const request = await ask();
    await gm.until(() => gm.view.gm.seatRequests.length === 1);
    await gm.play(letIn(request));
    expect(await statusOf(request)).toBe('granted');
    expect([await opens(carla.key), await opens(request.key)]).toEqual([false, true]);
  });
});
