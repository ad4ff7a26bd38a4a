import { hashKey } from '@open-stakes/rules';
import { expect, test } from 'vitest';
import { card, move, signal, signalsTo, stroke, token } from './support/board.ts';
import { everyRoute } from './support/routes.ts';
import { allRows } from './support/stored.ts';
import { createCharacter, PICTURE, roll, say, serve, setTable } from './support/table.ts';

const FOR_GMS = [
  'GM-NOTES',
  'HIDDEN-DANGER',
  'DANGER-LIMITS',
  'PREP-TITLE',
  'PREP-TEXT',
  'HANDOUT',
  'PAGE-TITLE',
  'PAGE-TEXT',
  'A-CHAPTER',
  'SECRET-CLOCK',
  'NPC-NAME',
  'NPC-LINE',
  'NPC-NOTES',
  'HIDDEN-TOKEN',
  'PREPARED-TOKEN',
  'PREPARED-CARD',
];
const FOR_SEATS = ['TABLE-TALK', 'A-VEIL'];
const ASKERS_KEY = `k${'a5'.repeat(16)}`;

/** A hidden token on the open board, and a prepared board, each used in every way. */
async function secretsOnBoards(gm, board: string, picture: string) {
  const [preparedScene] = gm.view.gm.prep.scenes;
  const prepared = await gm.play({ type: 'board.prepare', preparedScene, picture });
  const lurker = await gm.play(token(board, 'HIDDEN-TOKEN', { hidden: true, picture }));
  const waiting = await gm.play(token(prepared, 'PREPARED-TOKEN', { picture }));
  for (const [on, item] of [
    [board, lurker],
    [prepared, waiting],
  ]) {
    await signal(gm, { type: 'drag', board: on, item, x: 1, y: 1 });
    await gm.until(() => signalsTo(gm).some((heard) => heard.item === item));
    await gm.play(move(on, item, 2));
  }
  const doomed = await gm.play(token(board, 'HIDDEN-TOKEN', { hidden: true }));
  await gm.play({ type: 'board.erase', board, items: [doomed] });
  await gm.play(card(prepared, 'PREPARED-CARD'));
  await gm.play(stroke(prepared));
  await gm.play({ type: 'board.lock', board: prepared, locked: true });
  await signal(gm, { type: 'ping', board: prepared, x: 1, y: 1 });
  return { boards: [board, prepared], secretIds: [prepared, lurker, waiting, doomed] };
}

