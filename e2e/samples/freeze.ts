// Plays an evening of each game on each store, and keeps what was stored as this version's samples.
// Run it once for each new version: `npx playwright test --config e2e/samples`.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { undoEverything } from '../../apps/server/test/released/undoing.ts';
import { startPostgres } from '../../apps/server/test/support/postgres.ts';
import { previewNotes, STATE_VERSION } from '../../packages/rules/src/index.ts';
import { inRoot } from '../../scripts/lib/project.js';
import { Evening } from '../evening/evening.ts';
import { playPips } from '../evening/pips.ts';
import { playTic } from '../evening/tic.ts';
import { direct, expect, test } from '../support/index.ts';

const FOLDER = inRoot(`apps/server/test/released/v${STATE_VERSION}`);
const UNHURRIED = { LIMIT_COMMANDS_PER_SECOND: '1000', LIMIT_COMMAND_BURST: '1000' };

function keep(name: string, content: string | Buffer) {
  const path = join(FOLDER, `${name}.gz`);
  expect(existsSync(path), `${path} is frozen`).toBe(false);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, gzipSync(content, { level: 9 }));
}

async function writeCampaign({ director, cast: [lead, friend] }: Evening, scene, picture) {
  await director.send({ type: 'prep.setChapter', items: [scene], chapter: 'Over the city' });
  const page = { item: 'lsamplepage', title: 'Who knows what', text: 'The **Doge** does not.' };
  await director.send({ type: 'prep.saveNotes', ...page });
  const plan = { name: 'The Veiled Woman', stakes: 10, portrait: picture } as const;
  await director.send({ type: 'prep.saveNpc', plan });
  await director.send({ type: 'clock.start', name: 'The spy reports', segments: 4, secret: true });
  const note = { title: 'A folded note', text: 'Come alone.' };
  await director.send({ type: 'handout.give', to: [friend.seat], plan: note });

  const { character } = lead;
  await lead.send({ type: 'cast.describe', character, concept: 'A forger', pronouns: 'she/her' });
  await lead.send({ type: 'talk.speak', character, text: 'I was never hear.' });
  const entry = lead.client.state.room.feed.at(-1).id;
  await lead.send({ type: 'talk.edit', entry, text: 'I was never here.' });
  await friend.send({ type: 'feed.star', entry });
}

async function importNotes({ director }: Evening) {
  const { client, view } = director;
  const { items } = previewNotes({
    text: '# Act two\n## The cellar\nIt floods at night.\n# Notebook\n## Ideas\n- [ ] A duel',
    ...{ name: 'Notes', level: 2, pictures: new Map(), update: false, keepNotes: true },
    library: await (await client.request('prep')).json(),
    limits: view.limits,
  });
  const file = { format: 'open-stakes-scenes', version: STATE_VERSION, ...items, images: [] };
  await client.request('prep/import', { method: 'POST', body: JSON.stringify(file) });
}

async function drawBoards({ director, cast: [lead] }: Evening, preparedScene, picture) {
  const sniper = { x: 300, y: -400, role: 'danger', name: 'A crossbow', hidden: true } as const;
  const prepared = await director.send({ type: 'board.prepare', preparedScene, picture });
  const item = await director.send({ type: 'board.addToken', board: prepared, ...sniper });
  // Enough that the room is stored as a snapshot, with a log after it.
  for (let x = 0; x < 160; x++) {
    await director.send({ type: 'board.move', board: prepared, item, x, y: 0 });
  }

  const board = await director.send({ type: 'board.open' });
  await director.send({ type: 'board.addToken', board, ...sniper });
  await lead.send({ type: 'board.move', board, item: lead.character, x: -500, y: 200 });
  await lead.send({ type: 'board.draw', board, points: [-500, 200, 0, 0, 300, -300] });
  await lead.send({ type: 'board.addCard', board, x: 0, y: 100, text: 'The stair' });
  await director.send({ type: 'board.close', board });
}

async function prepare(evening: Evening) {
  const { director } = evening;
  const [lead, friend] = evening.cast;
  const body = readFileSync(inRoot('apps/web/public/icon-192.png'));
  const uploaded = await director.client.request('images', { method: 'POST', body });
  const { image: picture } = await uploaded.json();
  const plan = { title: 'A map of the villa', text: 'The stair is marked in red.', picture };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan });
  const scene = await director.send({
    type: 'prep.saveScene',
    plan: { game: 'tic', title: 'The roof', notes: 'The tiles are loose.', picture },
  });
  await writeCampaign(evening, scene, picture);
  await importNotes(evening);
  await drawBoards(evening, scene, picture);
  await lead.send({ type: 'talk.whisper', to: [director.seat], text: 'I pocket the key.' });
  await lead.send({ type: 'talk.whisper', to: [friend.seat], text: 'Trust nobody, Zoë 🎭' });
  await friend.send({ type: 'talk.roll', formula: '2d6' });
}

/** Leaves the room in the middle of a Judgement, with a bargain owed. Gives what its files hold. */
async function play(table) {
  const evening = await Evening.begin(table, { look: async () => undefined });
  await playTic(evening);
  await prepare(evening);
  await playPips(evening);

  const { director, player } = evening;
  await director.send({ type: 'room.rename', title: 'Thursday stories' });
  const text = async (path) => (await director.client.request(path)).text();
  const links = { ...(await table.links()), seat: (await player.snapshot()).link };
  const files = { room: await text('export'), scenes: await text('prep/export') };
  return { links, game: director.view.game, ...files };
}

/** Keeps what this version shows as it undoes every step, for later versions to match. */
async function keepUndos(store: string, server, links) {
  keep(`${store}-undone.json`, JSON.stringify(await undoEverything(direct(server.url), links)));
}

const withSqlite = test.extend({ scriptedDice: true, env: UNHURRIED });

withSqlite('on SQLite', async ({ table, server }) => {
  const { room, scenes, ...seen } = await play(table);
  await table.close();
  await server.kill('SIGTERM');
  keep('sqlite.db', readFileSync(join(server.dataDir, 'open-stakes.db')));
  keep('sqlite-seen.json', JSON.stringify({ ...seen, exported: JSON.parse(room) }));
  keep('room.json', room);
  keep('scenes.json', scenes);
  await server.start();
  await keepUndos('sqlite', server, seen.links);
});

const withPostgres = withSqlite.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  postgres: async ({}, use) => {
    const postgres = await startPostgres();
    await use({ ...postgres, url: await postgres.newDatabase() });
    await postgres.stop();
  },
  env: ({ postgres }, use) => use({ ...UNHURRIED, DATABASE_URL: postgres.url }),
});

withPostgres('on PostgreSQL', async ({ table, server, postgres }) => {
  const { links, game, room } = await play(table);
  keep('postgres.sql', await postgres.dump(postgres.url));
  keep('postgres-seen.json', JSON.stringify({ links, game, exported: JSON.parse(room) }));
  await table.close();
  await keepUndos('postgres', server, links);
});
