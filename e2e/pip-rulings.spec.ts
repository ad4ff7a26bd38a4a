import { axeFindings, layoutFindings } from './support/accessibility.ts';
import { Crowd } from './support/crowd.ts';
import { expect, test } from './support/index.ts';

const stage = (person) => person.getByRole('region', { name: 'Stage' });

test('a GM who keeps changing their mind in a pip scene is warned, and never stuck', async ({
  table,
}) => {
  const gm = await table.gm({ phone: true });
  const gmBot = await table.gmBot();
  const ana = await table.player('Ana', { phone: true });
  await table.bot('Bruno');
  const panel = gm.getByRole('region', { name: 'Pip panel' });
  const game = () => gmBot.view.game;
  await gmBot.until(({ view }) => view.game.characters.length === 2);
  const [anaId, brunoId] = game().characters.map(({ id }) => id);

  await test.step('starting a scene over an open call asks first', async () => {
    await gm.button('Roll Stakes').click();
    await gmBot.until(({ view }) => view.game.tic.calls.length === 1);
    await expect(gm.button('Withdraw')).toBeVisible();
    await gm.button('Start pip scene').click();
    await expect(gm.getByRole('dialog')).toContainText('The open call closes without a roll.');
    await gm.button('Cancel').click();
    await expect(gm.button('Withdraw')).toBeVisible();
    await gm.button('Start pip scene').click();
    await gm.button('Start the new scene').click();
  });

  await test.step('with everyone tagged, the panel offers the way out', async () => {
    await gm.button('Call the roll').click();
    await gmBot.send({ type: 'cast.tag', character: anaId, tag: 'lost' });
    await gmBot.send({ type: 'cast.tag', character: brunoId, tag: 'down' });
    await expect(panel).toContainText('Everyone is out of the scene');
    await expect(panel.getByRole('button', { name: 'End scene' })).toBeVisible();
    expect([...(await axeFindings(gm)), ...(await layoutFindings(gm))]).toEqual([]);
    await gm.button('Bring back Ana').click();
    await ana.button('Roll pip dice').click();
    await ana.button('Bargain for').click();
    await gm.button('Accept').click();
  });

  await test.step("a threat's text that was never played does not reach the next round", async () => {
    await gmBot.send({ type: 'pips.addDanger', scene: game().scene.id, name: 'Wolves' });
    const attempt = gm.getByRole('textbox', { name: 'What it attempts' });
    await attempt.fill('They go for the horses');
    await gm.reload();
    await expect(attempt).toHaveValue('They go for the horses');
    await gm.button('Players act').click();
    const deed = ana.getByRole('textbox', { name: 'What are you trying to do?' });
    await deed.fill('I light a torch');
    await ana.button('Act').click();
    await ana.button('Take back').click();
    await expect(deed, 'a turn taken back returns its words').toHaveValue('I light a torch');
    await ana.button('Pass').click();
    await gm.button('Next round').click();
    await expect(deed, 'a pass keeps them').toHaveValue('I light a torch');
    await expect(attempt).toHaveValue('');
    await gm.button('Play Wolves').click();
    await gm.button('Players act').click();
  });

  await test.step('when the last one who could act sits out, nobody can act', async () => {
    await expect(stage(ana)).toContainText('Your turn');
    await gmBot.send({ type: 'pips.sitOut', scene: game().scene.id, character: anaId });
    await expect(panel).toContainText('Bring someone back, or judge this round');
    await expect(stage(ana)).toContainText('Nobody can act: Ana is out of the scene.');
    await expect(stage(ana)).toContainText('Sitting out');
    await gm.button('Bring back Ana').click();
    await expect(gm.button('Next round')).toBeEnabled();
  });

  await test.step('a sample scene, started from its dialog, asks about the pips', async () => {
    await gmBot.send({ type: 'pips.waive', bargain: game().ledger[0].id });
    await gm.button('New scene').click();
    await expect(gm.button('Search the office')).toBeEnabled();
    await gm.button('Search the office').click();
    await expect(gm.getByRole('dialog', { name: 'End the running scene?' })).toContainText(
      /Ana's \d+ pips will vanish/,
    );
    await gm.button('Start the new scene').click();
    await expect(gm.getByRole('dialog')).toHaveCount(0);
    await expect(stage(ana)).toContainText('Search the office');
    await ana.button('Feed').click();
    await expect(ana.entries('Ana acts')).toContainText('Taken back by Ana');
  });
});

