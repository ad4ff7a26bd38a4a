import { field, openPanel, saveButton } from './prep-helpers.ts';
import { axeFindings } from './support/accessibility.ts';
import { expect, test, type Bot, type Person } from './support/index.ts';

const VAULT = { game: 'pips', title: 'The vault', notes: 'Old notes' } as const;
const conflict = (person: Person, name: string) =>
  person.getByRole('group', { name: `Two versions: ${name}` });
const keptDraft = (person: Person) => person.getByText('a draft that you have not saved');

async function savedPlan(bot: Bot) {
  const { scenes } = await (await bot.client.request('prep')).json();
  return scenes[0].plan;
}

async function editVault(gm: Person) {
  const more = gm.button('More for The vault');
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.click();
  await gm
    .getByRole('complementary', { name: 'Prep' })
    .getByRole('button', { name: 'Edit', exact: true })
    .click();
}

async function save(gm: Person) {
  await saveButton(gm).click();
  await expect(saveButton(gm)).toBeHidden();
}

test('no save of a prepared scene overwrites what its author has not seen', async ({ table }) => {
  const bot = await table.gmBot();
  const item = await bot.send({ type: 'prep.saveScene', plan: VAULT });
  const [desk, phone] = [await table.gm(), await table.gm({ phone: true })];
  for (const gm of [desk, phone]) await openPanel(gm, 'Prep');

  await test.step('edits to different fields both land, even if one is sent unaware', async () => {
    for (const gm of [desk, phone]) await editVault(gm);
    await field(desk, 'Secret notes').fill('New notes');
    await field(phone, 'Read-aloud text').fill('It is dark.');
    await phone.route('**/prep?only=*', (route) => route.abort());
    const missed = phone.waitForEvent('requestfailed');
    await save(desk);
    await missed;
    await phone.unroute('**/prep?only=*');
    await save(phone);
    expect(await savedPlan(bot)).toMatchObject({ notes: 'New notes', readAloud: 'It is dark.' });
  });

  await test.step('a kept draft says so, and a clash keeps both texts and asks', async () => {
    await editVault(phone);
    await field(phone, 'Secret notes').fill('From the phone');
    await phone.keyboard.press('Escape');
    await expect(phone.getByText('Unsaved draft')).toBeVisible();
    await editVault(desk);
    await field(desk, 'Secret notes').fill('From the desk');
    await field(desk, 'Danger 1').fill('Guards');
    await save(desk);

    await phone.reload();
    await openPanel(phone, 'Prep');
    await editVault(phone);
    await expect(keptDraft(phone)).toBeVisible();
    await expect(conflict(phone, 'Secret notes')).toContainText(/From the desk.*From the phone/s);
    await expect(saveButton(phone)).toBeDisabled();
    expect(await axeFindings(phone)).toEqual([]);
    await phone.button('Keep both').click();
    await save(phone);
    const both = { notes: 'From the desk\n\nFrom the phone', dangers: [{ name: 'Guards' }] };
    expect(await savedPlan(bot)).toMatchObject(both);
  });

  await test.step("release 1's drafts open, and overwrite nothing unasked", async () => {
    const drafts = {
      [`prep-${item}`]: { ...(await savedPlan(bot)), notes: 'Long ago', timeframe: 'A night' },
      'prep-handout': { title: 'A letter', text: 'Come alone.', picture: null },
    };
    for (const [name, draft] of Object.entries(drafts)) {
      const entry = [
        `open-stakes:${bot.client.link.room}:${bot.seat}:${name}`,
        JSON.stringify(draft),
      ];
      await desk.evaluate(([key, text]) => localStorage.setItem(key, text), entry);
    }
    await editVault(desk);
    await conflict(desk, 'Secret notes').getByRole('button', { name: 'Keep the saved' }).click();
    await conflict(desk, 'Timeframe').getByRole('button', { name: 'Keep mine' }).click();
    await save(desk);
    expect(await savedPlan(bot)).toMatchObject({
      notes: 'From the desk\n\nFrom the phone',
      timeframe: 'A night',
    });

    await desk.getByRole('radio', { name: 'Handouts' }).check();
    await desk.button('Prepare a handout').click();
    await expect(keptDraft(desk)).toBeVisible();
    await save(desk);
  });

  await test.step('an edit of a handout that is on the table can be shown', async () => {
    await desk.button('Reveal A letter').click();
    await desk.button('More for A letter').click();
    await desk
      .getByRole('complementary', { name: 'Prep' })
      .getByRole('button', { name: 'Edit', exact: true })
      .click();
    await field(desk, 'Text').fill('Bring a friend.');
    await save(desk);
    await phone.getByRole('radio', { name: 'Handouts' }).check();
    await phone.button('Show the edit').waitFor();
    await desk.getByRole('complementary', { name: 'Prep' }).getByText('Show to all').click();
    const { view } = await bot.until(({ view }) => view.spotlight);
    expect(view.game.props.handouts[0].text).not.toBe('Bring a friend.');
    await phone.button('Show the edit').click();
    await bot.until(({ view }) => view.game.props.handouts[0].text === 'Bring a friend.');
    await expect(phone.button('Show the edit')).toBeHidden();
  });

  await test.step('a clock can have any size from 2 to 12', async () => {
    await phone.getByRole('radio', { name: 'Clocks' }).check();
    for (const name of ['2', '3', '5']) {
      await phone.getByRole('radio', { name, exact: true }).check();
      await field(phone, 'What is coming?').fill('Dawn');
      await phone.button('Start a clock').click();
      const prep = phone.getByRole('complementary', { name: 'Prep' });
      await expect(prep).toContainText(`Dawn 0 of ${name}`);
    }
  });
});

