import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

const cardOf = (person, name) => person.getByRole('listitem', { name });
const panelOf = (gm) => gm.getByRole('region', { name: 'Stakes panel' });
const size = (gm, name) => panelOf(gm).getByRole('radio', { name });

async function openCall(bot, test = (call) => call) {
  const { view } = await bot.until(({ view }) => view.game.tic.calls.some(test));
  return view.game.tic.calls.find(test);
}

test('the GM changes their mind about an opponent, a fight and a clash', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const ana = await table.player('Ana', { viewport: { width: 375, height: 740 } });
  const bruno = await table.bot('Bruno');
  await director.send({ type: 'tic.addNpc', name: 'Guard', stakes: 6 });
  await director.send({ type: 'tic.addNpc', name: 'Captain', stakes: 10 });
  const panel = panelOf(gm);
  const opponent = panel.getByRole('combobox', { name: 'Opponent' });
  const shownOpponent = opponent.locator('option:checked');

  await test.step('another opponent is marked as unsent, and dropped if the call moves on', async () => {
    await opponent.selectOption('vs Guard');
    await gm.willRoll(d(6, 3));
    await gm.button('Roll Stakes').click();
    await expect(panel).toContainText('Call to anyone, vs Guard');
    await opponent.selectOption('vs Captain');
    await expect(panel).toContainText('Not sent yet: against Captain · d10');

    await director.send({ type: 'tic.amend', call: (await openCall(director)).id, lethal: true });
    await expect(gm.getByText('The call moved on before your change was sent.')).toBeVisible();
    await expect(shownOpponent).toHaveText('vs Guard');
    await expect(size(gm, 'd6')).toBeChecked();
  });

  await test.step('what is changed in Call details goes with the new Stakes', async () => {
    await gm.button('Call details').click();
    const dialog = gm.getByRole('dialog');
    await dialog.getByRole('combobox', { name: 'Opponent' }).selectOption('vs Captain');
    await dialog.getByRole('textbox', { name: 'Reason' }).pressSequentially('He draws');
    await gm.keyboard.press('Escape');
    await gm.willRoll(d(10, 5));
    await gm.button('Roll Stakes anew').click();
    await expect(gm.entries('He draws')).toContainText(/Against Captain.*Lethal/);
    await expect(panel).not.toContainText('Not sent yet');
  });

  await test.step('Down stays when it is tapped, and No defeat is a choice of its own', async () => {
    await ana.button('Violence').click();
    await ana.button('No defeat').click();
    await expect(ana.button('No defeat')).toHaveAttribute('aria-pressed', 'true');
    for (const width of [320, 390, 414, 375]) {
      await ana.setViewportSize({ width, height: 740 });
      const button = await ana.button('No defeat').boundingBox();
      const words = await ana.getByText('No defeat').boundingBox();
      expect(button.width - words.width, `room around the words at ${width}`).toBeGreaterThan(5);
    }
    await ana.button('Down').click();
    await expect(ana.button('Down')).toHaveAttribute('aria-pressed', 'true');
    await ana.button('Down').click();
    await ana.willRoll(d(6, 2));
    await ana.button('Roll').click();
    await expect(size(gm, 'd12')).toBeChecked();
  });

  await test.step('a lost fight is overruled, and the defeat changes sides', async () => {
    await gm.button('The opponent names a defeat').click();
    await gm.button('Down').click();
    await expect(cardOf(gm, 'Ana')).toContainText('Down');
    await gm.button('Rule otherwise').click();
    await gm.getByRole('button', { name: 'Clean success', exact: true }).click();
    const card = gm.entries('I choose Violence');
    await expect(card).toContainText('Clean success by ruling');
    await expect(card).toContainText('The dice alone gave: Failure');
    await expect(card).not.toContainText('escalate');
    await expect(size(gm, 'd10')).toBeChecked();

    await gm.button('Lift “Down” from Ana').click();
    await gm.button('Captain is Down').click();
    await expect(cardOf(gm, 'Captain')).toContainText('Down');
    await expect(cardOf(gm, 'Ana')).not.toContainText('Down');
    await expect(shownOpponent).toHaveText('No opponent');
  });

  await test.step('a call is put to everyone, and closing it asks about Commitment', async () => {
    await gm.willRoll(d(8, 4));
    await gm.button('Roll Stakes').click();
    await gm.button('Change').click();
    await gm.getByRole('dialog').getByLabel('Who rolls').selectOption('All declare');
    await gm.button('Announce the change').click();
    const { id: call } = await openCall(bruno, ({ kind }) => kind === 'all');
    const words = { call, character: bruno.character, choice: 'words' };
    await bruno.send({ type: 'tic.choose', ...words });
    await bruno.send({ type: 'tic.commit', ...words });
    await expect(cardOf(gm, 'Bruno')).toContainText('Commitment spent');

    await gm.button('Just say yes').click();
    await expect(gm.getByRole('dialog')).toContainText('Bruno declared Total Commitment');
    await gm.button('Give it back').click();
    await expect(cardOf(gm, 'Bruno')).not.toContainText('Commitment spent');
  });

  await test.step('the next scene offers a lost character back, and the ruling stays on its card', async () => {
    await director.send({ type: 'cast.tag', character: bruno.character, tag: 'lost' });
    await director.send({ type: 'scene.start', plan: { game: 'pips' } });
    await gm.button('Bring Bruno back').click();
    await expect(cardOf(gm, 'Bruno')).not.toContainText('Lost');
    await expect(gm.entries('I choose Violence')).toContainText('Clean success by ruling');
  });

  await test.step('in a pip round, Help says what it costs', async () => {
    const { view } = await director.until(({ view }) => view.game.pips.scene);
    const scene = view.game.scene.id;
    await director.send({ type: 'pips.callRoll', scene });
    for (const { id: character } of view.game.characters) {
      await director.send({ type: 'pips.roll', scene, character }, [d(6, 5), d(6, 4), d(6, 2)]);
      await director.send({ type: 'pips.deduct', scene, character });
    }
    await gm.button('Players act').click();
    await director.send({ type: 'tic.call', characters: [bruno.character] }, [d(8, 4)]);
    const { id: call } = await openCall(bruno, ({ kind }) => kind === 'one');
    await bruno.send({ type: 'tic.choose', call, character: bruno.character, choice: 'words' });
    await expect(ana.button('Help Bruno')).toContainText('Costs a pip and your turn');
    await expect(ana.button('Words')).toContainText('costs a pip');
    await ana.getByRole('textbox', { name: 'On your turn' }).fill('brace the beam');
    await ana.button('Help Bruno').click();
    await expect(ana.getByText('Waiting on')).toHaveText('Waiting on Bruno to roll');
    await expect(ana.getByLabel('What are you trying to do?')).toHaveValue('brace the beam');
    await expect(gm.getByRole('region', { name: 'Stage' })).toContainText('brace the beam');
  });

  await test.step('help that is let go gives the turn its words back, and her own roll has them', async () => {
    const { id: call } = await openCall(bruno, ({ kind }) => kind === 'one');
    await bruno.send({ type: 'tic.choose', call, character: bruno.character, choice: 'patience' });
    await expect(ana.getByRole('textbox', { name: 'On your turn' })).toHaveValue('brace the beam');
    await director.send({ type: 'tic.withdraw', call });
    await director.send({ type: 'tic.call' }, [d(8, 4)]);
    const forRoll = ana.getByRole('textbox', { name: 'What are you trying to do?', exact: true });
    await expect(forRoll).toHaveValue('');
    await ana.button('Words').click();
    await expect(forRoll).toHaveValue('brace the beam');
    await expect(gm.getByRole('region', { name: 'Stage' })).toContainText('brace the beam');
  });
});

