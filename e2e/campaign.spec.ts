import { downloadBy, openPanel } from './prep-helpers.ts';
import { axeFindings, layoutFindings } from './support/accessibility.ts';
import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

const stageOf = (person) => person.getByRole('region', { name: 'Stage' });
const showingOn = (person) => person.getByRole('region', { name: 'Previously on' });

const THE_TIE =
  'Lucrezia, facing the Cardinal, chooses Words to buy his silence, and succeeds, at a cost.';
const THE_LINE = 'I never forget a face, signora.';

test('a campaign remembers its first game session, and opens the second with it', async ({
  table,
  server,
}) => {
  test.slow();
  const gm = await table.gm();
  const lucrezia = await table.player('Lucrezia', { phone: true });
  const [director, bruno] = [await table.gmBot(), await table.bot('Bruno')];
  const her = await table.botAt((await lucrezia.snapshot()).link);
  const game = () => director.view.game;
  let cardinal: string;

  async function roll(bot, choice, stakes, face, terms = {}) {
    const call = await director.send({ type: 'tic.call', stakes: stakes.sides, ...terms }, [
      stakes,
    ]);
    const answer = { call, character: bot.character, choice };
    await bot.until(({ view }) => view.game.tic.calls.length > 0);
    await bot.send({ type: 'tic.choose', ...answer });
    await bot.send({ type: 'tic.roll', ...answer }, [face]);
    const { feed } = await director.until(({ view }) => view.game.tic.calls.length === 0);
    return feed.findLast(({ body }) => body.kind === 'tic.roll').id;
  }

  await test.step('a hidden NPC enters, and a declared tie leaves a promise to him', async () => {
    const plan = { game: 'tic', title: 'The Masque', readAloud: 'A thousand *candles* burn.' };
    const cast = [{ name: 'the Cardinal', hidden: true }];
    await director.send({ type: 'scene.start', plan, cast });
    await director.send({ type: 'talk.narrate', text: 'Lucrezia slips the letter from the desk.' });
    [cardinal] = director.view.gm.secrets.offStage;
    await expect(lucrezia.getByText('candles').first()).toBeVisible();
    await expect(lucrezia.locator('body')).not.toContainText('Cardinal');
    await gm.button('Enter the Cardinal').click();
    await expect(stageOf(lucrezia)).toContainText('the Cardinal');

    await lucrezia.button('Words').click();
    await lucrezia.getByRole('textbox', { name: 'What are you trying' }).fill('to buy his silence');
    await lucrezia.button('Declare').click();
    await director.until(({ view }) => view.game.tic.proposals.length > 0);
    const proposals = game().tic.proposals.map(({ id }) => id);
    const tie = await roll(her, 'words', d(8, 5), d(10, 5), { opponent: cardinal, proposals });
    await director.send({ type: 'feed.describe', entry: tie, result: 'He pockets her ring.' });
    const promise = { roll: tie, suggestion: 'cost', text: 'to bring him the Doge’s seal' };
    await director.send({ type: 'tic.takeSuggestion', ...promise });
    await director.send({ type: 'talk.speak', character: cardinal, text: THE_LINE });
    await director.send({ type: 'tic.editNpc', npc: cardinal, stakes: 12 });
    await director.send({ type: 'scene.end', scene: game().scene.id });
  });

  await test.step('an improvised scene is named as it ends', async () => {
    await roll(bruno, 'violence', d(8, 3), d(6, 1));
    await director.send({ type: 'tic.injure', character: bruno.character, choice: 'violence' });
    await roll(bruno, 'absence', d(12, 10), d(12, 11));
    await director.send({ type: 'clock.start', name: 'The guards close in', segments: 4 });
    await director.send({ type: 'clock.start', name: 'SECRET poison', segments: 4, secret: true });
    await gm.button('End scene').click();
    await gm.getByRole('textbox', { name: 'Name this scene' }).fill('Over the rooftops');
    await gm.keyboard.press('Enter');
    await expect(gm.entries('The scene ends')).toContainText(['The Masque', 'Over the rooftops']);
  });

  await test.step('a line and a whisper are starred, and then the server restarts', async () => {
    await director.send({ type: 'talk.whisper', to: [bruno.seat], text: 'SECRET face' });
    for (const text of [THE_LINE, 'SECRET face']) {
      const star = gm.entries(text).getByRole('button', { name: 'Star this moment' });
      await star.click();
      await expect(star).toHaveAttribute('aria-pressed', 'true');
    }
    await director.send({ type: 'tic.endSession', session: 1 });
    await server.restart();
    await Promise.all([gm.reload(), lucrezia.reload()]);
  });

  await test.step('a returning player reads Previously on alone, and searches', async () => {
    await expect(stageOf(lucrezia).getByRole('button', { name: 'Previously on' })).toBeVisible();
    await lucrezia.button('Previously on').click();
    const dialog = lucrezia.getByRole('dialog');
    await expect(dialog.getByRole('list', { name: 'Moments' }).getByRole('listitem')).toContainText(
      [
        'the Doge’s seal',
        THE_LINE,
        'Bruno chooses Violence, and fumbles.',
        'Bruno chooses Absence, and against the odds succeeds.',
      ],
    );
    await expect(dialog).toContainText(/Violence down to d4[^]*seal[^]*The guards close in/);
    await expect(dialog).not.toContainText('SECRET');
    await lucrezia.button('Close').click();
    await expect(lucrezia.button('Previously on')).toBeHidden();

    await openPanel(lucrezia, 'Chronicle and search');
    await expect(dialog.getByRole('heading', { level: 3 })).toHaveText([
      'The Masque',
      'Over the rooftops',
    ]);
    await expect(dialog).toContainText(THE_TIE);
    await expect(dialog).not.toContainText('d10');
    await dialog.getByRole('textbox', { name: 'Search the story' }).fill('FACE');
    await lucrezia.keyboard.press('Enter');
    const results = dialog.getByRole('list', { name: 'Results' }).getByRole('button');
    await expect(results).toContainText([THE_LINE]);
    await expect(results).toHaveCount(1);
    expect([...(await axeFindings(lucrezia)), ...(await layoutFindings(lucrezia))]).toEqual([]);
    await results.click();
    await expect(dialog.getByRole('article').filter({ hasText: THE_LINE })).toBeFocused();
    await lucrezia.button('Close').click();
  });

  await test.step('the GM recuts it, and it plays on every screen', async () => {
    const spectator = await table.spectator({ colorScheme: 'light' });
    const overlay = await table.visitor((await table.links()).spectator.replace('#', '/overlay#'));
    await gm.button('Previously on').click();
    const moments = gm.getByRole('list', { name: 'Moments' }).getByRole('listitem');
    await moments.filter({ hasText: 'fumbles' }).getByRole('button', { name: 'Drop' }).click();
    await gm.getByText('Add a moment').click();
    await gm.getByRole('list', { name: 'Other moments' }).getByText('buy his silence').click();
    await expect(moments).toContainText([THE_TIE, 'seal', THE_LINE, 'against the odds']);
    await expect(gm.getByRole('dialog')).not.toContainText('SECRET');
    expect(await axeFindings(gm)).toEqual([]);
    await gm.button('Play on every screen').click();

    const screens = [gm, lucrezia, spectator, overlay];
    async function everyoneSees(text: string | RegExp) {
      for (const screen of screens) await expect(showingOn(screen)).toContainText(text);
    }
    // The title gives way by itself.
    await expect(showingOn(gm)).toContainText(THE_TIE);
    await gm.button('Hold this moment').click();
    await everyoneSees('He pockets her ring.');
    expect(await axeFindings(gm)).toEqual([]);
    await lucrezia.reload();
    await gm.button('Next').click();
    await everyoneSees('seal');
    await gm.button('Next').click();
    await everyoneSees(THE_LINE);

    const line = director.room.feed.find(({ body }) => body.text === THE_LINE);
    await director.send({ type: 'talk.remove', entry: line.id });
    await everyoneSees('against the odds');
    await gm.button('Next').click();
    await everyoneSees(/Where things stand[^]*The guards close in/);
    await expect(showingOn(gm)).not.toContainText('SECRET');
    await gm.button('On with the story').click();
    for (const screen of screens) await expect(showingOn(screen)).toBeHidden();
  });

  await test.step('the Cardinal returns, the debt is called in, and the recap tells it all', async () => {
    await director.send({ type: 'scene.start', plan: { game: 'tic', title: 'The confessional' } });
    await director.send({ type: 'npc.enter', npc: cardinal });
    expect(game().tic.npcs).toMatchObject([{ id: cardinal, stakes: 12 }]);
    await gm.button('Call it in').first().click();
    await expect(stageOf(lucrezia)).toContainText('the Doge’s seal');
    await director.send({ type: 'ledger.settle', item: game().ledger[0].id });

    await openPanel(gm, 'Recap and export');
    const recap = String((await downloadBy(gm, 'Download the recap')).bytes);
    const inOrder = ['### The Masque', 'candles', 'the Cardinal enters', THE_TIE, 'ring'];
    const promise = 'Lucrezia makes a promise to the Cardinal: to bring him the Doge’s seal';
    const later = ['### Over the rooftops', 'fumbles', '## Session 2', 'Cardinal', 'seal', 'seal'];
    expect(recap).toMatch(new RegExp([...inOrder, promise, ...later].join('[^]*')));
    expect(recap).not.toMatch(/SECRET|forget a face|d10/);
  });
});
