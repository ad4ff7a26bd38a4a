import { expect, test } from 'vitest';
import { png, tableWithFiles } from '../../test/support/campaign.ts';
import { onEachStore } from '../../test/support/index.ts';
import { ManualClock } from '../../test/support/manual-clock.ts';
import { allRows, folderHolds } from '../../test/support/stored.ts';
import { createCharacter, problemOf, serve } from '../../test/support/table.ts';
import { DRAFTING_MS } from '../transfer/pictures.ts';

const SIZE = png().length;
const stored = async (table) => (await table.json('/images')).images.map(({ id }) => id).sort();

test('a picture is known by its content, whatever it is called', async () => {
  const table = await tableWithFiles(await serve());
  const starts = {
    'image/jpeg': '\xff\xd8\xff\xe0\x00\x10JFIF\x00',
    'image/gif': 'GIF89a\x01\x00\x01\x00',
    'image/webp': 'RIFF\x1a\x00\x00\x00WEBPVP8L',
  };
  for (const [type, start] of Object.entries(starts)) {
    const image = await table.upload(Buffer.from(start, 'latin1'));
    const response = await table.get(`/images/${image}`, table.keys.gm);
    expect(response.headers.get('content-type')).toBe(type);
  }

  for (const body of ['', '<svg xmlns="http://www.w3.org/2000/svg"/>', '<html>', '%PDF-1.7']) {
    const init = { method: 'POST', body, headers: { 'Content-Type': 'image/png' } };
    const problem = await problemOf(table.call('/images', table.keys.gm, init));
    expect(problem.message).toBe('That is not a PNG, JPEG, WebP or GIF picture.');
  }
});

test('a picture may be as large as the limit and no larger, and needs a seat', async () => {
  const table = await tableWithFiles(await serve({ limits: { imageBytes: 1_000_000 } }));
  const largest = png(' '.repeat(1_000_000 - SIZE));
  expect((await table.post('/images', largest)).status).toBe(201);
  expect(
    await problemOf(table.post('/images', Buffer.concat([largest, Buffer.from(' ')]))),
  ).toEqual({
    status: 413,
    code: 'too-large',
    message: 'A picture can be at most 1 MB.',
  });
  for (const key of [table.keys.spectator, table.keys.player]) {
    expect((await table.post('/images', png(), key)).status).toBe(403);
  }
});

onEachStore((newStore) => {
  test('a picture is for the GMs and its uploader until it is revealed', async () => {
    const table = await tableWithFiles(await serve(await newStore()));
    const image = await table.upload(png(), table.keys.ana);
    const statuses = () =>
      Promise.all(
        ['gm', 'ana', 'bruno', 'spectator', 'nobody'].map(async (who) => {
          return (await table.get(`/images/${image}`, table.keys[who])).status;
        }),
      );
    expect(await statuses()).toEqual([200, 200, 404, 404, 401]);

    const character = await table.ana.play(createCharacter('Ana'));
    await table.ana.play({ type: 'portrait.set', character, image });
    expect(await statuses()).toEqual([200, 200, 200, 200, 401]);

    const remove = (key) => table.call(`/images/${image}`, key, { method: 'DELETE' });
    expect((await remove(table.keys.ana)).status).toBe(403);
    expect((await remove(table.keys.gm)).status).toBe(204);
    expect(await statuses()).toEqual([404, 404, 404, 404, 401]);
  });

  test('a withdrawn picture is private again, unless something else still shows it', async () => {
    const table = await tableWithFiles(await serve(await newStore()));
    const { gm } = table;
    const picture = await table.upload();
    const undo = () => gm.play({ type: 'undo', step: gm.view.gm.undo.step });
    const statuses = () =>
      Promise.all(
        ['gm', 'ana', 'spectator'].map(async (who) => {
          return (await table.get(`/images/${picture}`, table.keys[who])).status;
        }),
      );
    const history = async () => (await table.get('/feed', table.keys.spectator)).text();

    const plan = { title: 'WRONG map', picture };
    const handout = await gm.play({ type: 'prep.saveHandout', plan });
    await gm.play({ type: 'handout.reveal', handout, plan });
    await gm.play({ type: 'handout.putAway', handout });
    await gm.play({ type: 'scene.start', plan: { ...plan, game: 'tic' } });
    await undo();
    expect(await statuses()).toEqual([200, 200, 200]);
    expect(await history()).toContain('WRONG');

    await undo();
    await undo();
    expect(await statuses()).toEqual([200, 404, 404]);
    expect(await history()).not.toMatch(new RegExp(`WRONG|${picture}`));
    expect((await table.json('/images')).images).toMatchObject([{ revealed: false, used: true }]);

    await gm.play({ type: 'handout.reveal', handout, plan });
    const { entries } = await table.json('/feed');
    await gm.play({ type: 'talk.remove', entry: entries.at(-1).id });
    expect(await statuses()).toEqual([200, 200, 200]);
    await gm.play({ type: 'handout.putAway', handout });
    expect(await statuses()).toEqual([200, 404, 404]);
  });

  test('a picture that is shown to all is open to the room only until it is taken down', async () => {
    const table = await tableWithFiles(await serve(await newStore()));
    const picture = await table.upload();
    const status = async () => (await table.get(`/images/${picture}`, table.keys.spectator)).status;
    await table.gm.play({ type: 'spotlight.show', picture });
    expect(await status()).toBe(200);
    await table.gm.play({ type: 'spotlight.end', spotlight: table.gm.view.spotlight.id });
    expect(await status()).toBe(404);
  });

  test('a picture of many parts comes back whole, and leaves no bytes once deleted', async () => {
    const server = await serve(await newStore());
    const table = await tableWithFiles(server);
    const before = await allRows(server.store.db);
    // A long colour profile or comment can stand before the first sign of the picture itself.
    const comment = Buffer.from('\0\x05\0\0tEXt'.padEnd(0x50000 + 12, 'REGRETTED'), 'latin1');
    const picture = Buffer.concat([png().subarray(0, 33), comment, png().subarray(33)]);
    const path = `/images/${await table.upload(picture)}`;
    const response = await table.get(path, table.keys.gm);
    expect(response.headers.get('content-type')).toBe('image/png');
    expect(Buffer.from(await response.arrayBuffer()).equals(picture)).toBe(true);
    const [exported] = (await table.json('/export')).images;
    expect(exported.data).toBe(picture.toString('base64'));

    await table.call(path, table.keys.gm, { method: 'DELETE' });
    // The log gains the step that counts the deletion.
    const { rooms, log } = before;
    expect({ ...(await allRows(server.store.db)), rooms, log }).toEqual(before);
    expect(folderHolds(server.dataDir, 'REGRETTED')).toBe(false);
  });

  test('uploads that race for the last of the space cannot both have it', async () => {
    const limits = { roomImageBytes: 3 * SIZE };
    const table = await tableWithFiles(await serve({ ...(await newStore()), limits }));
    const answers = await Promise.all(
      Array.from({ length: 6 }, () => table.post('/images', png())),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 409, 409, 409]);
  });

  test('unused pictures make way when the room is full, and those in use stay', async () => {
    const clock = new ManualClock();
    const limits = { roomImageBytes: 5 * SIZE };
    const table = await tableWithFiles(await serve({ ...(await newStore()), clock, limits }));
    const { gm, upload } = table;
    const [prepared, played, portrait, replaced] = await Promise.all(
      [1, 2, 3, 4].map(() => upload()),
    );
    const drafted = await upload();

    await gm.play({ type: 'prep.saveHandout', plan: { title: 'Map', picture: prepared } });
    const scene = await gm.play({ type: 'scene.start', plan: { game: 'tic', picture: played } });
    await gm.play({ type: 'scene.end', scene });
    const character = await gm.play(createCharacter('Ana'));
    await gm.play({ type: 'portrait.set', character, image: replaced });
    await gm.play({ type: 'portrait.set', character, image: portrait });

    const newer = await upload();
    expect(await stored(table)).toEqual([prepared, played, portrait, drafted, newer].sort());
    expect((await problemOf(table.post('/images', png()))).code).toBe('limit');

    clock.advance(DRAFTING_MS);
    const newest = await upload();
    expect(await stored(table)).toEqual([prepared, played, portrait, newest].sort());
  });
});

