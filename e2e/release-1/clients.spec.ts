// `web/` and `bot-client.js.gz` are release 1's builds, and never change. So this file finds its
// way by that release's labels, and uses none of the helpers that follow today's screens.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { watchBoard } from '../../packages/client/src/board/watch-board.ts';
import { connect } from '../../packages/client/src/index.ts';
import { entryBody } from '../../packages/rules/src/index.ts';
import { inRoot } from '../../scripts/lib/project.js';
import { d, direct, expect, test, type Person, type Table } from '../support/index.ts';
import { servingCopyOf } from '../support/web-copy.ts';

const withOldWebApp = servingCopyOf(inRoot('e2e/release-1/web'));

const stageOf = (person: Person) => person.getByRole('region', { name: 'Stage' });
const field = (person: Person, name: string) => person.getByRole('textbox', { name, exact: true });
const entries = (person: Person, hasText: string) =>
  person.getByRole('log', { name: 'Scene feed' }).getByRole('article').filter({ hasText });

async function say(person: Person, text: string) {
  await field(person, 'Message').fill(text);
  await field(person, 'Message').press('Enter');
}

async function sitDown(table: Table) {
  const links = await table.links();
  const gm = await table.visitor(links.gm, {}, 'gm');
  const ana = await table.visitor(links.player, {}, 'Ana');
  await field(ana, 'Your name').fill('Ana');
  await ana.button('Join').click();
  await ana.button('Use these dice').click();
  return { gm, ana, spectator: await table.visitor(links.spectator, {}, 'spectator') };
}

