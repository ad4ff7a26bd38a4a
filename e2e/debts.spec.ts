import { bring, page } from './prep-helpers.ts';
import { axeFindings, layoutFindings } from './support/accessibility.ts';
import { d, expect, test } from './support/index.ts';

const ORSINI = { name: 'Cardinal Orsini', stakes: 8 } as const;
const PROMISE = 'The <b>ledger</b> of the Villanovas, by dawn';

const tray = (person) => person.getByRole('region', { name: 'Still standing' });
const calledIn = (person) => person.getByRole('region', { name: 'Debt called in' });
const findings = async (person) => [
  ...(await axeFindings(person)),
  ...(await layoutFindings(person)),
];

test.use({ scriptedDice: true });

test('debts are edited, and one is called in on every screen', async ({ table }) => {
  const gm = await table.gm({ viewport: { width: 1366, height: 768 } });
  const director = await table.gmBot();
  const lucrezia = await table.player('Lucrezia', { phone: true, colorScheme: 'light' });
  const { spectator: link } = await table.links();
  const game = () => director.view.game;

  const masque = { game: 'tic', title: 'The Masque', npcs: [ORSINI] } as const;
  const first = await director.send({ type: 'scene.start', plan: masque });
  const [{ id: npc }] = game().tic.npcs;
  const { view } = await director.until(({ view }) => view.game.characters.length);
  const [{ id: character }] = view.game.characters;
  await director.send({ type: 'ledger.add', kind: 'promise', character, npc, text: PROMISE });
  await director.send({ type: 'scene.end', scene: first });

  await test.step('a player adds an item, and neither of two edits of it is lost', async () => {
    await lucrezia.button('Ledger').click();
    await lucrezia.getByRole('textbox', { name: 'Something that stands' }).fill('My mask');
    await lucrezia.getByRole('combobox', { name: 'Kind' }).selectOption('Left behind');
    await lucrezia.button('Add').click();
    const row = lucrezia.getByRole('dialog').getByRole('listitem').nth(1);
    await expect(row).toContainText('My mask');
    await row.getByRole('button', { name: 'Edit' }).click();
    await row.getByRole('textbox').fill('My silver mask');
    await director.until(({ view }) => view.game.ledger.length === 2);
    await director.send({ type: 'ledger.edit', item: game().ledger[1].id, text: 'A glove' });
    await expect(row).toContainText('A glove');
    expect(await findings(lucrezia)).toEqual([]);
    await lucrezia.button('Keep mine').click();
    await lucrezia.button('Save').click();
    await expect(tray(gm)).toContainText('My silver mask');
    await lucrezia.button('Close').click();
  });

  await director.send({ type: 'tic.endSession', session: 1 });
  const spectator = await table.spectator();
  const overlay = await table.visitor(link.replace('#', '/overlay#'));

  const scene = await director.send({ type: 'scene.start', plan: { game: 'tic', title: 'Dawn' } });

  await test.step('when the NPC enters, the GM alone is reminded, and calls it in', async () => {
    await expect(gm.getByRole('heading', { name: 'Dawn' }).first()).toBeVisible();
    await expect(gm.button('Call it in')).toBeHidden();
    await bring(gm, 'paste', [await page(gm, 'Orsini.png', { paper: 'crimson', height: 1240 })]);
    await director.until(({ view }) => view.gm.prep.handouts.length);
    const [{ plan }] = (await (await director.client.request('prep')).json()).handouts;
    await director.send({
      type: 'prep.saveNpc',
      item: npc,
      plan: { ...ORSINI, portrait: plan.picture },
    });
    await director.send({ type: 'npc.enter', npc });
    await expect(gm.button('Call it in')).toBeVisible();
    await gm.button('Call it in').click();
    for (const screen of [gm, lucrezia, spectator, overlay]) {
      await expect(calledIn(screen)).toContainText(/Lucrezia\s*Cardinal Orsini/);
      await expect(calledIn(screen).getByText(PROMISE)).toBeInViewport();
      await expect(calledIn(screen).getByAltText('Portrait of Cardinal Orsini')).toBeVisible();
      await expect(calledIn(screen)).toContainText('From session 1, in “The Masque”');
    }
    await expect(lucrezia.button(/Call it in|Settle/)).toBeHidden();
    expect([...(await findings(gm)), ...(await findings(lucrezia))]).toEqual([]);
  });

  await test.step('the GM leaves it standing, thinks again, and settles it', async () => {
    await gm.button('Leave it standing').click();
    await expect(tray(lucrezia)).toContainText(PROMISE);
    await expect(gm.button('Leave it standing')).toBeHidden();
    await gm.button('Undo').click();
    await expect(calledIn(lucrezia)).toContainText('A promise comes due');
    await gm.button('Settle').click();
    await expect(calledIn(spectator)).toContainText('Settled');
    await expect(tray(lucrezia)).not.toContainText(PROMISE);
  });

  await test.step('a replay shows it again, though the NPC has been deleted', async () => {
    await director.send({ type: 'scene.end', scene });
    await director.send({ type: 'prep.delete', item: npc });
    await spectator.goto(link.replace('#', `/scenes/${scene}#`));
    await spectator.button('Next').click();
    await spectator.button('Next').click();
    await expect(calledIn(spectator)).toContainText(
      /A promise comes due.*Cardinal Orsini.*The Masque/s,
    );
  });
});

