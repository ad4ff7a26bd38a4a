import { Crowd, SIZES } from './support/crowd.ts';
import { expect, test } from './support/index.ts';
import { atSizes, slicedLines } from './support/sight.ts';

test('the GM keeps to one player while others roll and offers change', async ({ table }) => {
  const director = await table.gmBot();
  const [ana, bruno, cleo] = [
    await table.bot('Ana'),
    await table.bot('Bruno'),
    await table.bot('Cleo'),
  ];
  const scene = await director.send({ type: 'scene.start', plan: { game: 'pips' } });
  await director.send({ type: 'pips.callRoll', scene });
  const roll = (bot) => bot.send({ type: 'pips.roll', scene, character: bot.character });
  const offer = (bot, text) =>
    bot.send({ type: 'pips.offer', scene, character: bot.character, text });
  for (const bot of [ana, bruno]) await roll(bot);
  await offer(ana, 'My oar');
  await offer(bruno, 'My boots');

  const gm = await table.gm();
  const panel = gm.getByRole('region', { name: 'Pip panel' });
  const dialog = gm.getByRole('dialog', { name: 'A price for Ana' });
  const price = dialog.getByRole('textbox', { name: 'Price' });

  await test.step('a changed price keeps its place, and Counter starts from it', async () => {
    await gm.button('Counter').click();
    await expect(price).toHaveValue('My oar');
    await gm.keyboard.press('Escape');
    await offer(ana, 'My boat');
    await expect(panel).toContainText(/Ana offers.*My boat/);
    await gm.button('Counter').click();
    await expect(price).toHaveValue('My boat');
  });

  await test.step('the dialog outlasts a new price and a withdrawal', async () => {
    await gm.keyboard.type(' and net');
    await offer(ana, 'My voice');
    await expect(dialog).toContainText('Their offer: My voice');
    const [hand] = ana.view.game.pips.scene.hands;
    await ana.send({ type: 'pips.decline', offer: hand.offer.id });
    await expect(dialog).not.toContainText('Their offer');
    await expect(price).toHaveValue('My boat and net');
    await price.press('Enter');
    await expect(panel).toContainText(/Bruno offers.*My boots/);
  });

  await test.step("another player's dice leave the selection alone", async () => {
    await gm.button('Attend to Ana').click();
    await roll(cleo);
    await offer(cleo, 'My hat');
    await expect(panel).toContainText(/Ana is weighing.*2 more offers/);
  });
});

test('a change to one part of a standing price keeps the other', async ({ table }) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  const scene = await director.send({ type: 'scene.start', plan: { game: 'pips' } });
  await director.send({ type: 'pips.callRoll', scene });
  const offered = () => director.view.game.pips.scene.hands[0].offer?.price;
  const words = ana.getByRole('textbox', { name: 'Price' });

  await ana.button('Roll pip dice').click();
  await words.fill('My brother drowns');
  await ana.button('Bargain').click();
  await ana.button('Withdraw offer').waitFor();
  await ana
    .getByRole('combobox', { name: 'TIC die to step down' })
    .selectOption('Words steps down');
  await ana.button('Send the new price').click();
  await expect.poll(offered).toEqual({ text: 'My brother drowns', stepDown: 'words' });

  await ana.button('Withdraw offer').waitFor();
  await words.fill('');
  await words.pressSequentially('My name');
  await ana.button('Send the new price').click();
  await expect.poll(offered).toEqual({ text: 'My name', stepDown: 'words' });
});

test('a long offer shows its die, whole lines and a sign of more', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const scene = await crowd.pipScene();
  await crowd.director.send({ type: 'pips.callRoll', scene });
  const text = 'I will row for the ferryman on the first night of every month. '.repeat(4);
  for (const bot of crowd.cast.slice(0, 3)) {
    const hand = { scene, character: bot.character };
    await bot.send({ type: 'pips.roll', ...hand });
    await bot.send({ type: 'pips.offer', ...hand, text, stepDown: 'violence' });
  }
  const gm = await table.gm({ phone: true });
  const phones = ['small phone', 'phone with its keyboard up'].map((size) => SIZES[size]);

  async function expectWholeLines(name) {
    const offer = gm.getByRole('group', { name, exact: true });
    await expect(offer).toContainText('Violence steps down. I will row');
    await atSizes(gm, phones, () => slicedLines(offer));
    const sign = offer.locator('+ svg');
    await expect(sign).toHaveClass(/chevron-down/);
    await offer.press('End');
    await expect(sign).toHaveClass(/chevron-up/);
  }

  await expectWholeLines('Offer');
  await expect(gm.getByText('2 more offers')).toBeInViewport({ ratio: 1 });
  await gm.button('Counter').click();
  await expectWholeLines('Their offer');
});