/** A room with a marker in every kind of secret. */
async function roomOfSecrets() {
  const server = await serve();
  const table = await setTable(server.url);
  const { room, gm, ana, bruno, keys } = table;
  const body = Buffer.concat([PICTURE, Buffer.from('PRIVATE-PICTURE')]);
  const upload = server.call(`api/rooms/${room.id}/images`, { method: 'POST', key: keys.gm, body });
  const { image } = await (await upload).json();

  await ana.play(createCharacter('Lucrezia'));
  await ana.play(roll());
  await gm.play({ type: 'room.setAccess', spectatorsSeeTableTalk: false });
  const chat = await ana.play(say('TABLE-TALK'));
  await ana.play({ type: 'talk.edit', entry: chat, text: 'TABLE-TALK, edited' });
  await ana.play({ type: 'safety.addBoundary', kind: 'veil', text: 'A-VEIL' });
  const whisper = await bruno.play({ type: 'talk.whisper', to: [gm.seat], text: 'WHISPER' });
  await bruno.play({ type: 'talk.edit', entry: whisper, text: 'WHISPER, edited' });
  for (const entry of [chat, whisper]) await bruno.play({ type: 'feed.star', entry });
  const shown = await gm.play({ type: 'talk.narrate', text: 'Fit for anyone.' });
  const dangers = [
    { name: 'HIDDEN-DANGER', hidden: true },
    { name: 'Cannon fire', limits: 'DANGER-LIMITS' },
  ];
  const unmet = { name: 'NPC-NAME', line: 'NPC-LINE', notes: 'NPC-NOTES', portrait: image };
  const npc = await gm.play({ type: 'prep.saveNpc', plan: unmet });
  const cast = [{ npc, name: unmet.name, hidden: true }];
  const plan = { game: 'pips', dangers: [...dangers, { name: unmet.name }] };
  const scene = await gm.play({ type: 'scene.start', plan, cast });
  const board = await gm.play({ type: 'board.open' });
  await gm.play({ type: 'previously.play', entries: [shown] });
  await table.settle();

  const away = await server.joinRoom(room, 'Carla');
  const asking = { seat: away.seat, key: ASKERS_KEY };
  const asked = server.call(`api/rooms/${room.id}/seat-requests`, {
    key: keys.player,
    json: asking,
  });
  const { id: seatRequest } = await (await asked).json();
  await table.settle();

  const secretly = [
    { type: 'scene.edit', scene, notes: 'GM-NOTES' },
    { type: 'prep.saveScene', plan: { game: 'tic', title: 'PREP-TITLE', readAloud: 'PREP-TEXT' } },
    { type: 'prep.saveHandout', plan: { title: 'HANDOUT', picture: image } },
  ];
  for (const command of secretly) await gm.play(command);
  await gm.play({
    type: 'prep.saveNotes',
    item: 'lpage0001',
    title: 'PAGE-TITLE',
    text: 'PAGE-TEXT',
  });
  await gm.play({ type: 'prep.setChapter', items: gm.view.gm.prep.scenes, chapter: 'A-CHAPTER' });
  const clock = await gm.play({
    type: 'clock.start',
    name: 'SECRET-CLOCK',
    segments: 4,
    secret: true,
  });
  await gm.play({ type: 'clock.set', clock, filled: 1 });
  await gm.play({ type: 'undo', step: gm.view.gm.undo.step });
  const onBoards = await secretsOnBoards(gm, board, image);
  await table.settle();
  return { server, ...onBoards, npc, seatRequest, image, scene, whisper, ...table };
}

/** The answers of every route to one key, and of its socket both live and on joining. */
async function allSentTo(
  key: string,
  { server, room, image, scene, whisper, boards, open },
  wire?,
) {
  const sent = [JSON.stringify([wire?.messages, wire && (await open(key)).messages])];
  const deletesRoom = ({ method, path }) => Number(method === 'DELETE' && path.endsWith(':room'));
  const routes = everyRoute().sort((left, right) => deletesRoom(left) - deletesRoom(right));
  // Every marker has an E or an A in it.
  const searches = ['?q=e', '?q=a', '?starred=true', `?at=${whisper}`];
  const queries = ['', `?scene=${scene}`, '?kind=talk.whisper', '?session=1', ...searches];
  for (const { method, path } of routes) {
    const address = path.replace(':room', room.id).replace(':image', image);
    const addresses = path.includes(':board')
      ? boards.map((board) => address.replace(':board', board))
      : queries.map((query) => address + query);
    for (const each of addresses) {
      const response = await server.call(each, { method, key });
      sent.push(JSON.stringify([...response.headers]), await response.text());
    }
  }
  return sent.join('\n');
}

