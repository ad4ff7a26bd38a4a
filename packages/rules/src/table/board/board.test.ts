import { expect, test } from 'vitest';
import {
  AUDIENCES,
  boardChangeFor,
  lastMarkOf,
  marksOn,
  penOf,
  takingDown,
  tokensOn,
  viewChanges,
} from '../../index.ts';
import { TestRoom } from '../../testing/index.ts';

function boardRoom(limits = {}) {
  const room = new TestRoom({ limits });
  const [ana, bruno] = [room.player('Ana'), room.player('Bruno')];
  const board = room.send(room.gm, { type: 'board.open' }).created;
  const on = (type: string, fields = {}) => ({ type: `board.${type}`, board, ...fields });
  const at = { x: 0, y: 0 };
  return {
    room,
    ana,
    bruno,
    board,
    on,
    byGm: (command) => room.send(room.gm, command).created,
    items: () => [...room.board(board).values()],
    line: on('draw', { points: [0, 0, 5, 5] }),
    card: (text = 'Here') => on('addCard', { ...at, text }),
    token: (more = {}) => on('addToken', { ...at, role: 'npc', name: 'Guard', ...more }),
    move: (item: string, x = 9) => on('move', { item, x, y: 0 }),
    erase: (...items: string[]) => on('erase', { items }),
  };
}

test('each picture has its own board, which opens again as it was left', () => {
  const { room, board, on, byGm } = boardRoom();
  byGm(on('lock', { locked: true }));
  const other = byGm({ type: 'board.open', picture: 'imap0001' });
  expect(room.view('spectator').board).toEqual({ id: other, picture: 'imap0001', locked: false });
  expect(byGm({ type: 'board.open' })).toBe(board);
  expect(room.view('player').board).toEqual({ id: board, picture: null, locked: true });
  expect(room.view().gm.boards.map(({ id }) => id)).toEqual([other, board]);
  expect(room.refusal(room.gm, { type: 'board.close', board: other }).code).toBe('stale');
});

test('each played character has a token, in a place of its own that a newcomer does not shift', () => {
  const { room, ana, bruno, items, move } = boardRoom();
  const tokens = () => tokensOn(room.view('player'), items());
  const [first, second] = tokens();
  expect([first.name, second.name]).toEqual(['Ana', 'Bruno']);
  expect(first.x).not.toBe(second.x);

  room.player('Carla');
  room.send(room.gm, { type: 'seat.remove', seat: ana.seat });
  expect(tokens()).toMatchObject([second, { name: 'Carla' }]);
  room.send(bruno.seat, move(bruno.character, 77.6));
  expect(tokens()[0]).toMatchObject({ id: bruno.character, x: 78, y: 0 });
});

test('a player moves their own character and cards, and the GM moves any', () => {
  const { room, ana, bruno, byGm, card, token, line, move } = boardRoom();
  const own = room.send(ana.seat, card()).created;
  for (const item of [ana.character, own]) {
    room.send(ana.seat, move(item));
    expect(room.refusal(bruno.seat, move(item)).code).toBe('forbidden');
    byGm(move(item));
  }
  expect(room.refusal(ana.seat, move(byGm(token()))).code).toBe('forbidden');
  expect(room.refusal(room.gm, move(byGm(line))).code).toBe('invalid');
  expect(room.refusal(ana.seat, token()).code).toBe('forbidden');
});

test('people erase their own marks, and the GM erases any', () => {
  const { room, ana, bruno, byGm, items, line, card, token, on, erase } = boardRoom();
  const [first, second] = [line, card()].map((mark) => room.send(ana.seat, mark).created);
  const others = room.send(bruno.seat, line).created;
  expect(lastMarkOf(items(), ana.seat).id).toBe(second);
  expect(room.refusal(ana.seat, erase(first, others)).code).toBe('forbidden');

  room.send(ana.seat, erase(second, second));
  room.send(ana.seat, erase(second));
  byGm(erase(others));
  expect(marksOn(items()).map(({ id }) => id)).toEqual([first]);
  byGm(token());
  byGm(on('clear'));
  expect(items()).toMatchObject([{ kind: 'token' }]);
  byGm(on('clear', { tokens: true }));
  expect(items()).toEqual([]);
});

test('a seat keeps its pen when another leaves, and a newcomer takes the free one', () => {
  const { room, ana, bruno, items, line } = boardRoom();
  room.send(ana.seat, line);
  room.send(room.gm, { type: 'seat.remove', seat: ana.seat });
  const seats = [room.gm, bruno.seat, room.join('Carla')];
  expect(seats.map((seat) => penOf(room.view(), seat))).toEqual([0, 2, 1]);
  expect(items()).toMatchObject([{ pen: 1 }]);
});

test('a lock stops players from changing anything, and leaves the GM free', () => {
  const { room, ana, byGm, on, line, card, move, erase } = boardRoom();
  const mark = room.send(ana.seat, line).created;
  byGm(on('lock', { locked: true }));
  for (const command of [line, card(), move(ana.character), erase(mark)]) {
    expect(room.refusal(ana.seat, command).message).toBe('The GM has locked the board.');
    byGm(command);
  }
});

