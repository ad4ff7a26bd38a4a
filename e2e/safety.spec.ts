import Database from 'libsql';
import { join } from 'node:path';
import { openPanel } from './prep-helpers.ts';
import { expect, test } from './support/index.ts';

test.use({ ownServer: true });

/** Every row of every table, as text. */
function storedRows({ dataDir }): string[] {
  const store = new Database(join(dataDir, 'open-stakes.db'), { readonly: true });
  const tables = store.prepare("select name from sqlite_master where type = 'table'").all();
  const rows = tables.flatMap(({ name }) => store.prepare(`select * from "${name}"`).all());
  store.close();
  return rows.map((row) => JSON.stringify(row));
}

function framesReceivedBy(page): string[] {
  const frames: string[] = [];
  page.on('websocket', (socket) => {
    socket.on('framereceived', ({ payload }) => frames.push(String(payload)));
  });
  return frames;
}

test('anyone can stop the game, and nothing sent, stored or logged says who', async ({
  table,
  server,
}) => {
  const gm = await table.visitor();
  const frames = framesReceivedBy(gm);
  await gm.goto((await table.links()).gm);
  const watcher = await table.botAt((await table.links()).spectator);
  const zelda = await table.player('Zelda', { phone: true, dice: false });
  await expect(gm.entries('Zelda joins')).toBeVisible();
  const who = new RegExp(`Zelda|${(await zelda.snapshot()).seat}`);
  await expect
    .poll(() => frames.some((frame) => /"online"/.test(frame) && who.test(frame)))
    .toBe(true);

  const before = { frames: frames.length, rows: new Set(storedRows(server)), log: server.output };
  const traces = () => ({
    sent: frames.slice(before.frames).join('\n'),
    stored: storedRows(server)
      .filter((row) => !before.rows.has(row))
      .join('\n'),
    logged: server.output.slice(before.log.length),
  });

  await zelda.button('Pause').click();
  await expect(gm.getByRole('region', { name: 'Game paused' })).toBeVisible();
  await expect(zelda.button('Resume')).toHaveCount(0);
  await zelda.button('Pause').click();
  await expect(gm.entries('asked to pause again')).toBeVisible();

  await zelda.button('Menu').click();
  await zelda.button('Lines and veils').click();
  await zelda.getByRole('textbox', { name: 'New veil' }).fill('<b>spiders</b>');
  await zelda.keyboard.press('Enter');
  await gm.entries('Someone added a veil').getByRole('button').click();
  const veils = gm.getByRole('region', { name: 'Veils' }).getByRole('listitem');
  await expect(veils).toHaveText('<b>spiders</b>');

  const { sent, stored, logged } = traces();
  for (const trace of [sent, stored]) {
    expect(trace).toContain('talk.paused');
    expect(trace).toContain('spiders');
  }
  for (const trace of [sent, stored, logged]) expect(trace).not.toMatch(who);

  await test.step('the same search does find the sender of a chat message', async () => {
    await zelda.button('Close').click();
    await zelda.button('Feed').click();
    await zelda.say('Thanks for waiting.');
    await expect(gm.entries('Thanks for waiting.')).toHaveCount(1);
    expect(traces().sent).toMatch(who);
    expect(traces().stored).toMatch(who);
  });

  await test.step('the pause outlasts a crash, until the GM resumes', async () => {
    await watcher.until(({ view }) => view.safety.paused);
    expect(JSON.stringify(watcher.room)).not.toContain('spiders');
    await server.restart();
    await gm.reload();
    await expect(gm).toHaveTitle(/Paused/);
    await gm.button('Resume').click();
    await expect(gm.getByRole('region', { name: 'Game paused' })).toBeHidden();
  });
});

test('a pause is seen over a dialog, gives nobody away, and lets the GM take things down', async ({
  table,
  server,
}) => {
  const bot = await table.gmBot();
  const [gm, zelda] = [
    await table.gm({ phone: true }),
    await table.player('Zelda', { phone: true }),
  ];
  const plan = { title: 'The nest', text: 'Spiders everywhere.' };
  const handout = await bot.send({ type: 'prep.saveHandout', plan });
  await bot.send({
    type: 'scene.start',
    plan: { game: 'tic', title: 'The cellar', readAloud: 'Spiders in the cellar.' },
  });
  await bot.send({ type: 'handout.reveal', handout, plan });
  const rules = await openPanel(gm, 'Rules');

  const pause = zelda.button('Pause');
  const lookOfPause = () =>
    pause.evaluate(async (button) => {
      await Promise.all(button.getAnimations().map(({ finished }) => finished));
      const { color, backgroundColor, outlineStyle, cursor } = getComputedStyle(button);
      return { color, backgroundColor, outlineStyle, cursor };
    });
  const untouched = await lookOfPause();
  await pause.tap();
  await expect(rules.getByRole('alert')).toContainText('The game is paused');
  expect(await lookOfPause()).toEqual(untouched);
  await pause.press('Enter');
  expect(await lookOfPause()).toEqual(untouched);

  await test.step('Undo withdraws the handout, even from someone who is reading it', async () => {
    await zelda.button(/Look$/).click();
    await expect(zelda.getByRole('dialog')).toContainText('Spiders everywhere.');
    await gm.button('Close').click();
    await gm.button('Undo revealing The nest').click();
    await expect(zelda.getByRole('dialog')).toHaveCount(0);
    await expect(zelda.locator('body')).not.toContainText(/The nest|Spiders everywhere/);
  });

  await test.step('the scene is taken down from the feed', async () => {
    await gm.button('Feed').click();
    const scene = gm.entries('Spiders in the cellar');
    const takeDown = scene.getByRole('button', { name: 'Take down' });
    const button = await takeDown.boundingBox();
    const text = await scene.getByText('Spiders in the cellar').boundingBox();
    expect(text.y + text.height, 'the button stands under the words').toBeLessThanOrEqual(button.y);
    await takeDown.click();
    await expect(gm.getByRole('dialog')).toContainText('loses its title');
    await expect(gm.getByRole('dialog')).not.toContainText('board');
    await gm.button('Erase the words').click();
    await expect(zelda.locator('body')).not.toContainText('Spiders');
    await gm.button('Resume').click();
    await expect(zelda.getByRole('region', { name: 'Game paused' })).toBeHidden();
  });

  await test.step('a pause that cannot be sent says so, until it is', async () => {
    const notSent = zelda.getByRole('alert', { name: 'Pause not sent' });
    await server.kill();
    await pause.tap();
    await expect(notSent).toBeVisible();
    await zelda.button('Declare').click({ force: true });
    const toast = await zelda.getByRole('alert').getByText('Pick a Choice first.').boundingBox();
    const banner = await notSent.boundingBox();
    expect(toast.y, 'a toast hangs under it').toBeGreaterThanOrEqual(banner.y + banner.height);
    await server.start();
    await expect(gm.getByRole('region', { name: 'Game paused' })).toBeVisible();
    await expect(notSent).toBeHidden();
  });
});

test('a pause lets the GM edit the scene, though a declaration waits', async ({ table }) => {
  const gm = await table.gm({ phone: true });
  const director = await table.gmBot();
  const bruno = await table.bot('Bruno');
  await director.send({ type: 'scene.start', plan: { game: 'tic', title: 'The cellar' } });
  await bruno.send({ type: 'tic.declare', character: bruno.character, choice: 'words' });
  await expect(gm.getByRole('region', { name: 'Stage' })).toContainText('I choose Words');
  await gm.button('Pause').click();
  await expect(gm.button('Edit the scene')).toBeInViewport({ ratio: 1 });
});