withOldWebApp(
  'release 1’s web app plays both games against today’s server',
  async ({ table, server, env }) => {
    const { gm, ana, spectator } = await sitDown(table);

    await test.step('the GM prepares a scene, edits it and starts it', async () => {
      await gm.button('Prep').click();
      await gm.button('Prepare a scene').click();
      await field(gm, 'Title').fill('The vault');
      await field(gm, 'NPC 1').fill('The banker');
      await gm.getByRole('button', { name: 'Save', exact: true }).click();
      await gm.button('More for The vault').click();
      await gm.getByRole('dialog').getByRole('button', { name: 'Edit', exact: true }).click();
      await expect(field(gm, 'NPC 1')).toHaveValue('The banker');
      await field(gm, 'Secret notes').fill('The combination is 1742');
      await gm.getByRole('button', { name: 'Save', exact: true }).click();
      await expect(field(gm, 'Secret notes')).toBeHidden();
      await gm.getByRole('dialog', { name: 'Prep' }).getByRole('button', { name: 'Close' }).click();
      await gm.button('Start The vault').click();
      await expect(ana.getByRole('listitem', { name: 'The banker' })).toBeVisible();
      await gm.button('Secret notes').click();
      await expect(gm.getByText('The combination is 1742')).toBeVisible();
    });

    await test.step('a board is opened and used, and stays for all that follows', async () => {
      const newer = await table.gmBot();
      const board = await newer.send({ type: 'board.open' });
      await newer.send({ type: 'board.draw', board, points: [0, 0, 400, 300] });
      await newer.send({ type: 'board.addToken', board, x: 0, y: 0, role: 'npc', name: 'A guard' });
      const ping = { type: 'ping', board, x: 0, y: 0 } as const;
      expect(await new Promise((heard) => newer.client.signal(ping, heard))).toBeNull();
    });

    await test.step('a TIC roll is undone, made again and ruled on', async () => {
      await gm.getByRole('radio', { name: 'd8' }).check();
      await gm.willRoll(d(8, 5));
      await gm.button('Roll Stakes').click();
      await ana.button('Words').click();
      await ana.willRoll(d(10, 6));
      await ana.button('Roll').click();
      await expect(stageOf(spectator)).toContainText('Clean success');

      await gm.button("Undo Ana's Words roll").click();
      await expect(entries(ana, 'Clean success')).toContainText('Voided');
      await ana.willRoll(d(10, 2));
      await ana.button('Roll').click();
      await expect(stageOf(spectator)).toContainText('Failure');
      await gm.button('Step Words down for the session').click();
      await expect(ana.getByRole('listitem', { name: 'Ana' })).toContainText('for the session');

      await gm.button('Rule otherwise').first().click();
      await gm
        .getByRole('dialog')
        .getByRole('button', { name: 'Clean success', exact: true })
        .click();
      await expect(stageOf(ana)).toContainText('Clean success');
    });

    await test.step('people talk, whisper and roll formulas', async () => {
      await gm.keyboard.press('Escape');
      await say(ana, 'I try the *other* door');
      await say(ana, '/w GM I pocket the key');
      await say(gm, '/roll 4d6kh3');
      await expect(entries(gm, 'I pocket the key')).toHaveCount(1);
      await expect(entries(spectator, 'I try the other door')).toHaveCount(1);
      await expect(entries(ana, '4d6kh3').getByRole('button', { name: 'Verified' })).toBeVisible();
    });

    await test.step('edits pass it by, and a removal still erases', async () => {
      const newer = await table.botAt((await ana.snapshot()).link);
      const idOf = (words) => newer.room.feed.find(({ body }) => body.text?.includes(words)).id;
      for (const entry of [idOf('door'), idOf('pocket')]) {
        await newer.send({ type: 'talk.edit', entry, text: 'Second thoughts' });
        await newer.send({ type: 'talk.remove', entry });
      }
      await expect(entries(gm, 'removed a message')).toHaveCount(2);
      await expect(entries(spectator, 'other door')).toHaveCount(0);
    });

    await test.step('a pip round is played, with a bargain, a threat and an undo', async () => {
      await gm.button('New scene').click();
      await gm.button('Repel the pirates').click();
      await gm.button('Call the roll').click();
      await ana.willRoll(d(6, 1), d(6, 1), d(6, 4));
      await ana.button('Roll pip dice').click();
      await ana.button('Bargain for 2 actions').click();
      await gm.button('Accept').click();
      await expect(stageOf(ana)).toContainText('The dangers act');
      await gm.button('Play Cannon fire').click();
      await gm.button('Players act').click();

      const hand = spectator.getByRole('list', { name: 'Turn order' });
      await ana.button('Act').click();
      await expect(hand).toContainText('1 pip');
      await gm.button('Undo').click();
      await expect(hand).toContainText('2 pips');
      await ana.button('Counter').click();
      await expect(stageOf(spectator)).toContainText('Judgement');
      await gm.button('End scene').click();
      await gm.button('Fulfil and end').click();
      await expect(hand).toBeHidden();
    });

    await test.step('after a reload, every receipt checks out', async () => {
      await ana.reload();
      await expect(entries(ana, 'Voided')).toHaveCount(1);
      await ana.button('Menu').click();
      await ana.button('Check the dice').click();
      await expect(ana.getByRole('dialog')).toContainText('Every receipt checks out');
      await ana.keyboard.press('Escape');
    });

    await test.step('served today’s web app, the tab reloads with its seat and its draft', async () => {
      const build = () => ana.locator('meta[name=build]').getAttribute('content');
      const [oldBuild, { seat }] = [await build(), await ana.snapshot()];
      await server.kill();
      await say(ana, 'Sent in the dark');
      await field(ana, 'Message').fill('Half a thought');
      cpSync(inRoot('dist/web'), env.WEB_ROOT, { recursive: true });
      await server.start();

      await expect(ana.locator('meta[name=build]')).not.toHaveAttribute('content', oldBuild);
      await expect(ana.getByLabel('Message', { exact: true })).toHaveValue('Half a thought');
      expect(await ana.snapshot()).toMatchObject({ seat });
      await expect(entries(gm, 'Sent in the dark')).toHaveCount(1);
    });
  },
);

