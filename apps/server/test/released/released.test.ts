// What people stored with a release must open in every later one. The samples never change.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { imported, tableWithFiles } from '../support/campaign.ts';
import { DATABASE_FILE } from '../../src/storage/sqlite.ts';
import { wholeFeed } from '../support/crowd.ts';
import { onEachStore, onPostgres, Wire } from '../support/index.ts';
import { linesOf, roll, serve } from '../support/table.ts';
import { tempFolder } from '../support/test-server.ts';

/** The parts of an export that hold what people made, whatever version it is now. */
function contentsOf({ room, scenes, handouts, images, feed, receipts }) {
  return { room, scenes, handouts, images, feed, receipts };
}

/** The room is whole, its old links work, and play goes on from where it stopped. */
async function expectToResume(server, { links, game, exported }) {
  const room = new URL(links.gm).pathname.split('/').at(-1);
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
  expect(spectator.view.title).toBe('Thursday stories');
  const heardBy = async (who) => {
    return JSON.stringify(await wholeFeed(server, { id: room, keys: { gm: keyOf(who) } }));
  };
  expect(await heardBy('seat')).toContain('Trust nobody, Zoë 🎭');
  expect(await heardBy('gm')).not.toContain('Trust nobody');

  const { commitment } = player.view.seats.find(({ id }) => id === player.seat).dice;
  await player.play(roll());
  const receipts = await linesOf(get('receipts'));
  expect(receipts.slice(exported.receipts.length)).toMatchObject([{ commitment }]);

  await gm.play({ type: 'undo', step: gm.view.gm.undo.step });
  expect(gm.view.game.pips.scene.phase).toBe('players');
  await server.joinRoom({ id: room, keys: { player: keyOf('player') } }, 'Cleo');
}

describe.each(['v1'])('what %s stored', (version) => {
  const sample = (name) =>
    gunzipSync(readFileSync(new URL(`${version}/${name}.gz`, import.meta.url)));
  const json = (name) => JSON.parse(sample(name).toString());

  test('in SQLite opens whole, and plays on', async () => {
    const dataDir = tempFolder();
    onTestFinished(() => rmSync(dataDir, { recursive: true }));
    writeFileSync(join(dataDir, DATABASE_FILE), sample('sqlite.db'));
    await expectToResume(await serve({ dataDir }), json('sqlite-seen.json'));
  });

  onPostgres((postgres) => {
    test('opens whole, and plays on', async () => {
      const databaseUrl = await postgres().newDatabase();
      const client = new pg.Client(databaseUrl);
      await client.connect();
      await client.query(sample('postgres.sql').toString());
      await client.end();
      await expectToResume(await serve({ databaseUrl }), json('postgres-seen.json'));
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

  test('as a scenes file imports whole', async () => {
    const table = await tableWithFiles(await serve());
    expect((await table.post('/prep/import', sample('scenes.json'))).status).toBe(201);
    expect(await table.json('/prep/export')).toMatchObject({
      scenes: [{ plan: { title: 'The roof', notes: 'The tiles are loose.' } }],
      handouts: [{ plan: { title: 'A map of the villa', text: 'The stair is marked in red.' } }],
      images: json('scenes.json').images.map(({ data }) => ({ data })),
    });
  });
});
