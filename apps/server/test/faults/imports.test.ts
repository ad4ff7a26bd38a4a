import { DEFAULT_LIMITS } from '@open-stakes/protocol';
import { expect, test } from 'vitest';
import { tableWithFiles } from '../support/campaign.ts';
import { problemOf, serve } from '../support/table.ts';

/** A prepared scene with this many characters of notes on its dangers. */
function sceneOf(length: number) {
  const dangers = Array.from({ length: 50 }, () => ({
    name: 'Storm',
    limits: 'W'.repeat(length / 50),
  }));
  return { id: 'lstorm001', plan: { game: 'pips', title: 'The storm', dangers } };
}

async function importRoom(server, file) {
  return server.call('api/rooms/import', { json: file });
}

test('a scene in a scenes file either starts, or is refused with the limit named', async () => {
  const table = await tableWithFiles(await serve());
  const empty = await table.json('/prep/export');
  const send = (scene) => table.post('/prep/import', JSON.stringify({ ...empty, scenes: [scene] }));

  for (const length of [200_000, 62_000]) {
    expect((await problemOf(send(sceneOf(length)))).message).toMatch(/item 1.*64,000 bytes/);
  }
  expect((await send(sceneOf(61_000))).status).toBe(201);
  const [{ plan }] = (await table.json('/prep')).scenes;
  expect(JSON.stringify(plan).length).toBeGreaterThan(DEFAULT_LIMITS.messageBytes - 1000);
  expect(await table.gm.send({ type: 'scene.start', plan })).toMatchObject({ status: 'done' });
});

test('a room export keeps a library that the first release allowed and this one would not', async () => {
  const server = await serve();
  const file = await (await tableWithFiles(server)).json('/export');
  file.room.title = `a${'\u0334'.repeat(200)}`;
  file.scenes = [sceneOf(200_000)];
  file.handouts = [{ id: 'lzalgo001', plan: { title: 'Zalgo', text: `a${'\u0334'.repeat(500)}` } }];

  const { room, links } = await (await importRoom(server, file)).json();
  const key = new URL(links.gm).hash.slice(1);
  expect(await (await server.call(`api/rooms/${room}/export`, { key })).json()).toMatchObject(file);
});

test('a room that contradicts itself is refused with the place, and leaves nothing', async () => {
  const server = await serve();
  const file = await (await tableWithFiles(server)).text('/export');
  for (const [place, edit] of [
    ['safety.card', ({ room }) => (room.safety.paused = true)],
    ['game.tic.day', ({ room }) => (room.game.tic.day = Number.MAX_SAFE_INTEGER)],
    ['entry.at', ({ feed }) => (feed[0].entry.at = 9e15)],
  ]) {
    const edited = JSON.parse(file);
    edit(edited);
    expect((await problemOf(importRoom(server, edited))).message).toContain(`"${place}"`);
  }
  expect(await server.store.countRooms()).toBe(1);
});
