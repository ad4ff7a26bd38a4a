import { field, openPanel, page as pictureOfAPage, saveButton } from './prep-helpers.ts';
import { expect, test, type Bot, type Person } from './support/index.ts';

const [TO_START, TO_END] =
  process.platform === 'darwin'
    ? ['Meta+ArrowUp', 'Meta+ArrowDown']
    : ['Control+Home', 'Control+End'];

const QUAY = {
  game: 'tic',
  title: 'The quay',
  notes: '- [ ] Offer the bribe\n- [ ] Ring the bell',
} as const;
const PAGE = 'lideas0001';

const notebookOf = (gm: Person) => gm.getByRole('complementary', { name: 'Notebook' });
const saved = (gm: Person) =>
  expect(notebookOf(gm).getByText('Saved', { exact: true })).toBeVisible();
const libraryOf = async (bot: Bot) => (await bot.client.request('prep')).json();
const pagesOf = async (bot: Bot) => (await libraryOf(bot)).pages.map(({ plan }) => plan);

async function writeIn(gm: Person, name = 'Text of the page') {
  await gm.button('Notes').click();
  await gm.button('Write').click();
  await gm.keyboard.press(TO_END);
  return field(gm, name);
}

test('notes outlive their scene, an undo and a restart', async ({ table, server }) => {
  const bot = await table.gmBot();
  await bot.send({ type: 'prep.saveScene', plan: QUAY });
  await bot.send({ type: 'prep.saveScene', plan: { game: 'tic', title: 'The roof' } });
  const gm = await table.gm();

  await test.step('scenes are grouped into a chapter', async () => {
    const prep = await openPanel(gm, 'Prep');
    await gm.button('New chapter').click();
    await field(gm, 'Name').fill('Act one');
    await gm.getByRole('checkbox', { name: 'The quay' }).check();
    await saveButton(gm).click();
    await expect(prep.getByRole('heading', { level: 3 })).toHaveText([
      'Act one',
      'The quay',
      'In no chapter',
      'The roof',
    ]);
    await prep.getByRole('button', { name: 'Start The quay' }).click();
  });

  await test.step("a prepared scene's notes go back to it, and it is marked as played", async () => {
    await gm.button('Notes').click();
    await gm.getByRole('checkbox', { name: 'Ring the bell' }).check();
    await writeIn(gm, 'Notes on the scene');
    await gm.keyboard.type('\nShe took it.');
    await bot.send({ type: 'scene.end', scene: bot.view.game.scene.id });
    await saved(gm);
    expect((await libraryOf(bot)).scenes[0]).toMatchObject({
      plan: { notes: '- [ ] Offer the bribe\n- [x] Ring the bell\nShe took it.' },
      chapter: 'Act one',
      played: true,
    });
    await expect(gm.getByRole('group', { name: 'Prepared' }).getByRole('button')).toHaveText([
      'The roof',
    ]);
  });

  await test.step("an improvised scene's notes become a page, though its start is undone", async () => {
    await gm.button('Start pip scene').click();
    await expect(field(gm, 'Notes on the scene')).toHaveValue('');
    await field(gm, 'Notes on the scene').fill('The clerk lied.');
    await gm.button('Undo').click();
    await saved(gm);
    await server.restart();
    await gm.reload();
    await gm.button('Notes').click();
    await expect(gm.getByRole('region', { name: 'Text of the page' })).toHaveText(
      'The clerk lied.',
    );
  });

  await test.step('what is too long is refused aloud, and goes on in a new page', async () => {
    const text = await writeIn(gm);
    await text.fill(`${'word '.repeat(2999)}\nThe overflow.`);
    await expect(notebookOf(gm).getByRole('alert')).toContainText('at most 15,000 characters');
    await gm.button('Move the end to a new page').click();
    await expect
      .poll(async () => (await pagesOf(bot)).map(({ text }) => text.slice(-13)))
      .toEqual(['ord word word', 'The overflow.']);
    await gm.button('Delete').click();
    await gm.button('Delete for good').click();
    await expect(notebookOf(gm).getByRole('option')).toHaveText(['Scene notes, session 1']);
  });
});

