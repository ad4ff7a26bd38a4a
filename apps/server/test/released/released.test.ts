// What people stored with a release must open in every later one. The samples never change.
import { roomState } from '@open-stakes/rules';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { game as gameSchema, STATE_VERSION } from '@open-stakes/rules';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { imported, tableWithFiles } from '../support/campaign.ts';
import { DATABASE_FILE } from '../../src/storage/sqlite.ts';
import { verify } from '../../src/transfer/verify.ts';
import { wholeFeed } from '../support/crowd.ts';
import { onEachStore, onPostgres, Wire } from '../support/index.ts';
import { linesOf, roll, serve, UNHURRIED } from '../support/table.ts';
import { tempFolder } from '../support/test-server.ts';
import { roomIn, undoEverything } from './undoing.ts';

/** The parts of an export that hold what people made, whatever version it is now. */
function contentsOf(file) {
  const parts = Object.entries(file).filter(([key]) => key !== 'format' && key !== 'version');
  return Object.fromEntries(parts);
}

/** The room is whole, its old links work, and play goes on from where it stopped. */
async function expectToResume(server, { links, game, exported }, [undone]) {
  const room = roomIn(links);
  const keyOf = (who) => new URL(links[who]).hash.slice(1);
  const get = (path) => server.call(`api/rooms/${room}/${path}`, { key: keyOf('gm') });
  async function open(who) {
    const wire = await Wire.open(server.url, room, keyOf(who));
    onTestFinished(() => wire.close());
    return wire;
  }

  const [gm, player, spectator] = [await open('gm'), await open('seat'), await open('spectator')];
  expect(gm.view.game).toMatchObject(game);
  expect(await (await get('export')).json()).toMatchObject(contentsOf(exported));
  const { npcs } = await (await get('prep')).json();
  const met = game.tic.npcs.map(({ id, name, stakes }) => ({ id, plan: { name, stakes } }));
  expect(npcs).toMatchObject(exported.npcs ?? met);
  expect(spectator.view.title).toBe('Thursday stories');
  const heardBy = async (who) => {
    return JSON.stringify(await wholeFeed(server, { id: room, keys: { gm: keyOf(who) } }));
  };
  expect(await heardBy('seat')).toContain('Trust nobody, Zoë 🎭');
  expect(await heardBy('gm')).not.toContain('Trust nobody');

  const { state } = await server.rooms.open(room);
  expect(roomState.parse(state)).toEqual(state);

  // What later schemas look up, in place of searching, has been filled in.
  const feed = await wholeFeed(server, { id: room, keys: { gm: keyOf('gm') } });
  for (const scene of new Set(feed.flatMap((entry) => entry.scene ?? []))) {
    const { entries } = await (await get(`feed?scene=${scene}`)).json();
    expect(entries).toEqual(feed.filter((entry) => entry.scene === scene).slice(-50));
  }
  const found = await server.call(`api/rooms/${room}/search?q=ZOË+trust`, { key: keyOf('seat') });
  expect(await found.json()).toMatchObject({
    entries: [{ body: { text: 'Trust nobody, Zoë 🎭' } }],
  });
  const { images } = await (await get('images')).json();
  expect(images.map(({ used }) => used)).toEqual(exported.images.map(() => true));

  const { commitment } = player.view.seats.find(({ id }) => id === player.seat).dice;
  await player.play(roll());
  const receipts = await linesOf(get('receipts'));
  expect(receipts.slice(exported.receipts.length)).toMatchObject([{ commitment }]);

  await gm.play({ type: 'undo', step: gm.view.gm.undo.step });
  expect(gm.view.game.pips).toMatchObject(undone.game.pips);
  await server.joinRoom({ id: room, keys: { player: keyOf('player') } }, 'Cleo');
}