test('a half-picked Broken is the aim of the roll, and words taken down stay down', async ({
  table,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  const stage = gm.getByRole('region', { name: 'Stage' });
  await gm.willRoll(d(8, 1));
  await gm.button('Roll Stakes').click();
  await ana.button('Violence').click();
  await ana.button('Broken').click();
  await expect(stage).toContainText(/aiming for Broken \(Violence/);
  await expect(ana.button('Break their Violence')).toHaveAttribute('aria-pressed', 'true');
  await ana.setViewportSize({ width: 640, height: 340 });
  await expect(ana.button('Break their Words').getByText('Break', { exact: true })).toBeVisible();
  await ana.button('Break their Words').click();
  await expect(stage).toContainText(/aiming for Broken \(Words/);

  await ana
    .getByRole('textbox', { name: 'What are you trying to do?' })
    .fill('to loose the spiders');
  await ana.keyboard.press('Tab');
  await expect(stage).toContainText('spiders');
  await gm.button('Pause').click();
  await gm.button('Take down Ana’s words').click();
  await expect(stage).not.toContainText('spiders');
  await gm.getByRole('button', { name: /^Undo the change to what Ana/ }).click();
  await expect(gm.getByRole('button', { name: /^Undo the change to what Ana/ })).toBeHidden();
  await expect(stage).not.toContainText('spiders');
});

test('a call stays open to someone who stood down, and the panel says that they did', async ({
  table,
}) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const bruno = await table.bot('Bruno');
  const { character } = bruno;
  const call = await director.send({ type: 'tic.call', stakes: 8, characters: [character] }, [
    d(8, 5),
  ]);
  await bruno.send({ type: 'tic.standDown', call, character });
  await expect(gm.getByText('Call to Bruno (stood down)')).toBeVisible();
});
