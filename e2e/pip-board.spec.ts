import { Crowd, SIZES } from './support/crowd.ts';
import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

const MOST_CONTROLS = 14;

const cardsOf = (person, name) => person.getByRole('list', { name }).getByRole('listitem');
const cards = (person) => cardsOf(person, /^(Threats|Turn order)$/);

/** Counts the controls of the board and of the pip panel. */
async function controlsOf(gm) {
  const parts = cards(gm).or(gm.getByRole('region', { name: 'Pip panel' }));
  return parts.locator('button, input, select').filter({ visible: true }).count();
}

async function expectAllInView(person, more) {
  for (const [name, size] of Object.entries(SIZES)) {
    await person.setViewportSize(size);
    for (const part of [...(await cards(person).all()), ...more]) {
      await expect(part, `On a ${name}`).toBeInViewport({ ratio: 0.95 });
    }
  }
}

test('six characters and four threats fit every screen, and the GM has few controls', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const scene = await crowd.pipScene();
  await director.send({ type: 'pips.callRoll', scene });
  for (const bot of cast) {
    const hand = { scene, character: bot.character };
    await crowd.play(bot, { type: 'pips.roll', ...hand });
    await crowd.play(bot, { type: 'pips.offer', ...hand });
  }
  const gm = await table.gm();
  const player = await crowd.player();

  await test.step('six offers are answered one at a time, with a click each', async () => {
    for (const { character } of cast) {
      const { name } = crowd.game.characters.find(({ id }) => id === character);
      const accept = gm.getByRole('group', { name }).getByRole('button', { name: 'Accept' });
      await expect(accept).toBeVisible();
      expect(await controlsOf(gm)).toBeLessThanOrEqual(MOST_CONTROLS);
      await accept.click();
    }
    await director.until(({ view }) => view.game.pips.scene.round);
  });

  await test.step("a player's turn", async () => {
    await crowd.threaten();
    await gm.button('Players act').click();
    await expect(player.button('Act')).toBeVisible();
    await expect(cards(player)).toHaveCount(10);
    await expectAllInView(player, [player.button('Act'), player.button('Counter The tide gate')]);
    await player.button('Counter The tide gate').click();
    await director.until(({ view }) => view.game.pips.scene.round.turns.length === 1);
  });

  await test.step('Judgement', async () => {
    const round = crowd.game.pips.scene.round.id;
    for (const bot of cast.slice(1)) {
      await crowd.play(bot, { type: 'pips.act', round, character: bot.character });
    }
    for (const [card, mark] of [
      ['Zanni', 'Full'],
      ['Crossbows above', 'Lands'],
    ]) {
      await gm.button(`Judge ${card}`).click();
      await gm.button(mark).click();
      await expect(gm.button(mark)).toHaveAttribute('aria-pressed', 'true');
      expect(await controlsOf(gm)).toBeLessThanOrEqual(MOST_CONTROLS);
    }
    await expectAllInView(gm, [gm.button('Consequences'), gm.button('Next round')]);
  });
});

test('beside a board and an open call, a helper’s card stays whole', async ({ table }) => {
  const director = await table.gmBot();
  const bots = [await table.bot('Ana'), await table.bot('Bo'), await table.bot('Cy')];
  const gm = await table.gm({
    viewport: { width: 1366, height: 768 },
    reducedMotion: 'no-preference',
  });
  await director.send({ type: 'board.open' });
  const plan = { game: 'pips', dangers: [{ name: 'The wind' }, { name: 'Raiders' }] } as const;
  const scene = await director.send({ type: 'scene.start', plan });
  await director.send({ type: 'pips.callRoll', scene });
  for (const bot of bots) {
    const hand = { scene, character: bot.character };
    await bot.send({ type: 'pips.roll', ...hand }, [d(6, 5), d(6, 4), d(6, 3)]);
    await bot.send({ type: 'pips.deduct', ...hand });
  }
  const { view } = await director.until(({ view }) => view.game.pips.scene.round);
  const { round, dangers } = view.game.pips.scene;
  await director.send({ type: 'pips.threaten', round: round.id, danger: dangers[0].id });
  await director.send({ type: 'pips.playersAct', round: round.id });
  await expect(gm.getByRole('main')).toContainText('s turn');
  const call = await director.send({ type: 'tic.call', stakes: 8 }, [d(8, 3)]);
  for (const bot of bots.slice(0, 2)) {
    await bot.send({ type: 'tic.choose', call, character: bot.character, choice: 'words' });
    await expect(gm.getByRole('main')).toContainText(bot === bots[0] ? 'I choose' : 'helped by');
    await gm.evaluate(() => new Promise(requestAnimationFrame));
  }
  await expect(gm.getByRole('main').getByText('Assists')).toBeInViewport({ ratio: 0.95 });
});

test('among many bargains, each person is shown their own part first', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const scene = await crowd.pipScene();
  await director.send({ type: 'pips.callRoll', scene });
  const [gm, player] = [await table.gm(), await crowd.player()];
  for (const bot of cast.toReversed()) {
    const hand = { scene, character: bot.character };
    await crowd.play(bot, { type: 'pips.roll', ...hand });
    const text = bot === cast[0] ? 'My own price' : 'Another price';
    await crowd.play(bot, { type: 'pips.offer', ...hand, text });
    await expect(gm.getByText('Waiting on')).toHaveText(/^Waiting on you to answer/);
    await gm.button('Accept').click();
    await expect(gm.button('Accept')).toBeHidden();
  }
  await expect(cardsOf(player, 'Debts').first()).toContainText('My own price');
});