test('a price that is typed while the GM accepts the offer is not lost', async ({ table }) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  await director.send({ type: 'scene.start', plan: { game: 'pips' } });
  await director.send({ type: 'pips.callRoll', scene: director.view.game.pips.scene.id });
  await ana.button('Roll pip dice').click();
  await ana.button('Bargain for').click();
  await ana.button('Withdraw offer').waitFor();
  await ana.getByRole('textbox', { name: 'Price' }).fill('Pell learns my true name');
  await expect(ana.getByText('Not sent yet')).toBeVisible();

  const { view } = await director.until(({ view }) => view.game.pips.scene.hands[0]?.offer);
  await director.send({ type: 'pips.accept', offer: view.game.pips.scene.hands[0].offer.id });
  await ana.button('Make it the price').click();
  await director.until(({ view }) => view.game.ledger[0].text === 'Pell learns my true name');
  await expect(ana.button('Make it the price')).toBeHidden();

  await test.step('but a draft never replaces words that were agreed', async () => {
    const unsent = ana.getByRole('group', { name: 'A price that was not sent' });
    const offered = () => director.until(({ view }) => view.game.pips.scene.hands[0]?.offer);
    for (const by of ['player', 'gm']) {
      for (const { id } of director.view.game.ledger) {
        await director.send({ type: 'pips.waive', bargain: id });
      }
      await director.send({ type: 'scene.start', plan: { game: 'pips' } });
      const scene = director.view.game.pips.scene.id;
      await director.send({ type: 'pips.callRoll', scene });
      await ana.button('Roll pip dice').click();
      const price = ana.getByRole('textbox', { name: 'Price' });
      await price.fill('A broken hand');
      await price.press('Enter');
      await ana.button('Withdraw offer').waitFor();
      await price.fill('A bruise');
      await ana.getByRole('combobox', { name: 'TIC die' }).selectOption('Words steps down');
      const [{ offer, character }] = (await offered()).view.game.pips.scene.hands;
      if (by === 'player') {
        await director.send({ type: 'pips.accept', offer: offer.id });
        await expect(unsent.getByRole('button')).toHaveText(['Discard']);
        await expect(unsent).toContainText('A bruise (Words steps down)');
        await expect(unsent.getByRole('paragraph')).toHaveCSS('-webkit-line-clamp', '3');
        await expect(ana.getByText('ask the GM to undo the bargain')).toBeVisible();
        await ana.button('Discard').click();
      } else {
        await director.send({ type: 'pips.offer', scene, character, text: 'Both hands' });
        await ana.button('Agree').click();
        await ana.getByRole('textbox', { name: 'What are you trying to do?' }).waitFor();
      }
      await expect(unsent).toBeHidden();
    }
  });
});

test('a price that is withdrawn returns to its fields', async ({ table }) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  await director.send({ type: 'scene.start', plan: { game: 'pips' } });
  await director.send({ type: 'pips.callRoll', scene: director.view.game.pips.scene.id });
  await ana.button('Roll pip dice').click();
  const price = ana.getByRole('textbox', { name: 'Price' });
  const die = ana.getByRole('combobox', { name: 'TIC die' });
  await price.fill('A broken hand');
  await die.selectOption('Words steps down');
  await ana.button('Bargain for').click();
  await ana.button('Withdraw offer').click();
  await expect(price).toHaveValue('A broken hand');
  await expect(die.locator('option:checked')).toHaveText('Words steps down');
});