test('no secret reaches anyone who may not see it, on any socket or route', async () => {
  const table = await roomOfSecrets();
  const { server, room, keys, ana, bruno, gm, spectator, image } = table;
  const { state } = await server.rooms.open(room.id);
  const seatKeys = [keys.gm, keys.ana, keys.bruno, ASKERS_KEY];
  const stored = [...(await server.store.seeds(room.id)).values(), state.table.idSecret];
  const forNobody = [...stored, ...seatKeys, ...seatKeys.map(hashKey)];
  const forGms = [
    ...FOR_GMS,
    'PRIVATE-PICTURE',
    image,
    keys.player,
    keys.spectator,
    table.seatRequest,
    table.npc,
    ...table.secretIds,
  ];
  const markers = [...forNobody, ...forGms, 'WHISPER', ...FOR_SEATS];
  const foundIn = (text: string) => markers.filter((marker) => text.includes(marker));

  expect(foundIn(await allSentTo(keys.player, table))).toEqual([]);
  expect(foundIn(await allSentTo(keys.spectator, table, spectator))).toEqual([]);
  expect(foundIn(await allSentTo(keys.ana, table, ana))).toEqual(FOR_SEATS);
  expect(foundIn(await allSentTo(keys.bruno, table, bruno))).toEqual(['WHISPER', ...FOR_SEATS]);
  for (const path of [
    '/feed?as=spectator',
    '/search?q=e&as=spectator',
    '/previously',
    '/previously/playing',
    '/receipts',
  ]) {
    expect(foundIn(await (await table.get(path, keys.gm)).text())).toEqual([]);
  }
  expect(foundIn(await (await table.get('/recap', keys.gm)).text())).not.toContain('WHISPER');
  const rows = JSON.stringify(await allRows(server.store.db));
  expect(seatKeys.filter((key) => rows.includes(key))).toEqual([]);
  expect(server.logLines).toEqual([]);

  // The search does find them where they belong. It comes last: the GM's key deletes the room.
  expect(foundIn(await allSentTo(keys.gm, table, gm))).toEqual([
    ...forGms,
    'WHISPER',
    ...FOR_SEATS,
  ]);
});

test('what was shown by mistake and undone is on no route, in no label and in no later join', async () => {
  const table = await roomOfSecrets();
  const { keys, gm, npc, open } = table;
  const { pips, clocks } = gm.view.gm.secrets;
  const slips = [
    ...pips.hiddenDangers.map(({ id }) => ({ type: 'pips.revealDanger', danger: id })),
    { type: 'npc.enter', npc },
    { type: 'clock.reveal', clock: clocks[0].id },
  ];
  for (const slip of slips) {
    await gm.play(slip);
    await gm.play({ type: 'undo', step: gm.view.gm.undo.step });
  }
  for (const key of [keys.ana, keys.spectator]) {
    const sent = await allSentTo(key, table, await open(key));
    expect([...FOR_GMS, 'PRIVATE-PICTURE'].filter((marker) => sent.includes(marker))).toEqual([]);
  }
});

test('a private handout and its picture reach only its reader and the GMs', async () => {
  const table = await roomOfSecrets();
  const { keys, gm, ana, bruno, spectator, image } = table;
  const plan = { title: 'GIVEN-TITLE', text: 'GIVEN-TEXT', picture: image };
  await gm.play({ type: 'handout.give', to: [ana.seat], plan });
  await table.settle();
  const markers = ['GIVEN-TITLE', 'GIVEN-TEXT', 'PRIVATE-PICTURE', image];
  const foundIn = (text: string) => markers.filter((marker) => text.includes(marker));

  expect(foundIn(await allSentTo(keys.ana, table, ana))).toEqual(markers);
  expect(foundIn(await allSentTo(keys.bruno, table, bruno))).toEqual([]);
  expect(foundIn(await allSentTo(keys.spectator, table, spectator))).toEqual([]);
  expect(foundIn(await allSentTo(keys.player, table))).toEqual([]);
  expect(foundIn(await (await table.get('/recap', keys.gm)).text())).toEqual([]);
});

test('a hidden event leaves no trace: no message, and no gap in the numbers', async () => {
  const { gm, ana, spectator, boards } = await roomOfSecrets();
  // Any signal that had leaked would come no later than this one.
  const ping = { type: 'ping', board: boards[0], x: 0, y: 0 };
  await signal(gm, ping);
  for (const wire of [ana, spectator]) {
    await wire.until(() => signalsTo(wire).length > 0);
    expect(signalsTo(wire)).toEqual([{ ...ping, seat: gm.seat }]);
    const messages = wire.messages.filter(({ type }) => !['presence', 'signals'].includes(type));
    const lastTwo = messages.slice(-2).map(({ entries }) => entries.map(({ body }) => body.kind));
    expect(lastTwo).toEqual([['talk.narration'], ['talk.narration']]);
    expect(messages.map(({ n }) => n)).toEqual(messages.map((_message, index) => index));
  }
});
