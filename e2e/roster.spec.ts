import { chooseFile, field, openPanel, sidewaysPhoto } from './prep-helpers.ts';
import { axeFindings } from './support/accessibility.ts';
import { expect, test, type Person } from './support/index.ts';

const entranceOn = (person: Person) => person.getByRole('group', { name: 'Entrance' });
const cardOf = (person: Person, name: string) =>
  person.getByRole('dialog', { name: 'Who is who' }).getByRole('listitem', { name });

test('an NPC is prepared, waits off stage, enters, speaks, and returns as they were left', async ({
  table,
}) => {
  const director = await table.gmBot();
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  const spectator = await table.spectator();

  await test.step('the GM prepares them, and a scene in which they wait', async () => {
    await openPanel(gm, 'Prep');
    await gm.getByRole('radio', { name: 'NPCs' }).check();
    await gm.button('Prepare an NPC').click();
    await field(gm, 'Name').fill('The Cardinal');
    await field(gm, 'Public line').fill('He smiles like a <b>closing</b> door.');
    await field(gm, 'Secret notes').fill('He was never ordained.');
    await chooseFile(gm, 'Add a portrait', 'face.jpg', await sidewaysPhoto(gm, ''));
    await expect(gm.button('Change portrait')).toBeVisible();
    expect(await axeFindings(gm)).toEqual([]);
    await field(gm, 'Name').press('Enter');
    await gm.button('Details of the cast').click();
    await expect(gm.getByRole('img', { name: 'Portrait of The Cardinal' })).toBeVisible();
    expect(await axeFindings(gm)).toEqual([]);

    await gm.getByRole('radio', { name: 'Scenes' }).check();
    await gm.button('Prepare a scene').click();
    await field(gm, 'Title').fill('High Mass');
    await gm.getByRole('combobox', { name: 'Add from the roster' }).selectOption('The Cardinal');
    await gm.button('Keep NPC 1 off stage').click();
    await field(gm, 'NPC 2').fill('Zanni');
    await gm.getByRole('button', { name: 'Save', exact: true }).click();
    await gm
      .getByRole('complementary', { name: 'Prep' })
      .getByRole('button', { name: 'Start High Mass' })
      .click();
    await openPanel(spectator, 'Who is who');
    await expect(cardOf(spectator, 'Zanni')).toBeVisible();
    await expect(spectator.locator('body')).not.toContainText('Cardinal');
    await spectator.button('Close').click();
  });

  await test.step('their entrance is on every screen, until they speak', async () => {
    await gm.button('Enter The Cardinal').click();
    for (const person of [gm, ana, spectator]) {
      await expect(entranceOn(person)).toContainText('He smiles like a <b>closing</b> door.');
      await expect(entranceOn(person).getByRole('img')).toBeVisible();
    }
    expect(await axeFindings(ana)).toEqual([]);
    await gm.getByRole('combobox', { name: 'Voice' }).selectOption('As The Cardinal');
    await gm.say('Kneel, child.');
    await expect(spectator.entries('Kneel, child.').locator('img')).toBeVisible();
    const line = ana.getByRole('region', { name: 'Stage' }).getByRole('article');
    await expect(line).toContainText(/The Cardinal\s*Kneel, child/);
    await expect(line.locator('img')).toBeVisible();
    await expect(entranceOn(ana)).toBeHidden();
  });

  await test.step('a fight marks them, and two clicks bring them back with the mark', async () => {
    const { view } = await director.until(({ view }) => view.game.tic.npcs.length === 2);
    const npc = view.game.tic.npcs[1].id;
    await gm.button('Edit The Cardinal').click();
    await expect(field(gm, 'Secret notes')).toHaveValue('He was never ordained.');
    await field(gm, 'Secret notes').fill('He knows that they know.');
    await director.send({ type: 'tic.editNpc', npc, broken: { words: 4 } });
    await expect(gm.getByText('Broken: Words to d4')).toBeVisible();
    await gm.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(gm.getByRole('dialog')).toBeHidden();
    await director.send({ type: 'tic.removeNpc', npc });
    await director.send({ type: 'scene.end', scene: view.game.scene.id });
    await expect(entranceOn(ana)).toBeHidden();

    await gm.button('Add an NPC').click();
    await gm.button('Enter The Cardinal').click();
    await openPanel(spectator, 'Who is who');
    await expect(cardOf(spectator, 'The Cardinal')).toContainText('Words d4, Broken');
    await gm.button('Edit The Cardinal').click();
    await expect(field(gm, 'Secret notes')).toHaveValue('He knows that they know.');
    await gm.button('Have them leave').click();
    await expect(cardOf(spectator, 'The Cardinal')).toBeHidden();
  });

  await test.step('a player says who their character is', async () => {
    await ana.button('Cast').click();
    await ana.button('Edit Ana').click();
    await field(ana, 'Concept').fill('A forger');
    await field(ana, 'Pronouns').fill('she/her');
    await field(ana, 'Goal').fill('Buy back her name');
    await field(ana, 'Belongings').fill('A fan\nA false seal\n');
    await ana.button('Save').click();
    await expect(cardOf(spectator, 'Ana')).toContainText(/she\/her.*A forger/s);
    await spectator.getByText('A forger').click();
    await expect(spectator.getByText('A fan and A false seal')).toBeVisible();
    await expect(spectator.getByRole('dialog').getByRole('button')).toHaveAccessibleName('Close');
    expect(await axeFindings(spectator)).toEqual([]);
  });
});

test('a prepared scene tells the GM who in it has died', async ({ table }) => {
  const director = await table.gmBot();
  const gm = await table.gm();
  const marrow = { name: 'Old Marrow' };
  const npc = await director.send({ type: 'prep.saveNpc', plan: marrow });
  const cast = [{ npc, ...marrow }, { name: 'Abbot Crane' }];
  await director.send({ type: 'prep.saveScene', plan: { game: 'tic', title: 'Court' }, cast });
  await gm.button('Start Court').waitFor();
  await director.send({ type: 'npc.enter', npc });
  await director.send({ type: 'tic.editNpc', npc, tags: ['dead'] });
  await director.send({ type: 'tic.removeNpc', npc });

  await expect(gm.getByText('Before you start Court: Old Marrow is dead.')).toBeVisible();
  await openPanel(gm, 'Prep');
  await expect(gm.getByRole('list', { name: 'Prepared scenes' })).toContainText(
    'Old Marrow is dead',
  );
});
