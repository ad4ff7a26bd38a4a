import { problem } from '@open-stakes/protocol';
import { actorOf, COMMAND_RULES, roomState, whyNot } from '@open-stakes/rules';
import { pipsCandidates, allTicCandidates } from '@open-stakes/rules/testing';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { card, move, signal, stroke, token } from '../support/board.ts';
import { imported } from '../support/campaign.ts';
import { BAD_VALUES, Garbage } from '../support/garbage.ts';
import { newSeatKey, onEachStore } from '../support/index.ts';
import { everyRoute } from '../support/routes.ts';
import { createCharacter, say, serve, setTable, UNHURRIED } from '../support/table.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 2);
const REQUESTS_FOR_EACH_ROUTE = 8 * ROUNDS;
const SHORT_TEXTS = BAD_VALUES.filter((value) => typeof value === 'string' && value.length < 100);

/** Done on a seat that matters, these would end the run. They are aimed at one that is not there. */
const AIMED_AT_A_SEAT = ['seat.remove', 'seat.replaceKey', 'seat.setRole', 'room.handOver'];

/** The same dice in every run. */
function seededServer(settings) {
  let draws = 0;
  const newSeed = () => createHash('sha256').update(`${SEED}|${draws++}`).digest('hex');
  return serve({ ...settings, newSeed, limits: UNHURRIED });
}

async function sendWithFixedNonce(wire, command) {
  const { id, dice } = wire.envelope(command);
  return wire.emit({ id, command, dice: { ...dice, nonce: '0'.repeat(32) } });
}

/** Moves the game on, so that bad input meets it in many states. */
async function playLegally(wire, garbage, game) {
  const { view } = wire;
  const actor = actorOf(view, wire.seat);
  const legal = game(view, actor, garbage.random).filter(
    (command) => !whyNot(view, actor, command),
  );
  if (legal.length > 0) await sendWithFixedNonce(wire, garbage.pick(legal));
}