test('a player cannot fill the room with pictures that are never shown', async () => {
  const table = await tableWithFiles(await serve());
  await table.upload(png(), table.keys.ana);
  const latest = await table.upload(png(), table.keys.ana);
  expect(await stored(table)).toEqual([latest]);
});

test('a picture in a draft outlasts an hour and an import, while the room has space', async () => {
  const clock = new ManualClock();
  const table = await tableWithFiles(await serve({ clock }));
  const drafted = await table.upload();
  clock.advance(2 * DRAFTING_MS);
  const file = {
    format: 'open-stakes-scenes',
    version: 1,
    scenes: [],
    handouts: [{ id: 'lnote0001', plan: { title: 'A note', picture: 'inote0001' } }],
    images: [{ id: 'inote0001', data: png().toString('base64') }],
  };
  expect((await table.post('/prep/import', JSON.stringify(file))).status).toBe(201);
  expect(await stored(table)).toEqual([drafted, 'inote0001'].sort());
});

test('a browser asks before it reuses a picture, and a deletion is told to those who saw it', async () => {
  const table = await tableWithFiles(await serve());
  const { gm, ana, keys } = table;
  const [shown, unshown] = [await table.upload(), await table.upload()];
  await gm.play({ type: 'prep.saveHandout', plan: { title: 'Map', picture: unshown } });
  await gm.play({ type: 'scene.start', plan: { game: 'tic', picture: shown } });
  const { headers } = await table.get(`/images/${shown}`, keys.ana);
  expect(headers.get('cache-control')).toBe('private, no-cache');
  const asking = { 'If-None-Match': headers.get('etag'), 'Cache-Control': 'max-age=0' };
  const askAgain = () => table.call(`/images/${shown}`, keys.ana, { headers: asking });
  expect((await askAgain()).status).toBe(304);

  for (const image of [unshown, shown, shown]) {
    await table.call(`/images/${image}`, keys.gm, { method: 'DELETE' });
  }
  expect((await askAgain()).status).toBe(404);
  await expect.poll(() => gm.view.gm.prep.deletedPictures).toEqual({ shown: 1, unshown: 1 });
  await expect.poll(() => ana.view.deletedPictures).toBe(1);

  const file = await (await table.get('/prep/export', keys.gm)).text();
  expect((await table.post('/prep/import', file)).status).toBe(201);
});