test.describe(() => {
  test.use({ scriptedDice: true });

  test('words that the GM leaves in Play for are kept for that turn alone', async ({ table }) => {
    const crowd = await Crowd.gather(table);
    await crowd.director.send({ type: 'pips.callRoll', scene: await crowd.pipScene() });
    await crowd.takePips();
    const round = crowd.game.pips.scene.round.id;
    await crowd.director.send({ type: 'pips.playersAct', round });
    const gm = await table.gm();
    const words = gm.getByRole('dialog').getByRole('textbox');
    await gm.button('Play for').click();
    await words.fill('Bar the door');
    await gm.keyboard.press('Escape');
    await gm.button('Play for').click();
    await expect(words).toHaveValue('Bar the door');
    await gm.keyboard.press('Escape');

    for (const { character } of crowd.cast) {
      await crowd.director.send({ type: 'pips.skip', round, character });
    }
    await crowd.director.send({ type: 'pips.nextRound', round });
    await crowd.director.send({ type: 'pips.playersAct', round: crowd.game.pips.scene.round.id });
    await gm.getByText('Round 2').first().waitFor();
    await gm.button('Play for').click();
    await expect(words).toHaveValue('');
  });
});

test('a press with no connection says that it waits, and lands when that is back', async ({
  table,
}) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  await director.send({ type: 'scene.start', plan: { game: 'pips' } });
  await director.send({ type: 'pips.callRoll', scene: director.view.game.pips.scene.id });
  await ana.button('Roll pip dice').click();
  await ana.button('Bargain for').waitFor();
  await ana.context().setOffline(true);
  await expect(ana.getByRole('status', { name: 'Connection' })).toContainText('Offline');
  await ana.button('Bargain for').click();
  await expect(ana.getByText('Keep this tab open')).toBeVisible();
  await ana.context().setOffline(false);
  await director.until(({ view }) => view.game.pips.scene.hands[0].offer);
});

test('a GM who takes back “Lands” is shown what it brought, and can reverse it', async ({
  table,
}) => {
  const gm = await table.gm({ phone: true });
  const director = await table.gmBot();
  const ana = await table.bot('Ana');
  const { character } = ana;
  const plan = { game: 'pips', title: 'The pass', dangers: [{ name: 'Wolves' }] };
  await director.send({ type: 'scene.start', plan });
  const scene = () => director.view.game.pips.scene;
  await gm.button('Call the roll').click();
  await ana.until(({ view }) => view.game.pips.scene?.phase === 'rolling');
  await ana.send({ type: 'pips.roll', scene: scene().id, character });
  await ana.send({ type: 'pips.offer', scene: scene().id, character });
  await gm.button('Accept').click();
  await gm.button('Play Wolves').click();
  await gm.button('Players act').click();
  await director.until(() => scene().phase === 'players');
  await director.send({ type: 'pips.act', round: scene().round.id, character });

  await gm.button('Judge Wolves').click();
  await gm.button('Lands').click();
  await gm.button('Consequences…').click();
  await gm.button('Step Words down').click();
  await gm.button('Lands').click();
  await gm.button('1 consequence stays…').click();
  expect([...(await axeFindings(gm)), ...(await layoutFindings(gm))]).toEqual([]);
  await gm.button('Remove the injury').click();
  await expect(gm.getByRole('dialog')).toContainText('Nothing is left of it.');
});

test('a threat with no target hurts nobody until the GM says whom', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const players = [await table.bot('Ana'), await table.bot('Bruno')];
  const plan = { game: 'pips', dangers: [{ name: 'Wolves' }] };
  const scene = await director.send({ type: 'scene.start', plan });
  await director.send({ type: 'pips.callRoll', scene });
  for (const player of players) {
    await player.send({ type: 'pips.roll', scene, character: player.character });
    await player.send({ type: 'pips.offer', scene, character: player.character });
    await gm.button('Accept').click();
    await expect(gm.button('Accept')).toBeHidden();
  }
  await gm.button('Play Wolves').click();
  await gm.button('Players act').click();
  const { view } = await director.until(({ view }) => view.game.pips.scene.phase === 'players');
  const round = view.game.pips.scene.round.id;
  for (const { character } of players) await director.send({ type: 'pips.act', round, character });

  await gm.button('Judge Wolves').click();
  await gm.button('Lands').click();
  await gm.button('Consequences…').click();
  await expect(gm.button('Note it in the ledger')).toBeVisible();
  await expect(gm.button('Step Words down')).toBeHidden();
  await gm.getByRole('combobox', { name: 'It lands on' }).selectOption('Bruno');
  await gm.button('Step Words down').click();
  await expect(gm.entries("Bruno's Words")).toHaveCount(1);
});