onEachStore((newStore) => {
  test('every command, however spoilt, is done or refused, and a refusal changes nothing', async () => {
    const server = await seededServer(await newStore());
    const { room, gm, ana, bruno, keys, open, settle } = await setTable(server.url);
    const live = await server.rooms.open(room.id);
    const garbage = new Garbage(SEED);
    await ana.play(createCharacter('Lucrezia'));
    await bruno.play(createCharacter('Bruno'));

    for (let round = 0; round < ROUNDS; round++) {
      const game = round % 2 === 0 ? allTicCandidates : pipsCandidates;
      for (const rule of COMMAND_RULES) {
        await playLegally(garbage.pick([gm, ana, bruno]), garbage, game);
        const fitting = garbage.commandFor(rule, gm.view);
        if (AIMED_AT_A_SEAT.includes(rule.type)) fitting.seat = 'p0000000000';
        for (const command of [garbage.spoil(fitting), garbage.spoil(fitting), fitting]) {
          const before = live.seq;
          const answer = await sendWithFixedNonce(
            rule.by === 'seat' ? garbage.pick([gm, ana]) : gm,
            command,
          );
          const context = `${JSON.stringify(command).slice(0, 300)} ${server.logLines.at(-1)}`;
          expect(answer.code, context).not.toBeOneOf(['internal', 'unavailable']);
          expect(live.seq - before, context).toBe(answer.status === 'done' ? 1 : 0);
        }
        const { safety } = live.state.table;
        if (safety.paused) await gm.play({ type: 'safety.resume', card: safety.card });
      }
    }

    await settle([gm, ana]);
    expect(roomState.parse(live.state)).toEqual(live.state);
    expect((await server.store.load(room.id)).state).toEqual(live.state);
    expect((await open(keys.ana)).view).toEqual(ana.view);
    expect({}).not.toHaveProperty('polluted');
  });

  test('spoilt marks, moves and signals leave a board that can be exported and imported', async () => {
    const server = await seededServer(await newStore());
    const { gm, ana, spectator, keys, get } = await setTable(server.url);
    const garbage = new Garbage(SEED);
    const character = await ana.play(createCharacter('Lucrezia'));
    const board = await gm.play({ type: 'board.open' });
    const item = await gm.play(token(board, 'Guard'));
    const commands = [
      ...[token(board, 'Guard'), stroke(board), card(board, 'Here')],
      ...[move(board, item, 5), move(board, character, 5)],
      { type: 'board.editToken', board, item, name: 'Captain', hidden: true },
      { type: 'board.erase', board, items: [character, 'mnothing1'] },
    ];
    const signals = [
      { type: 'ping', board, x: 0, y: 0 },
      { type: 'drag', board, item, x: 0, y: 0 },
      { type: 'look', board, x: 0, y: 0, width: 90, height: 60 },
    ];

    for (let turn = 0; turn < 60 * ROUNDS; turn++) {
      const answer = await garbage.pick([gm, ana]).send(garbage.spoil(garbage.pick(commands)));
      expect(answer.code).not.toBeOneOf(['internal', 'unavailable']);
      const sent = garbage.spoil(garbage.pick([...signals, null]));
      const refusal = await signal(garbage.pick([gm, ana, spectator]), sent);
      if (refusal) expect(problem.parse(refusal).code).not.toBeOneOf(['internal', 'unavailable']);
    }
    const file = await (await get('/export', keys.gm)).text();
    expect(JSON.parse(file).boardItems.length).toBeGreaterThan(1);
    const copy = await imported(server, file);
    expect(JSON.parse(await copy.text('/export')).boardItems).toEqual(JSON.parse(file).boardItems);
    expect(server.logLines).toEqual([]);
  });

  test('every route answers bad input with a right result or a coded refusal', async () => {
    const server = await seededServer(await newStore());
    const { room, keys, gm, get } = await setTable(server.url);
    const garbage = new Garbage(SEED);
    const preparedScene = await gm.play({
      type: 'prep.saveScene',
      plan: { game: 'tic', title: 'A' },
    });
    await gm.play(stroke(await gm.play({ type: 'board.prepare', preparedScene })));
    const bodies = [
      { title: 'Dawn' },
      { name: 'Sam', key: newSeatKey() },
      await (await get('/export', keys.gm)).json(),
      await (await get('/prep/export', keys.gm)).json(),
    ];
    const encoded = () => encodeURIComponent(garbage.pick(SHORT_TEXTS).toWellFormed());

    for (const { method, path } of everyRoute()) {
      // With the owner's key, the route that deletes the room would end the run.
      const bestKey = method === 'DELETE' && path.endsWith(':room') ? keys.ana : keys.gm;
      for (let request = 0; request < REQUESTS_FOR_EACH_ROUTE; request++) {
        const name = garbage.pick(['before', 'scene', 'kind', 'seat', 'from', 'session', 'only']);
        const query = garbage.pick(['', `?${name}=${encoded()}`, `?${name}=1&${name}=2`, '?%=%ff']);
        const address = path
          .replace(':room', () => (garbage.random() < 0.9 ? room.id : encoded()))
          .replace(/:\w+/, () => encoded());
        const json = JSON.stringify(garbage.spoil(garbage.pick(bodies)));
        const body = method === 'POST' ? garbage.pick([json, json, json, json.slice(0, -1)]) : null;
        const key = garbage.pick([bestKey, bestKey, keys.player, keys.spectator, '%00']);

        const response = await server.call(address + query, { method, key, body });
        const text = await response.text();
        const context = `${method} ${address}${query} ${body?.slice(0, 300)} ${server.logLines.at(-1)}`;
        expect(response.status, context).toBeLessThan(500);
        if (!response.ok) expect(problem.safeParse(JSON.parse(text)).success, context).toBe(true);
      }
    }
    expect(server.logLines).toEqual([]);
    expect(await gm.send(say('Still here'))).toMatchObject({ status: 'done' });
    expect({}).not.toHaveProperty('polluted');
  });
});

test('a spoilt envelope, a missing ack or an unknown event disturbs nobody', async () => {
  const { url, logLines } = await serve({ limits: UNHURRIED });
  const { ana, gm, keys, open, settle } = await setTable(url);
  for (const value of [...BAD_VALUES, undefined, Buffer.alloc(8)]) {
    const good = ana.envelope(say('Unwanted'));
    const spoilt = [value, { ...good, command: value }, { ...good, id: [value] }];
    for (const envelope of [...spoilt, { ...good, dice: { ...good.dice, nonce: value } }]) {
      expect(await ana.emit(envelope)).toMatchObject({ status: 'refused' });
    }
    for (const event of ['command', 'probe', 'error', 'message', 'signal', 'nonsense']) {
      ana.socket.emit(event, value);
    }
    ana.socket.emit('command', good);
  }
  expect(await ana.socket.emitWithAck('command')).toMatchObject({ code: 'invalid' });

  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  for (const packet of ['9', '2{', '2[]', '2["disconnect"]', '39[]', `21["command",${deep}]`]) {
    const wire = await open(keys.bruno);
    wire.socket.io.engine.write(packet);
    await wire.socket.emitWithAck('probe').catch(() => null);
  }
  await settle([gm, ana]);
  expect(gm.entries).toHaveLength(1);
  expect(logLines).toEqual([]);
});
