import { expect, onTestFinished, test } from 'vitest';
import { rmSync } from 'node:fs';
import { card, move, signal, signalsTo, stroke, token, until, watching } from './support/board.ts';
import { png, tableWithFiles } from './support/campaign.ts';
import { onEachStore, onPostgres, tempFolder } from './support/index.ts';
import { ManualClock } from './support/manual-clock.ts';
import { allRows, folderHolds } from './support/stored.ts';
import { createCharacter, problemOf, roll, serve, setTable, UNHURRIED } from './support/table.ts';

const namesOn = ({ state }) => [...state.items.values()].flatMap(({ name }) => name ?? []).sort();

async function boardTable(url: string, otherUrl = url) {
  const table = await setTable(url, otherUrl);
  const character = await table.ana.play(createCharacter('Lucrezia'));
  const board = await table.gm.play({ type: 'board.open' });
  await table.settle();
  const watch = async (key: string, at = url) =>
    (await watching(at, table.room.id, key, board)).watch;
  return { ...table, character, board, watch };
}

/** Resolves once some people have been sent every signal that the GM gave before it. */
async function signalsSettled({ gm, board }, wires, x = 1234) {
  expect(await signal(gm, { type: 'ping', board, x, y: 0 })).toBeNull();
  const heard = (wire) => signalsTo(wire).some((each) => each.type === 'ping' && each.x === x);
  await Promise.all(wires.map((wire) => wire.until(() => heard(wire))));
}

onEachStore((newStore) => {
  test('every screen follows a board through a restart, and finds it as it was left', async () => {
    const dataDir = tempFolder();
    onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
    const settings = { ...(await newStore()), dataDir };
    const first = await serve(settings);
    const { room, keys, gm, ana, board, character, watch } = await boardTable(first.url);
    await gm.play(token(board, 'Guard'));
    const lurker = await gm.play(token(board, 'Lurker', { hidden: true }));
    await ana.play(move(board, character, 120.4));
    const player = await watch(keys.ana);
    const spectator = await watch(keys.spectator);
    const { client, watch: own } = await watching(first.url, room.id, keys.gm, board);
    const line = await ana.play(stroke(board));
    await until(spectator, ({ items }) => items.has(line));
    expect([own, player, spectator].map(namesOn)).toEqual([
      ['Guard', 'Lurker'],
      ['Guard'],
      ['Guard'],
    ]);

    await first.stop();
    const revealing = client.send({ type: 'board.editToken', board, item: lurker, hidden: false });
    await serve({ ...settings, port: Number(new URL(first.url).port) });
    expect(await revealing).toEqual({ status: 'done' });
    for (const each of [own, player, spectator]) {
      await until(each, ({ status, items }) => status === 'ready' && items.has(lurker));
    }
    expect(spectator.state.items).toEqual(own.state.items);
    expect(player.state.items.get(character)).toMatchObject({ x: 120, y: 0 });

    await client.send({ type: 'board.close', board });
    await until(player, ({ status }) => status === 'gone');
    expect(player.state.items.size).toBe(0);
    await client.send({ type: 'board.erase', board, items: [line] });
    expect(await client.send({ type: 'board.open' })).toEqual({ status: 'done', created: board });
    await until(player, ({ status }) => status === 'ready');
    expect(player.state.items).toEqual(own.state.items);
    expect(player.state.items.size).toBe(3);
  });

  test('a picture on a board is open to the room while it is in sight, and never counts as unused', async () => {
    const table = await tableWithFiles(await serve(await newStore()));
    const { gm, keys } = table;
    const [map, face] = [await table.upload(png('map')), await table.upload(png('face'))];
    const seen = () =>
      Promise.all([map, face].map(async (id) => (await table.get(`/images/${id}`, keys.ana)).ok));
    const plan = { game: 'tic', title: 'The docks' };
    const preparedScene = await gm.play({ type: 'prep.saveScene', plan });
    const board = await gm.play({ type: 'board.prepare', preparedScene, picture: map });
    const item = await gm.play(token(board, 'Guard', { picture: face }));
    expect(await seen()).toEqual([false, false]);
    expect((await table.json('/images')).images.map(({ used }) => used)).toEqual([true, true]);

    await gm.play({ type: 'board.open', board });
    expect(await seen()).toEqual([true, true]);
    await gm.play({ type: 'board.editToken', board, item, hidden: true });
    expect(await seen()).toEqual([true, false]);
    await gm.play({ type: 'board.editToken', board, item, hidden: false });
    await gm.play({ type: 'board.close', board });
    expect(await seen()).toEqual([false, false]);

    await table.call(`/images/${map}`, keys.gm, { method: 'DELETE' });
    await gm.until(() => gm.view.gm.boards[0].picture === null);
    await gm.play({ type: 'prep.delete', item: preparedScene });
    expect((await table.json('/images')).images).toMatchObject([{ id: face, used: false }]);
  });

  test('the rows of a board go with the board, with its scene and with its room', async () => {
    const server = await serve(await newStore());
    const { room, gm, board } = await boardTable(server.url);
    const plan = { game: 'tic', title: 'The docks' };
    const preparedScene = await gm.play({ type: 'prep.saveScene', plan });
    const prepared = await gm.play({ type: 'board.prepare', preparedScene });
    const other = await gm.play({ type: 'board.open', picture: 'imap0001' });
    for (const each of [board, prepared, other]) await gm.play(stroke(each));
    const boardsStored = async () =>
      (await allRows(server.store.db)).board_items.map((row) => row.board).sort();

    await gm.play({ type: 'prep.delete', item: preparedScene });
    expect(await boardsStored()).toEqual([board, other].sort());
    await gm.play({ type: 'board.delete', board: other });
    expect(await boardsStored()).toEqual([board]);
    await server.rooms.delete(room.id);
    expect(await boardsStored()).toEqual([]);
  });
});