describe.each(['v1', 'v2'])('what %s stored', (version) => {
  const sample = (name) =>
    gunzipSync(readFileSync(new URL(`${version}/${name}.gz`, import.meta.url)));
  const json = (name) => JSON.parse(sample(name).toString());

  function sqliteSample() {
    const dataDir = tempFolder();
    onTestFinished(() => rmSync(dataDir, { recursive: true }));
    writeFileSync(join(dataDir, DATABASE_FILE), sample('sqlite.db'));
    return { dataDir };
  }

  /** The `undone` samples hold what the release itself showed for the same undos. */
  async function expectToUndoAll(server, store) {
    const steps = await undoEverything(server.url, json(`${store}-seen.json`).links);
    expect(steps).toMatchObject(json(`${store}-undone.json`));
    for (const { game, secrets } of steps) {
      expect(gameSchema.parse({ ...game, secrets })).toEqual({ ...game, secrets });
    }
  }

  test('in SQLite opens whole, and plays on', async () => {
    await expectToResume(
      await serve(sqliteSample()),
      json('sqlite-seen.json'),
      json('sqlite-undone.json'),
    );
  });

  test('in SQLite can undo every old step, after the upgrade and a restart', async () => {
    const place = { ...sqliteSample(), limits: UNHURRIED };
    const first = await serve(place);
    await first.store.load(roomIn(json('sqlite-seen.json').links));
    const { state } = await first.store.db.selectFrom('snapshots').selectAll().executeTakeFirst();
    expect(JSON.parse(state).version).toBe(STATE_VERSION);
    await first.stop();
    await expectToUndoAll(await serve(place), 'sqlite');
  });

  onPostgres((postgres) => {
    async function postgresSample() {
      const databaseUrl = await postgres().newDatabase();
      const client = new pg.Client(databaseUrl);
      await client.connect();
      await client.query(sample('postgres.sql').toString());
      await client.end();
      return { databaseUrl };
    }

    test('opens whole, and plays on', async () => {
      await expectToResume(
        await serve(await postgresSample()),
        json('postgres-seen.json'),
        json('postgres-undone.json'),
      );
    });

    test('is upgraded once by nodes that race, and can undo every old step', async () => {
      const place = { ...(await postgresSample()), limits: UNHURRIED };
      const nodes = [await serve(place), await serve(place)];
      const room = roomIn(json('postgres-seen.json').links);
      const logged = async () => (await nodes[0].store.stepsAfter(room, 0)).length;
      const before = await logged();

      const [one, other] = await Promise.all(nodes.map(({ store }) => store.load(room)));
      expect(one).toEqual(other);
      const upgrades = version === `v${STATE_VERSION}` ? 0 : 1;
      expect(await logged()).toBe(before + upgrades);
      await expectToUndoAll(nodes[1], 'postgres');
    });
  });

  onEachStore((newStore) => {
    test('as a room export imports whole, and plays on', async () => {
      const copy = await imported(await serve(await newStore()), sample('room.json'));
      expect(JSON.parse(await copy.text('/export'))).toMatchObject(contentsOf(json('room.json')));
      expect(await copy.text('/recap')).toContain('The Villanova Masque');

      const gm = await copy.open(copy.keys.gm);
      await gm.play({ type: 'pips.nextRound', round: gm.view.game.pips.scene.round.id });
      expect(gm.view.game.pips.scene.round.number).toBe(2);
    });
  });

  test('as a room export passes the check of its dice', async () => {
    const check = (file) => verify(Readable.from([Buffer.from(JSON.stringify(file))]));
    const file = json('room.json');
    await check(file);
    await expect(check({ ...file, receipts: [] })).rejects.toThrow('it has no receipt');
  });

  test('as a scenes file imports whole', async () => {
    const table = await tableWithFiles(await serve());
    expect((await table.post('/prep/import', sample('scenes.json'))).status).toBe(201);
    const { scenes, npcs = [], pages = [], boardItems = [] } = json('scenes.json');
    expect(await table.json('/prep/export')).toMatchObject({
      npcs: npcs.map(({ plan }) => ({ plan: { name: plan.name, stakes: plan.stakes } })),
      pages: pages.map(({ plan }) => ({ plan })),
      boardItems: boardItems.map(({ name, x, y, hidden }) => ({ name, x, y, hidden })),
      scenes: [
        { plan: { title: 'The roof', notes: 'The tiles are loose.' } },
        ...scenes.slice(1).map(({ plan, chapter, fromFile }) => ({ plan, chapter, fromFile })),
      ],
      handouts: [{ plan: { title: 'A map of the villa', text: 'The stair is marked in red.' } }],
      images: json('scenes.json').images.map(({ data }) => ({ data })),
    });
  });
});
