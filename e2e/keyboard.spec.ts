import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

const MOST_TABS = 80;

/** Reaches a control as someone with no mouse does, and presses it. */
async function tabTo(person, name) {
  const control = person.button(name);
  await expect(control).toBeEnabled();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await person.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
  await person.keyboard.press('Enter');
}

/** Collects what a screen reader would say by itself: whatever is added to a live region. */
async function listenTo(person) {
  await person.evaluate(() => {
    window.heard = [];
    const live = '[aria-live=polite], [aria-live=assertive], [role=alert], [role=status]';
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        const parent = type === 'characterData' ? target.parentElement : target;
        if (!parent?.closest(live)) continue;
        const added = type === 'characterData' ? [target] : [...addedNodes];
        window.heard.push(...added.map((node) => node.textContent.trim()));
      }
    }).observe(document, { childList: true, subtree: true, characterData: true });
  });
  return async (text) => {
    const heard = await person.evaluate(() => window.heard);
    return heard.filter((said) => said.includes(text)).length;
  };
}

test('both games are played with no mouse, and outcomes and moves are announced once', async ({
  table,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana');
  const timesHeard = await listenTo(ana);

  await test.step('? lists the GM’s shortcuts', async () => {
    await gm.button('Roll Stakes').waitFor();
    await gm.keyboard.press('?');
    await expect(gm.getByRole('dialog')).toContainText('Undo');
    await gm.keyboard.press('Escape');
  });

  await test.step('a TIC roll', async () => {
    await gm.keyboard.press('4');
    await expect(gm.getByRole('radio', { name: 'd10' })).toBeChecked();
    await gm.willRoll(d(10, 6));
    await gm.keyboard.press('r');
    await tabTo(ana, 'Words');
    await ana.willRoll(d(10, 6));
    await tabTo(ana, 'Roll');
    await tabTo(gm, 'A promise to keep');
    await expect(ana.entries('a promise to keep')).toHaveCount(1);
    expect([await timesHeard('Your move'), await timesHeard('Success with cost')]).toEqual([1, 1]);
  });

  await test.step('a pip round', async () => {
    await tabTo(gm, 'Start pip scene');
    await tabTo(gm, 'Call the roll');
    await ana.willRoll(d(6, 5), d(6, 2), d(6, 3));
    await tabTo(ana, 'Roll pip dice');
    await tabTo(ana, 'Deduct: 4 actions');
    await expect(gm.button('Players act')).toBeEnabled();
    await gm.keyboard.press('n');
    await tabTo(ana, 'Act');
    await expect(gm.button('Next round')).toBeEnabled();
    await gm.keyboard.press('n');
    await expect(ana.entries('Round 2')).toHaveCount(1);
    expect([await timesHeard('Your move'), await timesHeard('3 actions left')]).toEqual([3, 1]);
  });

  await test.step('a shortcut never fires while typing', async () => {
    await gm.keyboard.press('m');
    await gm.keyboard.type('run 4');
    await expect(gm.getByRole('textbox', { name: 'Message' })).toHaveValue('run 4');
    await expect(gm.button('Players act')).toBeEnabled();
  });
});

test('a sentence under a roll outlasts the next roll', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const bots = [await table.bot('Ana'), await table.bot('Bruno')];
  const characters = bots.map(({ character }) => character);
  const call = await director.send({ type: 'tic.call', kind: 'each', characters }, [d(8, 2)]);
  const answers = characters.map((character) => ({ call, character, choice: 'words' }));
  for (const answer of answers) await director.send({ type: 'tic.choose', ...answer });
  const rolls = gm.locator('.duel', { has: gm.getByText(/success|failure|fumble/i) });

  await bots[0].send({ type: 'tic.roll', ...answers[0] });
  await gm.getByRole('textbox', { name: 'What came of it?' }).click();
  await gm.keyboard.type('She waits, ');
  await bots[1].send({ type: 'tic.roll', ...answers[1] });
  await expect(rolls).toHaveCount(2);
  await expect(gm.entries('She waits')).toHaveCount(0);
  await gm.keyboard.type('and the paper turns to ruin\n');

  await expect(gm.entries('She waits, and the paper turns to ruin')).toContainText('Ana');
  await expect(rolls).toHaveCount(1);
  await expect(rolls).toContainText('Bruno');
});

test('the rest of a sentence whose field has closed presses nothing', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const ana = await table.bot('Ana');
  await table.bot('Bruno');
  const scene = await director.send({
    type: 'scene.start',
    plan: { game: 'pips', dangerLevel: 2 },
  });
  const hand = { scene, character: ana.character };
  await director.send({ type: 'pips.callRoll', scene });
  await ana.send({ type: 'pips.roll', ...hand }, [d(6, 5), d(6, 4), d(6, 3)]);
  await ana.send({ type: 'pips.offer', ...hand, text: 'My oar' });
  await gm.button('Counter').click();
  await gm.getByRole('dialog').getByRole('textbox').first().pressSequentially('The sea takes ');

  await ana.send({ type: 'pips.deduct', ...hand });
  await expect(gm.getByRole('dialog')).toBeHidden();
  const undo = await gm.button('Undo').textContent();
  await gm.keyboard.type('your name and your luck\n');
  await expect(gm.getByText('closed your field')).toBeVisible();

  await gm.keyboard.press('m');
  await expect(gm.getByRole('textbox', { name: 'Message' })).toBeFocused();
  await gm.keyboard.type('Done\n');
  await expect(gm.entries('Done')).toBeVisible();
  await expect(gm.button('Undo')).toHaveText(undo);
  expect(director.view.game.tic.calls).toEqual([]);
});
