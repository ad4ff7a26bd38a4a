import { expect, test, vi } from 'vitest';
import { card, move, stroke, token } from '../../test/support/board.ts';
import { imported, importInto, png, tableWithFiles } from '../../test/support/campaign.ts';
import { onEachStore } from '../../test/support/index.ts';
import { allRows } from '../../test/support/stored.ts';
import { createCharacter, problemOf, serve } from '../../test/support/table.ts';

const SMALL = { boards: 2, boardTokens: 1, boardCards: 1, boardStrokes: 1, boardStrokePoints: 2 };
const kindsIn = ({ items }) => items.map(({ kind }) => kind).sort();

/** A scene whose board is open, and as full as `SMALL` allows. */
async function preparedTable(server) {
  const table = await tableWithFiles(server);
  const { gm, ana } = table;
  const [map, face] = [await table.upload(png('map')), await table.upload(png('face'))];
  const character = await ana.play(createCharacter('Lucrezia'));
  const plan = { game: 'tic', title: 'The docks' };
  const preparedScene = await gm.play({ type: 'prep.saveScene', plan });
  const board = await gm.play({ type: 'board.prepare', preparedScene, picture: map });
  await gm.play(token(board, 'Lurker', { picture: face, hidden: true }));
  await gm.play({ type: 'board.open', board });
  await ana.play(stroke(board, [-4000, 4000, 0.4, -0.4]));
  await ana.play(card(board, 'Zoë 🎲'));
  await ana.play(move(board, character, 30));
  return { ...table, board, map, face };
}

onEachStore((newStore) => {
  test('a full board comes back from a room export open, with its secrets and its limits', async () => {
    const server = await serve({ ...(await newStore()), limits: SMALL });
    const { board, map, face, ...table } = await preparedTable(server);
    const copy = await imported(server, await table.text('/export'));
    const gm = await copy.open(copy.keys.gm);
    const read = async (key) => JSON.parse(await copy.text(`/boards/${board}`, key));

    expect(gm.view.board).toEqual({ id: board, picture: map, locked: false });
    expect(gm.view.gm.boards).toEqual(table.gm.view.gm.boards);
    expect(kindsIn(await read(copy.keys.gm))).toEqual(['card', 'character', 'stroke', 'token']);
    expect(kindsIn(await read(copy.keys.spectator))).toEqual(['card', 'character', 'stroke']);
    const seen = async (image) => (await copy.get(`/images/${image}`, copy.keys.spectator)).ok;
    expect([await seen(map), await seen(face)]).toEqual([true, false]);

    expect(await gm.send(stroke(board))).toMatchObject({ code: 'limit' });
    const line = (await read(copy.keys.gm)).items.find(({ kind }) => kind === 'stroke');
    await gm.play({ type: 'board.erase', board, items: [line.id] });
    const next = await gm.play(stroke(board));
    expect((await read(copy.keys.gm)).items.find(({ id }) => id === next).n).toBe(2);
  });

  test('a scenes file brings each scene its own board, which is secret until it is opened', async () => {
    const server = await serve({ ...(await newStore()), limits: SMALL });
    const { map, face, ...source } = await preparedTable(server);
    await source.gm.play({ type: 'board.open' });
    const file = await source.text('/prep/export');
    const { gm, post, json, get, keys, settle } = await tableWithFiles(server);

    await post('/prep/import', file);
    expect((await post('/prep/import', file)).status).toBe(201);
    await settle();
    const { boards, prep } = gm.view.gm;
    expect([gm.view.board, boards.length]).toEqual([null, 2]);
    expect(boards.map(({ preparedScene }) => preparedScene).sort()).toEqual(prep.scenes.toSorted());
    for (const { id, picture } of boards) {
      expect(picture).toBe(map);
      expect(kindsIn(await json(`/boards/${id}`))).toEqual(['card', 'stroke', 'token']);
    }
    expect((await get(`/images/${face}`, keys.gm)).ok).toBe(true);
    expect((await get(`/images/${map}`, keys.ana)).ok).toBe(false);

    const rows = (await allRows(server.store.db)).board_items;
    const third = await problemOf(post('/prep/import', file));
    expect(third.message).toBe('A room holds at most 2 boards.');
    expect((await allRows(server.store.db)).board_items).toEqual(rows);
  });

  test('the sweep erases the boards of an import that stopped half way, and no others', async () => {
    const server = await serve(await newStore());
    const { post, text } = await preparedTable(server);
    const file = await text('/prep/export');
    const storedBoards = async () => (await allRows(server.store.db)).board_items;
    await post('/prep/import', file);
    const rows = await storedBoards();

    const { boards, upkeep } = server.store;
    const add = boards.add.bind(boards);
    vi.spyOn(boards, 'add').mockImplementationOnce(async (...slice) => {
      await add(...slice);
      throw new Error('The power went.');
    });
    expect((await post('/prep/import', file)).ok).toBe(false);
    await upkeep.sweep(0);
    expect(await storedBoards()).toHaveLength(rows.length + 3);
    await upkeep.sweep(Date.now() + 1);
    expect(await storedBoards()).toEqual(rows);
  });
});