test("a pause stops players' drawing, but not taking it back, and lets the GM clear the board", () => {
  const { room, ana, byGm, items, on, line, card, move, erase } = boardRoom();
  const [mark] = [line, card()].map((each) => room.send(ana.seat, each).created);
  room.send(ana.seat, { type: 'safety.pause' });
  for (const command of [line, card(), move(ana.character)]) {
    expect(room.refusal(ana.seat, command).code).toBe('paused');
  }
  room.send(ana.seat, erase(mark));
  byGm(on('clear'));
  expect(items()).toEqual([]);
  byGm(on('close'));
  expect(room.refusal(room.gm, on('open')).code).toBe('paused');
});

test("nothing on a board is in the feed or the game's undo", () => {
  const { room, ana, byGm, items, on, line, card, token, move } = boardRoom();
  const before = [room.feed(), room.view().gm.undo];
  for (const command of [line, card(), token(), move(ana.character), on('close')]) byGm(command);
  expect([room.feed(), room.view().gm.undo]).toEqual(before);
  room.undo();
  expect(items()).toHaveLength(4);
});

test('only GMs hear of a hidden token, and a player who names it is told that it is not there', () => {
  const { room, ana, board, on, token, move, erase } = boardRoom();
  function heard(command) {
    const before = room.state;
    const { effects, change, state } = room.send(room.gm, command);
    const patches = viewChanges(before, state, change);
    const effect = effects.find(({ kind }) => kind === 'board');
    expect([patches.player, patches.spectator]).toEqual([[], []]);
    return AUDIENCES.filter((audience) => boardChangeFor(audience, effect, board));
  }

  expect(heard(token({ hidden: true }))).toEqual(['gm']);
  const item = room.last.created;
  expect(heard(move(item))).toEqual(['gm']);
  expect(room.refusal(ana.seat, move(item))).toEqual(room.refusal(ana.seat, move('tnothing1')));
  expect(room.send(ana.seat, erase(item)).effects).toEqual([]);
  expect(heard(on('editToken', { item, hidden: false }))).toEqual(AUDIENCES);
  expect(heard(on('editToken', { item, hidden: true, name: 'SECRET' }))).toEqual(AUDIENCES);
  expect(boardChangeFor('player', room.last.effects[0], board)).toEqual({ board, erased: [item] });
  expect(heard(erase(item))).toEqual(['gm']);
});

test('a prepared board is closed to players until it is opened, and goes with its scene', () => {
  const { room, ana, byGm, line } = boardRoom();
  const preparedScene = byGm({ type: 'prep.saveScene', plan: { game: 'tic', title: 'Docks' } });
  const board = byGm({ type: 'board.prepare', preparedScene, picture: 'imap0001' });
  expect(room.last.effects).toEqual([]);
  expect(byGm({ type: 'board.prepare', preparedScene })).toBe(board);
  byGm({ ...line, board });
  expect(room.refusal(ana.seat, { ...line, board }).code).toBe('stale');

  byGm({ type: 'board.open', board });
  expect(room.view('player').board.picture).toBe('imap0001');
  room.send(ana.seat, { ...line, board });
  byGm({ type: 'prep.delete', item: preparedScene });
  expect([room.view('player').board, room.board(board).size]).toEqual([null, 0]);
});

test('taking down a picture puts away the board that shows it', () => {
  const { room, byGm } = boardRoom();
  byGm({ type: 'scene.start', plan: { game: 'tic', picture: 'imap0001' } });
  const entry = room.feed().findLast(({ body }) => body.kind === 'scene.started');
  byGm({ type: 'board.open', picture: 'imap0001' });
  for (const command of takingDown(room.game, entry, room.view().board)) byGm(command);
  expect(room.view('player').board).toBeNull();
});

test('each limit has its own refusal, and erasing makes room again', () => {
  const limits = { boards: 1, boardTokens: 2, boardCards: 2, boardStrokes: 2 };
  const { room, ana, byGm, on, line, card, token, move, erase } = boardRoom(limits);
  const refusal = (command) => room.refusal(room.gm, command);
  for (const [things, command] of Object.entries({
    tokens: token(),
    cards: card(),
    strokes: line,
  })) {
    const [made] = [byGm(command), byGm(command)];
    const message = `A board holds at most 2 ${things}. Erase some first.`;
    expect(refusal(command)).toEqual({ code: 'limit', message });
    byGm(erase(made));
    byGm(command);
  }
  room.send(ana.seat, move(ana.character));
  byGm(on('clear'));
  byGm(line);
  expect(refusal(token()).code).toBe('limit');

  const tooLong = on('draw', { points: Array(1002).fill('unread') });
  expect(refusal(tooLong).message).toContain('A stroke can have at most 500 points.');
  expect(refusal(card('W'.repeat(81))).message).toContain('at most 80 characters');
  expect(refusal({ type: 'board.open', picture: 'imap0001' }).message).toContain('1 boards');
});

test.each([NaN, Infinity, -4001, 1e300, '5', null])('%s is not a place on the board', (x) => {
  const { room, ana, on, move } = boardRoom();
  for (const command of [move(ana.character, x), on('draw', { points: [0, x] })]) {
    expect(room.refusal(ana.seat, command)).toEqual({
      code: 'invalid',
      message: expect.stringContaining('from -4000 to 4000'),
    });
  }
});

test.each([[[]], [[1, 2, 3]]])('a stroke of the numbers %j is refused', (points) => {
  const { room, on } = boardRoom();
  expect(room.refusal(room.gm, on('draw', { points })).message).toContain('both an x and a y');
});