test("an erased card's words are left nowhere on the disk", async () => {
  const server = await serve();
  const { ana, board } = await boardTable(server.url);
  const item = await ana.play(card(board, 'REGRETTED'));
  await ana.play(move(board, item, 50));
  expect(folderHolds(server.dataDir, 'REGRETTED')).toBe(true);
  await ana.play({ type: 'board.erase', board, items: [item] });
  expect(folderHolds(server.dataDir, 'REGRETTED')).toBe(false);
});

test('a full board adds nothing to a join, to the state, or to what a roll reads and writes', async () => {
  const limits = { ...UNHURRIED, boardTokens: 50, boardStrokes: 200 };
  const server = await serve({ limits });
  const { room, gm, ana, keys, board, open } = await boardTable(server.url);
  const live = await server.rooms.open(room.id);
  const sizeOf = (value) => JSON.stringify(value).replace(/\d+/g, '0').length;
  const sizes = async () => [sizeOf(live.state), sizeOf((await open(keys.gm)).view)];

  const [state, view] = await sizes();
  const points = Array.from({ length: 200 }, (_, index) => index);
  for (let count = 0; count < limits.boardTokens; count++) await gm.play(token(board, 'Guard'));
  for (let count = 0; count < limits.boardStrokes; count++) await ana.play(stroke(board, points));
  expect(await ana.send(stroke(board))).toMatchObject({ code: 'limit' });
  expect(await sizes()).toEqual([state, view]);

  // With the table out of reach, any statement that touched it would fail.
  await server.store.db.schema.alterTable('board_items').renameTo('out_of_reach').execute();
  await ana.play(roll());
  expect((await open(keys.bruno)).view.board).toMatchObject({ id: board });
  expect((await server.store.load(room.id)).state).toEqual(live.state);
});

test('a board that is not open is as good as missing to all but the GMs', async () => {
  const { gm, keys, board, get } = await boardTable((await serve()).url);
  await gm.play({ type: 'board.close', board });
  const missing = await problemOf(get('/boards/bnothing1', keys.ana));
  expect(missing).toMatchObject({ status: 404, code: 'not-found' });
  expect(await problemOf(get(`/boards/${board}`, keys.ana))).toEqual(missing);
  expect(await problemOf(get(`/boards/${board}`, keys.spectator))).toEqual(missing);
  expect(await (await get(`/boards/${board}`, keys.gm)).json()).toEqual({ items: [] });
});

test('others see a drag as it happens, until it lands', async () => {
  const { keys, character, watch, ana } = await boardTable((await serve()).url);
  const [own, other] = [await watch(keys.ana), await watch(keys.spectator)];
  for (let x = 1; x <= 300; x++) own.drag(character, x, 5);
  await until(other, ({ drags }) => drags.get(character)?.x === 300);
  expect(other.state.drags.get(character)).toEqual({ seat: ana.seat, x: 300, y: 5 });
  expect(own.state.drags.size).toBe(0);

  expect(await own.drop(character, 99_999, 5)).toEqual({ status: 'done' });
  await until(other, ({ items }) => items.has(character));
  expect(other.state.items.get(character)).toMatchObject({ x: 4000 });
  expect(other.state.drags.size).toBe(0);
});

