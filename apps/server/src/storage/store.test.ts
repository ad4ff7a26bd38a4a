import { DEFAULT_LIMITS, FEED_PAGE_SIZE } from '@open-stakes/protocol';
import { TestRoom } from '@open-stakes/rules/testing';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { SPECTATOR } from '../rooms/access.ts';
import { systemClock } from '../system.ts';
import { move, stroke, token } from '../../test/support/board.ts';
import { onEachStore } from '../../test/support/index.ts';
import { scratchFolder } from '../../test/support/process.ts';
import { allRows, folderHolds } from '../../test/support/stored.ts';
import { roll, say } from '../../test/support/table.ts';
import { openStore } from './open.ts';
import { migrate, SCHEMA_VERSION } from './schema.ts';
import { openSqlite } from './sqlite.ts';
import { Store } from './store.ts';
import { SNAPSHOT_EVERY } from './writer.ts';

const dependencies = { clock: systemClock, log: { error: () => undefined } };

async function collect(slices) {
  const items = [];
  for await (const slice of slices) items.push(...slice);
  return items;
}

/** Plays by the real rules, and commits each step. */
async function storedRoom(store, id = 'a') {
  const table = new TestRoom();
  await store.create(id, table.last);
  const room = {
    table,
    seq: 0,
    commit(transition, commandId = `command-${room.seq}`) {
      const sender = { commandId, seat: table.gm };
      return store.commit({ room: id, seq: ++room.seq, transition, sender });
    },
    play: (command, seat = table.gm) => room.commit(table.send(seat, command)),
    async join(name) {
      const seat = table.join(name);
      await room.commit(table.last);
      return seat;
    },
    page: (reader, query = {}) => store.feedPage(id, { reader, upToSeq: room.seq, ...query }),
  };
  return room;
}

const textsOf = ({ entries }) => entries.flatMap(({ body }) => body.text ?? []);

