import { DEFAULT_LIMITS } from '@open-stakes/protocol';
import { TestRoom } from '@open-stakes/rules/testing';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { onEachStore } from '../../test/support/index.ts';
import { scratchFolder } from '../../test/support/process.ts';
import { say } from '../../test/support/table.ts';
import { SPECTATOR } from '../rooms/access.ts';
import { systemClock } from '../system.ts';
import { Images } from './images.ts';
import { openStore } from './open.ts';
import { readEntries, readFeedPage } from './read-feed.ts';
import { readPrep } from './read-lists.ts';
import { atOnce, SLICE_BYTES, slowLanes } from './slices.ts';

const MANY = 4000;
const SCENE = 'sthescene';
const ANA = { audience: 'player', seat: 'pana' };

/** SQLite counts the steps of its statements, and PostgreSQL the rows that a transaction reads. */
const WORK = {
  sqlite: sql`select sum(nstep) as work from sqlite_stmt where sql not like '%sqlite_stmt%'`,
  postgres: sql`select sum(seq_tup_read + idx_tup_fetch) as work from pg_stat_xact_user_tables`,
};

async function collect(slices) {
  const all = [];
  for await (const slice of slices) all.push(slice);
  return all;
}

onEachStore((newStore) => {
  /** `parts` are runs of entries: how many, their audience, and what sets them apart. */
  async function roomOf(parts) {
    const place = { ...(await newStore()), dataDir: scratchFolder() };
    const store = await openStore(place, { clock: systemClock, log: console });
    onTestFinished(() => store.close());
    const table = new TestRoom();
    const { state, effects } = table.last;
    const { entry } = table.send(table.gm, say('Hi')).entries[0];
    const room = await store.beginHidden('a');
    let made = 0;
    for (const [length, audience, fields] of parts) {
      const next = () => ({ audience, entry: { ...entry, id: `e${made++}`, ...fields } });
      await room.addEntries(Array.from({ length }, next));
    }
    await room.reveal(state, effects);

    const counter = store.folder ? WORK.sqlite : WORK.postgres;
    const costOf = (read) =>
      store.db.transaction().execute(async (db) => {
        const workSoFar = async () => Number((await counter.execute(db)).rows[0].work);
        const before = await workSoFar();
        const result = await read(db);
        return { result, work: (await workSoFar()) - before };
      });
    return { store, room, costOf };
  }

  test('a read costs what it returns, however much else the room holds', async () => {
    const { store, costOf } = await roomOf([
      [3, 'everyone', { scene: SCENE }],
      [2, { seats: [ANA.seat] }, { scene: SCENE }],
      [MANY, 'seated', { session: 2 }],
      [MANY, { seats: ['pbruno'] }, { session: 2 }],
      [MANY, 'gms', { session: 2, body: { kind: 'prep.handout', picture: 'ishown' } }],
    ]);
    for (const id of ['ishown', 'iunused']) {
      const image = { id, type: '', size: 1, uploader: '', revealed: false, createdAt: 0 };
      await store.images.add('a', { ...image, read: () => [Buffer.of(1)] }, DEFAULT_LIMITS);
    }
    const page = (query) => async (db) =>
      (await readFeedPage(db, atOnce, 'a', { upToSeq: 0, ...query })).entries;
    const all = (request) => async (db) =>
      (await collect(readEntries(db, atOnce, 'a', { upToSeq: 0, ...request }))).flat();
    const usedPictures = async (db) =>
      (await new Images({ db }).list('a')).filter(({ used }) => used);

    const everything = await costOf(all({ reader: ANA }));
    expect(everything.result).toHaveLength(MANY + 5);
    const reads = {
      "a spectator's page": [page({ reader: SPECTATOR }), 3],
      "a spectator's recap": [all({ reader: SPECTATOR }), 3],
      "a player's page": [page({ reader: ANA }), 50],
      'a page from the middle': [page({ reader: ANA, before: 'e2000' }), 50],
      'the first page': [page({ reader: ANA, after: 'e0' }), 50],
      'an old scene': [page({ reader: ANA, scene: SCENE }), 5],
      'a scene that never was': [page({ reader: ANA, scene: 'snothing' }), 0],
      'the endings of scenes': [page({ reader: ANA, kind: 'scene.ended' }), 0],
      'an old game session': [all({ reader: ANA, session: 1 }), 5],
      'the pictures in use': [usedPictures, 1],
    };
    for (const [name, [read, length]] of Object.entries(reads)) {
      const { result, work } = await costOf(read);
      expect(result, name).toHaveLength(length);
      expect(work, name).toBeLessThan(everything.work / 20);
    }
  });

  test('long texts come in small slices and shorter pages, and none is skipped', async () => {
    const text = '👩‍🚀'.repeat(4000);
    const longest = Buffer.byteLength(text) + 1000;
    const { store, room } = await roomOf([[20, 'everyone', { body: { kind: 'talk.say', text } }]]);
    const ids = Array.from({ length: 20 }, (_, n) => `e${n}`);
    for (const id of ids.toReversed()) await room.addPrep(id, { text });

    const entries = await collect(store.entries('a', { reader: SPECTATOR, upToSeq: 0 }));
    const prep = await collect(readPrep(store.db, atOnce, 'a', ['gone', ...ids]));
    expect(entries.flat().map(({ entry }) => entry.id)).toEqual(ids);
    expect(prep.flat().map(({ id }) => id)).toEqual(ids);
    for (const slice of [...entries, ...prep]) {
      expect(Buffer.byteLength(JSON.stringify(slice))).toBeLessThan(SLICE_BYTES + longest);
    }

    const paged = [];
    for (let more = true; more;) {
      const page = await store.feedPage('a', { reader: SPECTATOR, upToSeq: 0, before: paged[0] });
      expect(page.entries.length).toBeLessThan(10);
      paged.unshift(...page.entries.map(({ id }) => id));
      more = page.more;
    }
    expect(paged).toEqual(ids);
  });

  test('a scene that an undo brought back is read whole, without what came between', async () => {
    const { store } = await roomOf([
      [2, 'everyone', { scene: SCENE }],
      [300, 'everyone', { scene: 'sundone' }],
      [1, 'everyone', { scene: SCENE }],
    ]);
    const page = await store.feedPage('a', { reader: SPECTATOR, upToSeq: 0, scene: SCENE });
    expect(page.entries.map(({ id }) => id)).toEqual(['e0', 'e1', 'e302']);
    expect(page.more).toBe(false);
  });
});

test("a room's slice waits behind one of a crowd's in another room, and not behind all", async () => {
  const laneOf = slowLanes();
  const order = [];
  const read = (room) => laneOf(room)(async () => order.push(room));
  await Promise.all([...Array(5).fill('crowded'), 'quiet'].map(read));
  expect(order.indexOf('quiet')).toBe(1);
});
