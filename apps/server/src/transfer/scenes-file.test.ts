import { expect, test, vi } from 'vitest';
import { imported, campaign, png, tableWithFiles } from '../../test/support/campaign.ts';
import { onEachStore } from '../../test/support/index.ts';
import { problemOf, serve } from '../../test/support/table.ts';
import { ManualClock } from '../../test/support/manual-clock.ts';
import { DRAFTING_MS } from './pictures.ts';

const plansOf = ({ scenes, handouts }) => [...scenes, ...handouts].map(({ plan }) => plan);

onEachStore((newStore) => {
  test('a scenes file carries the library to another room, pictures and privacy included', async () => {
    const server = await serve(await newStore());
    const [from, to] = [await campaign(server), await tableWithFiles(server)];
    const answer = await to.post('/prep/import', await from.text('/prep/export'));
    expect(await answer.json()).toEqual({ scenes: 1, handouts: 2, npcs: 0, pages: 1 });
    expect(plansOf(await to.json('/prep'))).toEqual(plansOf(await from.json('/prep')));
    await to.gm.until(() => to.gm.view.gm.prep.handouts.length === 2);

    // The map was revealed in the room that it came from, but not in this one.
    const map = (key) => to.get(`/images/${from.images.map}`, key);
    expect(Buffer.from(await (await map(to.keys.gm)).arrayBuffer())).toEqual(png('a map'));
    expect((await map(to.keys.ana)).status).toBe(404);
    expect((await to.json('/images')).images).toHaveLength(3);
  });
});

test('one scene travels with only its own picture, which is not stored twice', async () => {
  const table = await campaign(await serve());
  const file = await table.text(`/prep/export?only=${table.gm.view.gm.prep.scenes[0]}`);
  expect(JSON.parse(file)).toMatchObject({ handouts: [], images: [{ id: table.images.scene }] });

  const saved = Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect((await table.post('/prep/import', saved)).status).toBe(201);
  const [original, copy] = (await table.json('/prep')).scenes;
  expect(copy.plan).toEqual(original.plan);
  expect((await table.json('/images')).images).toHaveLength(4);
});

test('a scenes file that is refused adds no scene and no picture', async () => {
  const from = await campaign(await serve());
  const file = await from.text('/prep/export');
  const to = await tableWithFiles(await serve({ limits: { preparedScenes: 1 } }));
  await to.gm.play({ type: 'prep.saveScene', plan: { game: 'tic', title: 'Already here' } });
  const before = await to.text('/export');

  const cases = [
    [file, /at most 1 prepared scenes/],
    [file.slice(0, -4), /cut off/],
    [file.replace('SECRET-title', ''), /item 1 of "scenes". Give the scene a title/],
    [file.replace('"version":2', '"version":3'), /newer version/],
    [await from.text('/export'), /Import it from the home page/],
  ];
  for (const [body, cause] of cases) {
    expect((await problemOf(to.post('/prep/import', body))).message).toMatch(cause);
  }
  expect((await to.post('/prep/import', file, to.keys.ana)).status).toBe(403);
  expect(await to.text('/export')).toBe(before);
});

test('a commit that lands and then conflicts with its own retry adds the scenes once', async () => {
  const server = await serve();
  const [from, to] = [await campaign(server), await tableWithFiles(server)];
  const commit = server.store.commit.bind(server.store);
  vi.spyOn(server.store, 'commit').mockImplementationOnce((step) =>
    commit(step).then(() => commit(step)),
  );
  expect((await to.post('/prep/import', await from.text('/prep/export'))).status).toBe(201);
  expect((await to.json('/prep')).scenes).toHaveLength(1);
});

test.each(['/prep/import', '/images'])(
  'a GM removed while sending to %s adds nothing',
  async (path) => {
    const server = await serve();
    const [from, to] = [await campaign(server), await tableWithFiles(server)];
    const file = path === '/images' ? png() : Buffer.from(await from.text('/prep/export'));
    await to.gm.play({ type: 'seat.setRole', seat: to.ana.seat, role: 'gm' });
    const before = [await to.text('/prep'), await to.text('/images')];

    // The key is checked on opening the room, and the body is read only after that.
    const opening = vi.spyOn(server.rooms, 'open');
    async function* slowly() {
      yield file.subarray(0, 20);
      await vi.waitFor(() => expect(opening).toHaveResolved());
      await to.gm.play({ type: 'seat.remove', seat: to.ana.seat });
      yield file.subarray(20);
    }
    const upload = { method: 'POST', body: ReadableStream.from(slowly()), duplex: 'half' };
    expect((await to.call(path, to.keys.ana, upload)).status).toBe(401);
    expect([await to.text('/prep'), await to.text('/images')]).toEqual(before);
  },
);

test('making space for a picture never deletes another that the file brings back', async () => {
  const clock = new ManualClock();
  const table = await tableWithFiles(await serve({ clock, limits: { roomImages: 2 } }));
  const [known] = [await table.upload(), await table.upload()];
  clock.advance(DRAFTING_MS);
  const ids = [known, 'ianother1'];
  const file = {
    ...(await table.json('/prep/export')),
    handouts: ids.map((picture, n) => ({ id: `lhandout${n}`, plan: { title: 'Map', picture } })),
    images: ids.map((id) => ({ id, data: png().toString('base64') })),
  };
  expect((await table.post('/prep/import', JSON.stringify(file))).status).toBe(201);
  expect((await table.json('/images')).images.map(({ id }) => id)).toEqual(ids);
});

test("a scene's progress tracks outlast a save that knows of none, and travel in both files", async () => {
  const server = await serve();
  const table = await tableWithFiles(server);
  const plan = { game: 'pips', title: 'The flood', dangers: [{ name: 'The leak' }] };
  const tracks = [{ name: 'The leak', segments: 4 }];
  const item = await table.gm.play({ type: 'prep.saveScene', plan, tracks });
  await table.gm.play({ type: 'prep.saveScene', item, plan });

  const other = await tableWithFiles(server);
  await other.post('/prep/import', await table.text('/prep/export'));
  const copy = await imported(server, await table.text('/export'));
  for (const room of [table, other, copy]) {
    const [scene] = JSON.parse(await room.text('/prep')).scenes;
    expect(scene.tracks).toEqual(tracks);
    expect(scene.plan).not.toHaveProperty('tracks');
  }
});