onEachStore((newStore) => {
  async function open(settings?) {
    const place = settings ?? { ...(await newStore()), dataDir: scratchFolder() };
    const store = await openStore(place, dependencies);
    onTestFinished(() => store.close());
    return { store, place };
  }

  test('a room loads as it was left, on either side of a snapshot', async () => {
    const { store } = await open();
    const room = await storedRoom(store);
    for (const goal of [SNAPSHOT_EVERY - 1, SNAPSHOT_EVERY, SNAPSHOT_EVERY + 2]) {
      while (room.seq < goal) await room.play(roll());
      const { state, seeds } = room.table;
      expect(await store.load('a')).toEqual({ seq: goal, state, seeds });
    }
    expect(await store.load('b')).toBeNull();

    const numbers = async (request) =>
      (await collect(store.receipts('a', request))).map((json) => JSON.parse(json).n);
    const all = Array.from({ length: room.seq }, (_, n) => n);
    expect(await numbers({ upToSeq: room.seq })).toEqual(all);
    expect(await numbers({ upToSeq: 3 })).toEqual([0, 1, 2]);
    const chain = { seat: room.table.gm, from: 1 };
    expect(await numbers({ upToSeq: room.seq, chain })).toEqual(all.slice(1));
    const entries = await collect(store.entries('a', { reader: SPECTATOR, upToSeq: room.seq }));
    expect(entries.map(({ entry }) => entry)).toEqual(room.table.feed('spectator'));
  });

  test('a taken seq or command id conflicts, and writes nothing', async () => {
    const { store } = await open();
    const room = await storedRoom(store);
    await room.commit(room.table.send(room.table.gm, say('One')), 'first');
    const before = await allRows(store.db);
    const transition = room.table.send(room.table.gm, roll());
    const attempt = (seq, commandId) =>
      store.commit({ room: 'a', seq, transition, sender: { commandId, seat: 'p' } });

    expect(await attempt(1, 'second')).toBe('conflict');
    expect(await attempt(2, 'first')).toBe('conflict');
    expect(await allRows(store.db)).toEqual(before);
    expect(await store.answerTo('a', 'first')).toMatchObject({ seat: room.table.gm });
    expect(await store.answerTo('a', 'second')).toBeNull();
    const race = await Promise.all([attempt(2, 'second'), attempt(2, 'third')]);
    expect(race).toEqual(['stored', 'conflict']);
  });

  test("one room's conflict or failure does not fail the rooms committed with it", async () => {
    const { store } = await open();
    const rooms = await Promise.all(['a', 'b', 'c', 'd'].map((id) => storedRoom(store, id)));
    await rooms[1].play(say('Earlier'));
    rooms[1].seq--;
    await store.purge('c');

    const results = await Promise.allSettled(rooms.map((room) => room.play(say('Now'))));
    const outcomes = results.map((result) => result.value ?? result.status);
    expect(outcomes).toEqual(['stored', 'conflict', 'rejected', 'stored']);
    expect(textsOf(await rooms[3].page(SPECTATOR))).toEqual(['Now']);
  });

  test('another node reads back each step whole', async () => {
    const { store } = await open();
    const room = await storedRoom(store);
    await room.play(say('One'));
    const entry = room.table.last.created;
    await room.play(roll());
    const rolled = room.table.last;
    await room.play({ type: 'talk.remove', entry });

    expect(await store.stepsAfter('a', 1)).toEqual([
      {
        change: rolled.change,
        entries: rolled.entries,
        markings: [],
        edits: [],
        boards: [],
        receipts: [rolled.entries[0].entry.receipt],
      },
      expect.objectContaining({ markings: [{ entry, mark: 'removed', audience: 'everyone' }] }),
    ]);
    expect(await store.stepsAfter('a', 3)).toEqual([]);
    expect(await store.stepsAfter('b', 0)).toBeNull();
  });

  test("another node is never given an item's later words as part of an earlier step", async () => {
    const { store } = await open();
    const room = await storedRoom(store);
    await room.play({ type: 'board.open' });
    const board = room.table.last.created;
    await room.play(token(board, 'Guard'));
    const item = room.table.last.created;
    await room.play({ type: 'board.close', board });
    await room.play({ type: 'board.editToken', board, item, name: 'The spy' });

    const changes = (await store.stepsAfter('a', 1)).map(({ boards }) => boards[0]?.change);
    const put = room.table.board(board).get(item);
    expect(changes).toEqual([{ board }, undefined, { board, put }]);
    expect(JSON.stringify((await allRows(store.db)).log)).not.toContain('The spy');
  });

  test('a board is read in slices, without what is hidden or later, and a conflict leaves it alone', async () => {
    const { store } = await open();
    const room = await storedRoom(store);
    await room.play({ type: 'board.open' });
    const board = room.table.last.created;
    const longest = Array(1000).fill(-4000);
    for (let count = 0; count < 20; count++) await room.play(stroke(board, longest));
    await room.play(token(board, 'Guard'));
    const guard = room.table.last.created;
    await room.play(token(board, 'Lurker', { hidden: true }));
    await room.play(move(board, guard, 5));
    const played = new Map(room.table.board(board));
    room.seq--;
    expect(await room.play({ type: 'board.clear', board })).toBe('conflict');

    const slices = [];
    for await (const slice of store.boards.items('a', { board, withHidden: true })) {
      slices.push(slice.map((json) => JSON.parse(json)));
    }
    expect(slices).toHaveLength(2);
    expect(new Map(slices.flat().map((item) => [item.id, item]))).toEqual(played);
    const count = async (request) =>
      (await collect(store.boards.items('a', { board, withHidden: false, ...request }))).length;
    expect([await count({}), await count({ upToSeq: room.seq - 1 })]).toEqual([21, 20]);
    expect(await collect(store.boards.items('b', { board, withHidden: true }))).toEqual([]);
  });

  test('the feed pages both ways, and shows each reader only what they may read', async () => {
    const { store } = await open();
    const room = await storedRoom(store);
    const [ana, bruno] = [await room.join('Ana'), await room.join('Bruno')];
    await room.play({ type: 'scene.start', plan: { game: 'tic', title: 'Dawn' } });
    for (let n = 0; n < FEED_PAGE_SIZE + 5; n++) await room.play(say(`Line ${n}`));
    await room.play({ type: 'talk.whisper', to: [bruno], text: 'Psst' }, ana);
    const whisper = room.table.last.entries[0].entry.id;
    const gm = { audience: 'gm', seat: room.table.gm };

    for (const reader of [gm, SPECTATOR, { audience: 'player', seat: bruno }]) {
      const latest = await room.page(reader);
      const older = await room.page(reader, { before: latest.entries[0].id });
      const all = room.table.feed(reader.audience, reader.seat);
      expect([...older.entries, ...latest.entries]).toEqual(all);
      expect([latest.more, older.more]).toEqual([true, false]);
      const newer = await room.page(reader, { after: all[0].id });
      expect(newer).toEqual({ entries: all.slice(1, FEED_PAGE_SIZE + 1), more: true });
    }
    expect(await room.page(gm, { before: whisper })).toBeNull();
    const [start, ...others] = (await room.page(gm, { kind: 'scene.started' })).entries;
    expect(others).toEqual([]);
    expect(textsOf(await room.page(gm, { scene: start.scene, upToSeq: 4 }))).toEqual(['Line 0']);
    expect((await room.page(gm, { scene: 'sother123' })).entries).toEqual([]);
  });

  test('prep and images change with their step, and any text is kept as it is', async () => {
    const { store } = await open();
    const room = await storedRoom(store);
    const bytes = Buffer.from([0, 255, 1]);
    const image = { id: 'i', type: 'image/png', size: 3, uploader: 'p', createdAt: 2 ** 42 };
    await store.images.add('a', { ...image, revealed: false, read: () => [bytes] }, DEFAULT_LIMITS);
    const content = { text: 'NUL \0, half \ud83d, 李雷' };
    const withEffects = (...effects) =>
      room.commit({ ...room.table.send(room.table.gm, say('Hi')), effects });

    await withEffects({ kind: 'prep', id: 'x', content: {} }, { kind: 'prep', id: 'y', content });
    await withEffects({ kind: 'prep', id: 'x', content }, { kind: 'prep', id: 'y', content: null });
    await withEffects({ kind: 'reveal-image', image: 'i' });
    const { prep } = await allRows(store.db);
    expect(prep).toEqual([{ room: 'a', id: 'x', content: JSON.stringify(content) }]);
    const stored = await store.images.find('a', 'i');
    expect(stored).toMatchObject({ ...image, revealed: true });
    expect(await buffer(stored.read())).toEqual(bytes);
  });

  test('a removed message and a deleted room leave nothing behind', async () => {
    const { store, place } = await open();
    const other = await storedRoom(store, 'b');
    await other.play(say('Stays'));
    const before = await allRows(store.db);
    const room = await storedRoom(store);
    await room.play(say('Regretted'));
    const entry = room.table.last.created;
    await room.play(say('Forgotten'));
    await room.play(roll());
    const holds = async (text) =>
      folderHolds(place.dataDir, text) || JSON.stringify(await allRows(store.db)).includes(text);

    expect(await holds('Regretted')).toBe(true);
    await room.play({ type: 'talk.remove', entry });
    expect(await holds('Regretted')).toBe(false);
    await store.purge('a');
    expect(await holds('Forgotten')).toBe(false);
    expect(await allRows(store.db)).toEqual(before);
  });

  test('a long read fails, rather than ending short, if its room is deleted meanwhile', async () => {
    const { store } = await open();
    await storedRoom(store);
    const reads = [
      store.entries('a', { reader: SPECTATOR, upToSeq: 0 }),
      store.receipts('a', { upToSeq: 0 }),
      store.prep('a', ['item']),
    ];
    await store.hide('a');
    for (const read of reads) await expect(collect(read)).rejects.toThrow('no such room');
  });

  test('an upload that stopped half done is swept, and a whole one is not', async () => {
    const { store } = await open();
    await storedRoom(store);
    const image = { type: '', size: 5, uploader: '', revealed: false, createdAt: 0 };
    const parts = Array.from({ length: 5 }, () => Buffer.of(1));
    await store.images.add('a', { ...image, id: 'whole', read: () => parts }, DEFAULT_LIMITS);
    const before = await allRows(store.db);

    await new Promise((stalled) => {
      async function* read() {
        yield* parts;
        await new Promise(() => stalled());
      }
      void store.images.add('a', { ...image, id: 'half', read }, DEFAULT_LIMITS);
    });
    expect(await allRows(store.db)).not.toEqual(before);
    await store.upkeep.sweep(Date.now() + 1);
    expect(await allRows(store.db)).toEqual(before);
  });

  test('a room is hidden until it is whole, and deleted whole however long it is', async () => {
    const { store } = await open();
    const table = new TestRoom();
    const { state, effects } = table.last;
    const posted = Array.from({ length: 1100 }, () => table.send(table.gm, say('Hi')).entries[0]);
    const hidden = await store.beginHidden('a');
    await hidden.addEntries(posted.slice(0, 700));
    await hidden.addEntries(posted.slice(700));
    expect(await store.load('a')).toBeNull();

    await hidden.reveal(state, effects);
    expect(await store.load('a')).toEqual({ seq: 0, state, seeds: table.seeds });
    expect(await collect(store.entries('a', { reader: SPECTATOR, upToSeq: 0 }))).toEqual(posted);
    await store.purge('a');
    expect(Object.values(await allRows(store.db)).flat()).toEqual([]);
  });

  test('an erasure that a stop cuts short is no error, and the sweeper finishes it', async () => {
    const place = { ...(await newStore()), dataDir: scratchFolder() };
    const errors = [];
    const log = { error: (_details, message) => errors.push(message) };
    const stopped = await openStore(place, { ...dependencies, log });
    await (await storedRoom(stopped)).play(say('Farewell'));
    await stopped.hide('a');
    await Promise.all([stopped.purge('a'), stopped.close()]);
    expect(errors).toEqual([]);

    const { store } = await open(place);
    expect((await allRows(store.db)).feed).not.toEqual([]);
    await store.upkeep.sweep(Date.now());
    expect(Object.values(await allRows(store.db)).flat()).toEqual([]);
  });

  test('data from a newer version is refused and left untouched', async () => {
    const place = { ...(await newStore()), dataDir: scratchFolder() };
    const store = await openStore(place, dependencies);
    const room = await storedRoom(store);
    const change = [{ op: 'replace', path: '/version', value: room.table.state.version + 1 }];
    await room.commit({ ...room.table.send(room.table.gm, say('Hi')), change });
    const before = await allRows(store.db);
    await expect(store.load('a')).rejects.toMatchObject({ problem: { code: 'version' } });
    expect(await allRows(store.db)).toEqual(before);

    await store.db
      .updateTable('store')
      .set({ version: SCHEMA_VERSION + 1 })
      .execute();
    await store.close();
    await expect(openStore(place, dependencies)).rejects.toThrow(/newer version of Open Stakes/);
    await expect(openStore(place, dependencies)).rejects.toThrow(`schema ${SCHEMA_VERSION + 1}`);
  });
});

test('a removal is answered only once its text is erased, and other rooms do not wait', async () => {
  const engine = await openSqlite(scratchFolder(), dependencies);
  onTestFinished(() => engine.close());
  await migrate(engine);
  let onErase;
  const erasing = new Promise((resolve) => (onErase = resolve));
  const store = new Store({ ...engine, erase: () => new Promise(onErase) }, dependencies);
  const [room, other] = [await storedRoom(store, 'a'), await storedRoom(store, 'b')];
  await room.play(say('Oops'));

  const answered = [];
  const removal = room.play({ type: 'talk.remove', entry: room.table.last.created });
  void removal.then(() => answered.push('removal'));
  const finishErasing = await erasing;
  answered.push(await other.play(say('Meanwhile')));
  finishErasing();
  await removal;
  expect(answered).toEqual(['stored', 'removal']);
});

test('a value that SQLite cannot bind is an error, and not the end of the process', async () => {
  const store = await openStore({ databaseUrl: null, dataDir: scratchFolder() }, dependencies);
  onTestFinished(() => store.close());
  const query = store.db.selectFrom('rooms').selectAll().where('hidden', '=', true);
  await expect(query.execute()).rejects.toThrow('cannot bind a value of type boolean');
});