test('a threat that lands has consequences, and actions wear a danger down', async ({ table }) => {
  const gm = await table.gm({ phone: true });
  const director = await table.gmBot();
  const ana = await table.bot('Ana');
  const { character } = ana;
  const game = () => director.view.game;
  const stage = gm.getByRole('region', { name: 'Stage' });

  const dangers = [{ name: 'Boarders' }, { name: 'The leak' }];
  const scene = await director.send({ type: 'scene.start', plan: { game: 'pips', dangers } });
  await director.send({ type: 'clock.start', name: 'Sinking', segments: 4 });
  await gm.button('Adjust').click();
  for (const [name, size] of [
    ['Boarders', 'A track of 4 segments'],
    ['The leak', 'A track of 1 segment'],
  ]) {
    const row = gm.getByRole('dialog').getByRole('group', { name });
    await row.getByRole('combobox', { name: 'Progress track' }).selectOption(size);
    await expect(row.getByRole('combobox', { name: 'Segments filled' })).toBeVisible();
  }
  await gm.button('Close').click();

  await director.send({ type: 'pips.callRoll', scene });
  await ana.send({ type: 'pips.roll', scene, character }, [d(6, 5), d(6, 4), d(6, 1)]);
  await ana.send({ type: 'pips.deduct', scene, character });
  const { id: round } = ana.view.game.pips.scene.round;
  const danger = game().pips.scene.dangers[0].id;
  const counters = await director.send({ type: 'pips.threaten', round, danger, target: character });
  await gm.button('Players act').click();
  await ana.until(({ view }) => view.game.pips.scene.phase === 'players');
  await ana.send({ type: 'pips.act', round, character, counters });

  await test.step('a mark fills the track, and so does the GM', async () => {
    await gm.button('Judge Ana').click();
    await gm.button('Full').click();
    await expect(stage.getByRole('img', { name: 'Progress: 2 of 4' })).toBeVisible();
    await gm.button('Add progress against The leak').click();
    await gm.button('The track is full').waitFor();
    await gm.button('Judge Ana').click();
    await expect(gm.getByText('Its card offers the defeat')).toBeVisible();
    await gm.button('The track is full').click();
    await expect(stage).toContainText('The leak , defeated');
  });

  await test.step('the consequences take the place of other marks', async () => {
    await gm.button('Judge Boarders').click();
    await gm.button('Lands').click();
    await expect(gm.button('Consequences')).toBeVisible();
    await expect(gm.button('Blunted')).toBeHidden();
    for (const name of ['Step Words down', 'Advance Sinking', 'down', 'Note it in the ledger']) {
      await gm.button('Consequences').click();
      if (name === 'down') expect(await findings(gm)).toEqual([]);
      await gm.getByRole('dialog').getByRole('button', { name, exact: true }).click();
      await expect(gm.getByRole('dialog')).toBeHidden();
    }
    const words = gm.getByRole('textbox', { name: 'What hangs over Ana?' });
    await expect(words).toBeFocused();
    await gm.keyboard.type('They know her face');
    await gm.keyboard.press('Enter');
    await director.until(({ view }) => view.game.ledger[0]?.text === 'They know her face');
    expect(game()).toMatchObject({
      characters: [
        { tags: ['down'], sheet: { dice: { words: { injuries: [{ cause: 'Boarders' }] } } } },
      ],
      props: { clocks: [{ filled: 1 }] },
    });
  });
});

test('a long name on a called-in debt wraps between its words', async ({ table }) => {
  const [director, ana] = [await table.gmBot(), await table.bot('Ana')];
  const npc = await director.send({ type: 'tic.addNpc', name: 'Harbourmaster Odo' });
  const debt = { kind: 'promise', character: ana.character, npc, text: 'Forty crowns' } as const;
  const item = await director.send({ type: 'ledger.add', ...debt });
  await director.send({ type: 'ledger.callIn', item });

  const phone = await table.spectator({ phone: true, viewport: { width: 320, height: 568 } });
  const stage = phone.getByRole('region', { name: 'Stage' });
  const name = stage.locator('.bond').getByText('Harbourmaster Odo');
  await expect(name).toBeInViewport({ ratio: 1 });
  const linesOfFirstWord = await name.evaluate(async (element) => {
    await document.fonts.ready;
    const word = new Range();
    word.setStart(element.firstChild, 0);
    word.setEnd(element.firstChild, 'Harbourmaster'.length);
    return word.getClientRects().length;
  });
  expect(linesOfFirstWord).toBe(1);
});

test("a consequence in the GM's own words is tied to the opponent", async ({ table }) => {
  const gm = await table.gm();
  const [director, ana] = [await table.gmBot(), await table.bot('Ana')];
  const opponent = await director.send({ type: 'tic.addNpc', name: 'Odo' });
  const call = await director.send({ type: 'tic.call', opponent });
  const answer = { call, character: ana.character, choice: 'words' };
  await ana.send({ type: 'tic.choose', ...answer });
  await ana.send({ type: 'tic.roll', ...answer });

  await gm
    .getByRole('region', { name: 'Stage' })
    .getByRole('button', { name: 'Rule otherwise' })
    .click();
  await gm.getByRole('textbox', { name: 'A consequence in your own words' }).fill('A true name');
  await gm.button('Note it in the ledger').click();
  const { view } = await director.until(({ view }) => view.game.ledger.length > 0);
  expect(view.game.ledger).toMatchObject([{ text: 'A true name', npc: { id: opponent } }]);
});
