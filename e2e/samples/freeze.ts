// Plays an evening of each game on each store, and keeps what was stored as this version's samples.
// Run it once for each new version: `npx playwright test --config e2e/samples`.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { startPostgres } from '../../apps/server/test/support/postgres.ts';
import { STATE_VERSION } from '../../packages/rules/src/index.ts';
import { inRoot } from '../../scripts/lib/project.js';
import { Evening } from '../evening/evening.ts';
import { playPips } from '../evening/pips.ts';
import { playTic } from '../evening/tic.ts';
import { expect, test } from '../support/index.ts';

const FOLDER = inRoot(`apps/server/test/released/v${STATE_VERSION}`);
const UNHURRIED = { LIMIT_COMMANDS_PER_SECOND: '1000', LIMIT_COMMAND_BURST: '1000' };

function keep(name: string, content: string | Buffer) {
  const path = join(FOLDER, `${name}.gz`);
  expect(existsSync(path), `${path} is frozen`).toBe(false);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, gzipSync(content, { level: 9 }));
}

async function prepare({ director, cast: [lead, friend] }: Evening) {
  const body = readFileSync(inRoot('apps/web/public/icon-192.png'));
  const uploaded = await director.client.request('images', { method: 'POST', body });
  const { image: picture } = await uploaded.json();
  const plan = { title: 'A map of the villa', text: 'The stair is marked in red.', picture };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan });
  await director.send({
    type: 'prep.saveScene',
    plan: { game: 'tic', title: 'The roof', notes: 'The tiles are loose.', picture },
  });
  await lead.send({ type: 'talk.whisper', to: [director.seat], text: 'I pocket the key.' });
  await lead.send({ type: 'talk.whisper', to: [friend.seat], text: 'Trust nobody, Zoë 🎭' });
  // Enough that the room is stored as a snapshot, with a log after it.
  for (let count = 0; count < 160; count++)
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

const withSqlite = test.extend({ scriptedDice: true, env: UNHURRIED });

withSqlite('on SQLite', async ({ table, server }) => {
  const { room, scenes, ...seen } = await play(table);
  await table.close();
  await server.kill('SIGTERM');
  keep('sqlite.db', readFileSync(join(server.dataDir, 'open-stakes.db')));
  keep('sqlite-seen.json', JSON.stringify({ ...seen, exported: JSON.parse(room) }));
  keep('room.json', room);
  keep('scenes.json', scenes);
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

withPostgres('on PostgreSQL', async ({ table, postgres }) => {
  const { links, game, room } = await play(table);
  keep('postgres.sql', await postgres.dump(postgres.url));
  keep('postgres-seen.json', JSON.stringify({ links, game, exported: JSON.parse(room) }));
});
