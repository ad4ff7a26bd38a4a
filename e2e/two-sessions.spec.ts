import { chooseFile, closePrep, downloadBy, field, openPanel } from './prep-helpers.ts';
import { axeFindings, layoutFindings } from './support/accessibility.ts';
import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

const stageOf = (person) => person.getByRole('region', { name: 'Stage' });
const showingOn = (person) => person.getByRole('region', { name: 'Previously on' });

const NOTES = `# Venice

## The Masque
> A thousand *candles* burn.

NPCs: the Cardinal (d12, hidden)

SECRET: he was never ordained.

## The confessional
> The grille slides back.

NPCs: the Cardinal (hidden)
`;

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
  const game = () => director.view.game;
  let cardinal: string;

  async function brunoRolls(choice, stakes, face) {
    const call = await director.send({ type: 'tic.call', stakes: stakes.sides }, [stakes]);
    const answer = { call, character: bruno.character, choice };
    await bruno.until(({ view }) => view.game.tic.calls.length > 0);
    await bruno.send({ type: 'tic.choose', ...answer });
    await bruno.send({ type: 'tic.roll', ...answer }, [face]);
    await director.until(({ view }) => view.game.tic.calls.length === 0);
  }

  await test.step('the GM’s notes become two scenes, and a hidden NPC enters the first', async () => {
    await openPanel(gm, 'Prep');
    await chooseFile(gm, 'Import a file', 'venice.md', Buffer.from(NOTES));
    await gm.button('Add to the library').click();
    await gm
      .getByRole('complementary', { name: 'Prep' })
      .getByRole('button', { name: 'Start The Masque' })
      .click();
    await expect(stageOf(lucrezia)).toContainText('candles');
    await closePrep(gm);
    await director.send({ type: 'talk.narrate', text: 'Lucrezia slips the letter from the desk.' });
    [cardinal] = director.view.gm.secrets.offStage;
    await expect(lucrezia.locator('body')).not.toContainText('Cardinal');
    await gm.button('Enter the Cardinal').click();
    await expect(stageOf(lucrezia)).toContainText('the Cardinal');
  });

  await test.step('she declares with an intent, ties, and owes him a promise', async () => {
    await lucrezia.button('Words').click();
    await field(lucrezia, 'What are you trying to do?').fill('to buy his silence');
    await lucrezia.button('Declare').click();
    await director.send({ type: 'tic.setStakes', opponent: cardinal });
    await gm.willRoll(d(12, 5));
    await expect(stageOf(gm)).toContainText('to buy his silence');
    await gm.button('Roll Stakes').click();
    await expect(lucrezia.button('Roll')).toBeEnabled();
    await lucrezia.willRoll(d(10, 5));
    await lucrezia.button('Roll').click();
    await field(gm, 'What came of it?').fill('He pockets her ring.');
    await gm.keyboard.press('Enter');
    await gm.button('A promise to keep').click();
    await expect(field(gm, 'What did Lucrezia promise?')).toBeFocused();
    await gm.keyboard.type('to bring him the Doge’s seal');
    expect(await axeFindings(gm)).toEqual([]);
    await gm.keyboard.press('Enter');
    await expect(gm.entries('the Doge’s seal')).toContainText('Lucrezia, made to the Cardinal');
    await expect(gm.entries('has a promise to keep')).toHaveCount(0);

    await director.send({ type: 'talk.speak', character: cardinal, text: THE_LINE });
    await director.send({ type: 'tic.editNpc', npc: cardinal, broken: { words: 4 } });
    await director.send({ type: 'scene.end', scene: game().scene.id });
  });

  await test.step('an improvised scene is named as it ends', async () => {
    await brunoRolls('violence', d(8, 3), d(6, 1));
    await director.send({ type: 'tic.injure', character: bruno.character, choice: 'violence' });
    await brunoRolls('absence', d(12, 10), d(12, 11));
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
    // The title gives way by itself, even after a reload.
    await expect(showingOn(gm)).toBeVisible();
    await gm.reload();
    await expect(showingOn(gm)).toContainText(THE_TIE);
    await gm.button('Hold this moment').click();
    await gm.button('Play on').waitFor();
    await gm.reload();
    await expect(gm.button('Play on')).toBeVisible();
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
    for (const screen of screens) await expect(screen.getByText('Previously on…')).toBeHidden();
  });

  await test.step('the Cardinal returns as he was left, and the debt is called in', async () => {
    const reminder = gm.getByRole('group', { name: 'Unfinished business in The confessional' });
    await expect(reminder).toContainText('the Doge’s seal');
    await gm.button('Start The confessional').click();
    await expect(stageOf(lucrezia)).toContainText('The grille slides back.');
    await expect(gm.button('Call it in')).toBeHidden();
    await gm.button('Enter the Cardinal').click();
    await expect(gm.getByRole('listitem', { name: 'the Cardinal' })).toContainText(
      /d12.*Words d4, Broken/s,
    );
    await gm.button('Call it in').click();
    await expect(stageOf(lucrezia)).toContainText('From session 1, in “The Masque”');
    await gm.button('Settle').click();
    await director.until(({ view }) => view.game.ledger.length === 0);
  });

  await test.step('the recap tells it to someone who was not there', async () => {
    await openPanel(gm, 'Recap and export');
    const recap = String((await downloadBy(gm, 'Download the recap')).bytes);
    const promise = 'to bring him the Doge’s seal.';
    expect(
      recap
        .trim()
        .split(/\s*\n+/)
        .slice(4),
    ).toEqual([
      '### The Masque',
      '> A thousand candles burn.',
      'Lucrezia slips the letter from the desk.',
      'The Cardinal enters the scene.',
      `**${THE_TIE}**`,
      'He pockets her ring.',
      `Lucrezia makes a promise to the Cardinal: ${promise}`,
      '### Over the rooftops',
      '**Bruno chooses Violence, and fumbles.**',
      'Bruno takes a wound to Violence.',
      '**Bruno chooses Absence, and against the odds succeeds.**',
      'A clock starts: The guards close in, 0 of 4',
      '## Session 2',
      '### The confessional',
      '> The grille slides back.',
      'The Cardinal enters the scene.',
      `Lucrezia's promise to the Cardinal is called in: ${promise}`,
      'From session 1, in “The Masque”.',
      `Lucrezia's promise to the Cardinal is settled: ${promise}`,
      '## Still open',
      'Nothing is open in the ledger.',
    ]);
  });
});

test('Previously on shows what help added to a roll', async ({ table }) => {
  const director = await table.gmBot();
  const [ana, bruno] = [await table.bot('Ana'), await table.bot('Bruno')];
  const call = await director.send({ type: 'tic.call', stakes: 8, characters: [ana.character] });
  const answer = { call, character: ana.character, choice: 'words' };
  await ana.send({ type: 'tic.choose', ...answer });
  await bruno.send({ type: 'tic.choose', ...answer, character: bruno.character });
  const entry = await director.send({ type: 'tic.roll', ...answer });
  await director.send({ type: 'feed.star', entry, starred: true });
  await director.send({ type: 'tic.endSession', session: 1 });

  const gm = await table.gm();
  await gm.button('Previously on').click();
  await expect(gm.getByRole('dialog')).toContainText(/\+1\s*against/);
});
