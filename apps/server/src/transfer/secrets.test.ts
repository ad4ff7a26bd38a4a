import { expect, test } from 'vitest';
import { problemOf, say, serve } from '../../test/support/table.ts';
import { campaign } from '../../test/support/campaign.ts';

const markersIn = (text) => [...new Set(text.match(/SECRET[\w-]*/g))].sort();

/** All that a key can get from these routes, refusals and headers included. */
async function everythingFor(table, key) {
  const images = Object.values(table.images).map((image) => `/images/${image}`);
  const paths = [
    '/prep',
    '/prep/export',
    '/images',
    '/export',
    '/recap',
    '/recap?session=1',
    '/previously',
    '/search?q=SECRET&as=spectator',
  ];
  const answers = [...paths, ...images].map(async (path) => {
    const response = await table.get(path, key);
    return JSON.stringify([...response.headers]) + (await response.text());
  });
  return (await Promise.all(answers)).join('\n');
}

test('no route gives a player or a spectator prep, hidden handouts, images or whispers', async () => {
  const table = await campaign(await serve());
  // The markers are there to be found, by the one who may see them.
  expect(markersIn(await everythingFor(table, table.keys.gm))).toEqual([
    'SECRET-chapter',
    'SECRET-clock',
    'SECRET-danger',
    'SECRET-handout',
    'SECRET-handout-picture',
    'SECRET-idea',
    'SECRET-letter',
    'SECRET-limit',
    'SECRET-lurker',
    'SECRET-notes',
    'SECRET-page',
    'SECRET-scene-picture',
    'SECRET-text',
    'SECRET-title',
    'SECRET-to-the-GM',
    'SECRET-token',
  ]);

  for (const who of ['ana', 'bruno', 'player', 'spectator']) {
    const everything = await everythingFor(table, table.keys[who]);
    expect(markersIn(everything)).toEqual([]);
    expect(everything).not.toContain(table.images.scene);
  }
  const live = JSON.stringify(table.spectator.messages);
  expect(markersIn(live)).toEqual([]);
  for (const image of [table.images.scene, table.images.handout]) expect(live).not.toContain(image);
});

test("even the GM's recap holds no secret and no whisper", async () => {
  const table = await campaign(await serve());
  const response = await table.get('/recap', table.keys.gm);
  expect(response.headers.get('content-type')).toBe('text/markdown; charset=utf-8');
  const recap = await response.text();
  expect(recap).toContain('### The &lt;b&gt;vault&lt;/b&gt;');
  expect(recap).toContain("- Promise (Zoë 🎲): O'Neil & Sons");
  expect(markersIn(recap)).toEqual([]);
});

test("a spectator's recap and search leave out table talk that is kept from them", async () => {
  const table = await campaign(await serve());
  await table.ana.play(say('Pizza is on its way'));
  expect(await table.text('/search?q=pizza', table.keys.spectator)).toContain('Pizza');
  await table.gm.play({ type: 'room.setAccess', spectatorsSeeTableTalk: false });
  await table.ana.play(say('Pizza is here'));
  for (const route of ['/recap', '/search?q=pizza']) {
    expect(await table.text(route, table.keys.bruno)).toContain('Pizza is on its way');
    expect(await table.text(route, table.keys.spectator)).not.toContain('Pizza');
  }
});

test('a recap is of a game session that has been played', async () => {
  const table = await campaign(await serve());
  const ask = (session) => problemOf(table.get(`/recap?session=${session}`, table.keys.gm));
  expect(await ask(2)).toMatchObject({ status: 404 });
  expect(await ask('last')).toMatchObject({ status: 400, message: '"session" counts from 1.' });
});

test('an export holds no key, key hash, id secret or pending seed', async () => {
  const server = await serve();
  const table = await campaign(server);
  const { state } = await server.rooms.open(table.room.id);
  const seeds = [...(await server.store.seeds(table.room.id)).values()];
  expect(seeds).toHaveLength(3);

  const file = await table.text('/export');
  const hashes = state.table.seats.map(({ keyHash }) => keyHash);
  for (const secret of [...Object.values(table.keys), ...hashes, state.table.idSecret, ...seeds]) {
    expect(file).not.toContain(secret);
  }
});