test('a signal that is bad, forbidden or one too many is refused with its reason', async () => {
  const clock = new ManualClock();
  const server = await serve({ clock, limits: { signalsPerSecond: 8 } });
  const table = await setTable(server.url);
  const { gm, ana, bruno, spectator } = table;
  const character = await ana.play(createCharacter('Lucrezia'));
  const board = await gm.play({ type: 'board.open' });
  const guard = await gm.play(token(board, 'Guard'));
  const ping = { type: 'ping', board, x: 0, y: 0 };

  const refusals = [
    [spectator, ping, 'forbidden', 'Spectators can only watch'],
    [ana, { ...ping, x: 4001 }, 'invalid', 'from -4000 to 4000'],
    [ana, { ...ping, y: NaN }, 'invalid', 'from -4000 to 4000'],
    [ana, { ...ping, board: 'bnothing1' }, 'stale', 'put away'],
    [ana, { ...ping, type: 'look', width: 9, height: 9 }, 'forbidden', 'Only the GM'],
    [ana, { ...ping, type: 'drag', item: guard }, 'forbidden', 'not yours'],
    [bruno, { ...ping, type: 'drag', item: character }, 'forbidden', 'not your character'],
  ];
  for (const [wire, sent, code, words] of refusals) {
    expect(await signal(wire, sent)).toEqual({ code, message: expect.stringContaining(words) });
  }

  for (let x = 1; x <= 8; x++) expect(await signal(gm, { ...ping, x })).toBeNull();
  expect(await signal(gm, ping)).toMatchObject({ code: 'rate-limited' });
  await gm.play(roll());
  clock.advance(1000);
  await ana.until(() => signalsTo(ana).length > 0);
  expect(signalsTo(ana)).toEqual([{ ...ping, x: 8, seat: gm.seat }]);
  expect(await signal(gm, ping)).toBeNull();
});

test('a drag that is still waiting to be sent is dropped when its token is hidden', async () => {
  const clock = new ManualClock();
  const { gm, ana } = await setTable((await serve({ clock })).url);
  const board = await gm.play({ type: 'board.open' });
  const item = await gm.play(token(board, 'Guard'));
  const drag = { type: 'drag', board, item, x: 1, y: 1 };
  expect(await signal(gm, drag)).toBeNull();
  await gm.play({ type: 'board.editToken', board, item, hidden: true });
  expect(await signal(gm, drag)).toBeNull();
  await signal(gm, { type: 'ping', board, x: 0, y: 0 });

  clock.advance(1000);
  for (const wire of [gm, ana]) await wire.until(() => signalsTo(wire).length > 0);
  expect(signalsTo(gm).map(({ type }) => type)).toEqual(['drag', 'ping']);
  expect(signalsTo(ana).map(({ type }) => type)).toEqual(['ping']);
});

onPostgres((postgres) => {
  async function twoNodes() {
    const databaseUrl = await postgres().newDatabase();
    const start = () => serve({ databaseUrl, limits: UNHURRIED });
    const [near, far] = [await start(), await start()];
    return { near, far, ...(await boardTable(near.url, far.url)) };
  }

  test('two people who move one token on two nodes leave it in the same place on every screen', async () => {
    const { near, far, keys, gm, ana, board, character, open, watch } = await twoNodes();
    const farAna = await open(keys.ana, far.url);
    const racing = Array.from({ length: 15 }, (_, turn) => [
      gm.play(move(board, character, turn)),
      farAna.play(move(board, character, -turn)),
      farAna.play(stroke(board)),
    ]);
    // These fetch the board while it is changing.
    const screens = [await watch(keys.bruno, near.url), await watch(keys.spectator, far.url)];
    await Promise.all(racing.flat());
    const last = await ana.play(stroke(board));

    for (const screen of screens) await until(screen, ({ items }) => items.has(last));
    const { items } = (await watch(keys.gm)).state;
    expect(items.size).toBe(17);
    for (const screen of screens) expect(screen.state.items).toEqual(items);
  });

  test("signals cross nodes, and a hidden token's reach only the GMs there", async () => {
    const table = await twoNodes();
    const { far, keys, gm, ana, bruno, spectator, board, character, open } = table;
    const farGm = await open(keys.gm, far.url);
    const lurker = await gm.play(token(board, 'Lurker', { hidden: true }));
    await table.settle();

    await signal(gm, { type: 'drag', board, item: lurker, x: 7, y: 7 });
    await farGm.until(() => signalsTo(farGm).some(({ item }) => item === lurker));
    await gm.play(move(board, lurker, 7));
    await signal(ana, { type: 'drag', board, item: character, x: 3, y: 3 });
    await signal(gm, { type: 'look', board, x: 0, y: 0, width: 800, height: 600 });
    await table.settle();
    await signalsSettled(table, [bruno, spectator]);
    for (const wire of [bruno, spectator]) {
      expect(signalsTo(wire).map(({ type }) => type)).toEqual(['drag', 'look', 'ping']);
      expect(JSON.stringify(wire.messages)).not.toContain(lurker);
    }
  });
});