/** It is unpacked inside the project, where it finds zod. */
function oldBotClient() {
  const file = inRoot('node_modules/.cache/e2e/release-1-bot-client.mjs');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, gunzipSync(readFileSync(inRoot('e2e/release-1/bot-client.js.gz'))));
  return import(pathToFileURL(file).href);
}

test('release 1’s bot client makes a room, plays, undoes and verifies', async ({ server }) => {
  const { actorOf, connect, createRoom, joinRoom, wordsFor } = await oldBotClient();
  const { links } = await createRoom(direct(server.url));
  const [gm, ana] = [connect(links.gm), connect(await joinRoom(links.player, { name: 'Ana' }))];
  const play = async (client, command) =>
    expect(await client.send(command)).toMatchObject({ status: 'done' });

  try {
    const spread = { violence: 6, words: 10, patience: 8, chaos: 4, absence: 12 };
    await play(ana, { type: 'cast.create', name: 'Ana', spread });
    await play(gm, { type: 'tic.call', stakes: 8 });
    const { view, seat } = await ana.until((room) => room.view.game.tic.calls.length > 0);
    const { character } = actorOf(view, seat);
    const answer = { call: view.game.tic.calls[0].id, character, choice: 'words' };
    await play(ana, { type: 'tic.choose', ...answer });
    await play(ana, { type: 'tic.roll', ...answer });

    const rollIn = (room) => room.feed.find(({ body }) => body.kind === 'tic.roll');
    const seen = await gm.until(rollIn);
    expect(gm.verdictOf(rollIn(seen))).toBe('verified');
    expect(wordsFor(rollIn(seen)).headline).toContain('Words');
    await play(gm, { type: 'undo', step: seen.view.gm.undo.step });
    await ana.until((room) => rollIn(room).mark === 'undone');
    expect([...gm.state.alarms, ...ana.state.alarms]).toEqual([]);
  } finally {
    gm.close();
    ana.close();
  }
});

test('release 1’s bot client plays on while a board is in use', async ({ server }) => {
  const old = await oldBotClient();
  const { links } = await old.createRoom(direct(server.url));
  const ana = old.connect(await old.joinRoom(links.player, { name: 'Ana' }));
  const gm = connect(links.gm);
  const statuses = new Set();
  await ana.until();
  ana.subscribe(({ connection }) => statuses.add(connection.status));

  try {
    const { created: board } = await gm.send({ type: 'board.open' });
    const guard = { board, role: 'npc', name: 'Guard', x: 0, y: 0 };
    for (const hidden of [false, true]) await gm.send({ type: 'board.addToken', ...guard, hidden });
    await gm.send({ type: 'board.draw', board, points: [0, 0, 50, 50] });
    const watch = watchBoard(gm, board);
    await Promise.all([new Promise((heard) => watch.onSignal(heard)), watch.ping(0, 0)]);
    watch.close();

    expect(await ana.send({ type: 'talk.roll', formula: '2d6' })).toEqual(
      expect.objectContaining({ status: 'done' }),
    );
    await gm.send({ type: 'board.close', board });
    await gm.send({ type: 'room.rename', title: 'After the board' });
    const { feed } = await ana.until(({ view }) => view.title === 'After the board');
    expect(ana.verdictOf(feed.findLast(({ receipt }) => receipt))).toBe('verified');
    expect([[...statuses], ana.state.alarms]).toEqual([['online'], []]);
  } finally {
    gm.close();
    ana.close();
  }
});

test('no new kind of entry is in a topic that release 1’s page would fail to word', () => {
  const topics = /^(tic|pips|talk|seat|cast|scene|ledger|prep)\./;
  const released = gunzipSync(readFileSync(inRoot('e2e/release-1/bot-client.js.gz'))).toString();
  const kinds = entryBody.def.options.flatMap(({ shape }) => shape.kind.def.values);
  const inOldTopics = kinds.filter((kind) => topics.test(kind));
  expect(inOldTopics).toContain('tic.roll');
  expect(inOldTopics.filter((kind) => !released.includes(`"${kind}"`))).toEqual([]);
});