test('a file that updates a scene leaves it the board that it has, and says so', async () => {
  const server = await serve();
  const { gm, board, post, text, settle } = await preparedTable(server);
  const file = await text('/prep/export');
  const storedBoards = async () => (await allRows(server.store.db)).board_items;
  async function update() {
    const answer = await post(`/prep/import?revision=${gm.view.gm.prep.revision}`, file);
    await settle();
    return answer.json();
  }

  await gm.play(card(board, 'Added since the file was saved'));
  const rows = await storedBoards();
  expect(await update()).toMatchObject({ scenes: 0, alreadyWithBoard: ['The docks'] });
  expect([gm.view.board.id, await storedBoards()]).toEqual([board, rows]);

  await gm.play({ type: 'board.delete', board });
  expect(await update()).not.toHaveProperty('alreadyWithBoard');
  const [{ id }] = gm.view.gm.boards;
  expect((await storedBoards()).map((row) => row.board)).toEqual([id, id, id]);
});

test('a file with a bad board is refused with the cause, and leaves nothing behind', async () => {
  const server = await serve({ limits: SMALL });
  const table = await preparedTable(server);
  const files = { room: await table.json('/export'), scenes: await table.json('/prep/export') };
  const [board] = files.scenes.boards;
  const line = files.scenes.boardItems.find(({ kind }) => kind === 'stroke');
  const rows = (await allRows(server.store.db)).board_items;

  const faults = [
    [{ boardItems: [{ ...line, points: [0, 1e9] }] }, 'from -4000 to 4000'],
    [{ boardItems: [{ ...line, points: [0, 0, 1, 1, 2, 2] }] }, 'at most 2 points'],
    [{ boardItems: [line, { ...line, id: 'manother1' }] }, 'at most 1 strokes'],
    [{ boardItems: [{ ...line, n: Number.MAX_SAFE_INTEGER }] }, '"boardItems"'],
    [{ boardItems: [line, line] }, 'same id'],
    [{ boards: [] }, 'not among its "boards"'],
    [{ boards: [board, board] }, 'same id'],
    [{ boards: [board, { ...board, id: 'banother1' }] }, 'same scene'],
  ];
  for (const [fault, words] of faults) {
    const spoilt = (file) => JSON.stringify({ ...file, ...fault });
    expect((await problemOf(importInto(server, spoilt(files.room)))).message).toContain(words);
    const answer = await problemOf(table.post('/prep/import', spoilt(files.scenes)));
    expect(answer.message).toContain(words);
  }
  const orphaned = JSON.stringify({ ...files.scenes, scenes: [] });
  expect((await problemOf(table.post('/prep/import', orphaned))).message).toContain('belongs to');
  expect((await allRows(server.store.db)).board_items).toEqual(rows);
});
