import { axeFindings } from './support/accessibility.ts';
import {
  chooseFile,
  closePrep,
  downloadBy,
  field,
  inspect,
  openPanel,
  sidewaysPhoto,
} from './prep-helpers.ts';
import { expect, test, type Person } from './support/index.ts';

const stageOf = (person: Person) => person.getByRole('region', { name: 'Stage' });
const titlesOf = (person: Person) =>
  person.getByRole('list', { name: 'Prepared scenes' }).getByRole('heading');

test('a GM prepares a scene in private, with a phone photo, and starts it in one click', async ({
  table,
  elsewhere,
}) => {
  const gm = await table.gm();
  const spectator = await table.spectator();
  await openPanel(gm, 'Prep');

  await test.step('a draft survives a reload', async () => {
    await gm.button('Prepare a scene').click();
    await expect(gm.getByText('Give the scene a title.')).toBeVisible();
    await gm.getByRole('radio', { name: 'One Action per Pip' }).check();
    await field(gm, 'Conflict').fill('The <b>vault</b>');
    await field(gm, 'Secret notes').fill('SECRET combination');
    await field(gm, 'Danger 1').fill('Guards');
    await field(gm, 'Danger 2').fill('SECRET trapdoor');
    await gm.button('Hide danger 2').click();
    await field(gm, 'NPC 1').fill('The banker');
    await gm.reload();
    await openPanel(gm, 'Prep');
    await gm.button('Prepare a scene').click();
    await expect(field(gm, 'NPC 1')).toHaveValue('The banker');
  });

  await test.step('what is not a picture is refused, and a photo is taken', async () => {
    await chooseFile(gm, 'Add a picture', 'notes.jpg', Buffer.from('Not a picture'));
    await expect(gm.getByRole('alert')).toContainText(
      '"notes.jpg" was skipped. It could not be read',
    );
    await chooseFile(gm, 'Add a picture', 'photo.jpg', await sidewaysPhoto(gm, 'GPS-OF-HOME'));
    await expect(gm.button('Change picture')).toBeVisible();
    expect(await axeFindings(gm)).toEqual([]);
  });

  await test.step('the preview leaves out what players will not see', async () => {
    await gm.button('Preview').click();
    const preview = gm.getByRole('dialog', { name: 'What players will see' });
    await expect(preview).toContainText(/The <b>vault<\/b>.*Guards.*The banker/s);
    await expect(preview).not.toContainText('SECRET');
    await gm.keyboard.press('Escape');
    await gm.getByRole('button', { name: 'Save', exact: true }).click();
  });

  await test.step('scenes are copied, moved by keys or by dragging, and deleted', async () => {
    await gm.button('Copy The last ferry').click();
    await gm.button('More for The last ferry').click();
    await gm.button('Duplicate').click();
    await expect(titlesOf(gm)).toHaveText([/vault/, /ferry/, /ferry/]);
    await gm.button('Move up').press('Enter');
    await expect(titlesOf(gm)).toHaveText([/ferry/, /vault/, /ferry/]);
    await expect(gm.button('Move up')).toBeFocused();
    await titlesOf(gm).nth(1).dragTo(titlesOf(gm).nth(2));
    await expect(titlesOf(gm)).toHaveText([/ferry/, /ferry/, /vault/]);
    await gm.button('Delete').click();
    await gm.button('Delete for good').click();
    await expect(titlesOf(gm)).toHaveText([/ferry/, /vault/]);
    expect(await axeFindings(gm)).toEqual([]);
  });

  const file = await downloadBy(gm, 'Save all as a file');
  const stored = Buffer.from(JSON.parse(String(file.bytes)).images[0].data, 'base64');
  expect(stored.toString('latin1')).not.toMatch(/Exif|GPS-OF-HOME/);

  await test.step('only starting the scene shows it, upright and scaled down', async () => {
    await closePrep(gm);
    await expect(spectator.getByText('vault')).toHaveCount(0);
    await stageOf(gm).getByRole('button', { name: 'Start The <b>vault</b>' }).click();
    await spectator.button("See the scene's picture").click();
    const picture = spectator.getByRole('dialog').getByRole('img');
    expect(await inspect(picture)).toEqual({ width: 1000, height: 2000, top: 'red' });
    expect(await spectator.content()).not.toContain('SECRET');
  });

  await test.step('the file carries the scenes to a room on another server', async () => {
    const other = await elsewhere.table.gm({ phone: true });
    await openPanel(other, 'Prep');
    await chooseFile(other, 'Import a file', 'cut.json', file.bytes.subarray(0, -9));
    await expect(other.getByRole('alert')).toContainText('This file is cut off');
    await chooseFile(other, 'Import a file', 'renamed.txt', file.bytes);
    await expect(titlesOf(other)).toHaveText([/ferry/, /vault/]);
    await other.getByRole('radio', { name: 'Pictures' }).check();
    await expect(other.getByRole('listitem', { name: 'Picture 1' })).toContainText('Private');
  });
});

test('handouts, clocks and portraits reach a player on a phone', async ({ table }) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  await openPanel(gm, 'Prep');

  await gm.button('Add the cast').click();
  await expect(gm.button('Add the cast')).toHaveAttribute('title', 'They are all in the cast.');

  await gm.getByRole('radio', { name: 'Handouts' }).check();
  await gm.button('Prepare a handout').click();
  await field(gm, 'Title').fill('The letter');
  await field(gm, 'Text').fill('Come alone.');
  await gm.getByRole('button', { name: 'Save', exact: true }).click();

  await gm.getByRole('radio', { name: 'Clocks' }).check();
  await gm.getByRole('radio', { name: '4', exact: true }).check();
  await field(gm, 'What is coming?').fill('Dawn');
  await field(gm, 'What is coming?').press('Enter');
  await expect(stageOf(ana)).toContainText('Dawn 0 of 4');
  expect(await ana.content()).not.toContain('The letter');

  await gm.getByRole('radio', { name: 'Handouts' }).check();
  await gm.button('Reveal The letter').click();
  await expect(ana.getByRole('region', { name: 'New handout' })).toContainText('The letter');
  await ana.button(/Look$/).click();
  await ana.button('Close').click();
  await expect(ana.getByRole('region', { name: 'New handout' })).toBeHidden();
  await stageOf(ana).getByRole('button', { name: 'The letter' }).click();
  await expect(ana.getByRole('dialog', { name: 'The letter' })).toContainText('Come alone.');
  await ana.button('Close').click();
  await gm.button('Put away The letter').click();
  await gm.button('Reveal The letter').click();
  await expect(ana.getByRole('region', { name: 'New handout' })).toBeVisible();
  await (await table.gmBot()).send({ type: 'talk.roll', formula: 'd6' });
  await expect(ana.getByRole('region', { name: 'New handout' })).toBeHidden();
  await gm.button('Put away The letter').click();
  await expect(stageOf(ana)).not.toContainText('The letter');
  await closePrep(gm);
  await expect(gm.entries('The GM reveals: The letter').last()).toContainText('Come alone.');

  await gm.button('Advance Dawn').click();
  await expect(stageOf(ana)).toContainText('Dawn 1 of 4');

  await ana.button('Cast').click();
  await ana.button('Edit Ana').click();
  await chooseFile(ana, 'Add a portrait', 'me.jpg', await sidewaysPhoto(ana, ''));
  const portrait = gm.getByRole('complementary', { name: 'Cast' }).locator('img');
  expect(await inspect(portrait)).toEqual({ width: 256, height: 512, top: 'red' });
  await expect(ana.getByRole('dialog').getByRole('img', { name: /^Portrait of/ })).toBeVisible();
});