test('two GMs in one page lose nothing, offline or with the tab closed', async ({ table }) => {
  const bot = await table.gmBot();
  await bot.send({ type: 'prep.saveScene', plan: QUAY });
  await bot.send({
    type: 'prep.saveNotes',
    item: PAGE,
    title: 'Ideas',
    text: 'The duke is old\n\nEnd',
  });
  const [desk, phone] = [await table.gm(), await table.gm({ phone: true })];
  const [onDesk, onPhone] = [await writeIn(desk), await writeIn(phone)];

  await test.step("the other's words arrive, and the caret stays where it was", async () => {
    const fetched = new Set<string>();
    desk.on('request', (request) => fetched.add(request.url().replace(/.*\//, '')));
    await desk.keyboard.press(TO_START);
    await desk.keyboard.type('Psst. ');
    await phone.keyboard.type(' of it');
    await expect(onDesk).toHaveValue('Psst. The duke is old\n\nEnd of it');
    await desk.keyboard.type('Hey. ');
    await expect(onPhone).toHaveValue('Psst. Hey. The duke is old\n\nEnd of it');
    expect([...fetched]).toEqual([`prep?only=${PAGE}`]);
  });

  await test.step('words typed offline in a tab that was closed join what was saved meanwhile', async () => {
    const { link } = await phone.snapshot();
    await phone.context().setOffline(true);
    await onPhone.fill('Psst. Hey. The duke is young\n\nEnd of it all');
    await expect(notebookOf(phone)).toContainText('Kept in this browser');
    await phone.close();
    await onDesk.fill('Psst. Hey. The duke is dead\n\nEnd of it');
    await saved(desk);
    await phone.context().setOffline(false);
    await table.tab(phone, link);
    await expect(onDesk).toHaveValue(
      'Psst. Hey. The duke is young\nPsst. Hey. The duke is dead\n\nEnd of it all',
    );
  });

  await test.step('a page that is deleted under unsaved words comes back with them', async () => {
    await desk.context().setOffline(true);
    await onDesk.fill('Still needed');
    await bot.send({ type: 'prep.delete', item: PAGE });
    await desk.context().setOffline(false);
    await saved(desk);
    expect(await pagesOf(bot)).toEqual([{ title: 'Ideas', text: 'Still needed' }]);
  });

  await test.step('a chosen page stays open through a roll, and leaving saves it at once', async () => {
    await desk.button('New page').click();
    await desk.keyboard.type('Names');
    await onDesk.fill('Oru');
    await desk.button('Roll Stakes').click();
    await expect(notebookOf(desk).getByRole('option')).toHaveText(['This scene', 'Ideas', 'Names']);
    await expect(onDesk).toHaveValue('Oru');
    await saved(desk);
    await onDesk.fill('Oru, Zanni');
    await desk.goto('about:blank');
    await expect.poll(() => pagesOf(bot)).toContainEqual({ title: 'Names', text: 'Oru, Zanni' });
  });
});

test('a secret clock and a private handout reach only who they should', async ({ table }) => {
  const gm = await table.gm();
  const bot = await table.gmBot();
  const [ana, bruno] = [await table.player('Ana', { phone: true }), await table.player('Bruno')];
  const body = Buffer.from((await pictureOfAPage(gm, 'Come alone')).data, 'base64');
  const { image } = await (await bot.client.request('images', { method: 'POST', body })).json();
  await bot.send({ type: 'prep.saveHandout', plan: { title: 'The letter', picture: image } });

  const prep = await openPanel(gm, 'Prep');
  await prep.getByRole('radio', { name: 'Handouts' }).check();
  await gm.button('More for The letter').click();
  await gm.button('Show to some players').click();
  await gm.getByRole('checkbox', { name: 'Ana' }).check();
  await gm.button('Show it').click();
  await ana.button(/Look$/).click();
  await expect(ana.getByRole('dialog').getByRole('img', { name: 'The letter' })).toBeVisible();

  await prep.getByRole('radio', { name: 'Clocks' }).check();
  await field(gm, 'What is coming?').fill('The tide');
  await gm.getByRole('checkbox', { name: 'Secret' }).check();
  await gm.button('Start a clock').click();
  await prep.getByRole('button', { name: 'Advance The tide' }).click();
  await expect(prep).toContainText('1 of 6 · secret');
  await bot.send({ type: 'talk.narrate', text: 'Gulls cry.' });
  await expect(bruno.entries('Gulls cry.')).toBeVisible();
  await expect(bruno.locator('body')).not.toContainText(/The letter|The tide/);

  await gm.button('Reveal The tide').click();
  await expect(bruno.getByRole('list', { name: 'On the table' })).toContainText('The tide 1 of 6');
});