test('the running scene, NPCs and characters keep what another GM wrote', async ({ table }) => {
  const bot = await table.gmBot();
  const { character } = await table.bot('Ana');
  const plan = { ...VAULT, npcs: [{ name: 'Holt' }] };
  const scene = await bot.send({ type: 'scene.start', plan });
  const gm = await table.gm();

  await gm.button('Edit the scene').click();
  await field(gm, 'Read-aloud text').fill('Snow.');
  await field(gm, 'Timeframe').fill('An hour');
  await gm.keyboard.press('Escape');
  await bot.send({ type: 'scene.edit', scene, readAloud: 'Rain.' });
  await gm.button('Edit the scene').click();
  await expect(keptDraft(gm)).toBeVisible();
  await gm.button('Keep the saved one').click();
  await save(gm);
  const { view } = await bot.until(({ view }) => view.game.pips.scene.timeframe === 'An hour');
  expect(view.game.scene.readAloud).toBe('Rain.');

  await gm.button('Details of the cast').click();
  await gm.button('Edit Holt').click();
  await field(gm, 'Name').fill('Captain Holt');
  await bot.send({ type: 'tic.editNpc', npc: view.game.tic.npcs[0].id, stakes: 12 });
  await field(gm, 'Name').press('Enter');
  await bot.until(({ view }) => view.game.tic.npcs[0].name === 'Captain Holt');
  expect(bot.view.game.tic.npcs[0].stakes).toBe(12);

  await gm.button('Edit Ana').click();
  await field(gm, 'Name').fill('Anna');
  await bot.send({ type: 'cast.rename', character, name: 'Anita' });
  await expect(conflict(gm, 'Name')).toContainText(/Anita.*Anna/s);
  await gm.button('Keep mine').click();
  await field(gm, 'Name').press('Enter');
  await expect(gm.getByRole('dialog', { name: 'Anna' })).toBeVisible();
});

test('Enter sends a ledger item, and demotion closes an editor', async ({ table }) => {
  const bot = await table.gmBot();
  await bot.send({ type: 'prep.saveScene', plan: VAULT });
  await bot.send({ type: 'scene.start', plan: { game: 'tic' } });
  const ana = await table.player('Ana');
  const { seat } = await ana.snapshot();
  await bot.send({ type: 'seat.setRole', seat, role: 'gm' });

  await openPanel(ana, 'Ledger');
  await field(ana, 'Something that stands').fill('A debt');
  await field(ana, 'Something that stands').press('Enter');
  await expect(ana.getByRole('dialog').getByRole('listitem')).toContainText('A debt');
  await ana.keyboard.press('Escape');

  await openPanel(ana, 'Prep');
  await editVault(ana);
  await expect(field(ana, 'Secret notes')).toHaveValue('Old notes');
  await bot.send({ type: 'seat.setRole', seat, role: 'player' });
  await expect(ana.getByRole('dialog')).toHaveCount(0);
});

test('Lines and veils opens offline, or by itself once its code can be fetched', async ({
  table,
}) => {
  const ana = await table.player('Ana');
  const lines = ana.getByRole('dialog', { name: 'Lines and veils' });
  await ana.waitForLoadState('networkidle');
  await ana.context().setOffline(true);
  await openPanel(ana, 'Lines and veils');
  await expect(lines).toBeVisible();

  await ana.context().setOffline(false);
  await ana.route('**/LinesDialog-*', (route) => route.abort());
  await ana.reload();
  await field(ana, 'Message').fill('Half a thought');
  await ana.context().setOffline(true);
  await openPanel(ana, 'Lines and veils');
  await expect(ana.getByText('It will load when the connection is back')).toBeVisible();
  await ana.unroute('**/LinesDialog-*');
  await ana.context().setOffline(false);
  await expect(lines).toBeVisible();
  await expect(field(ana, 'Message')).toHaveValue('Half a thought');

  await test.step('so does another part straight afterwards, with no reload offered offline', async () => {
    await ana.keyboard.press('Escape');
    await ana.context().setOffline(true);
    const people = await openPanel(ana, 'People and seats');
    await expect(ana.getByText('It will load when the connection is back')).toBeVisible();
    await expect(ana.button('Reload')).toBeHidden();
    await ana.context().setOffline(false);
    await expect(people).toBeVisible();
  });
});
