import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

const pipDice = (...faces) => faces.map((face) => d(6, face));
const stage = (person) => person.getByRole('region', { name: 'Stage' });
const cardIn = (person, list, name) =>
  person.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText: name });
const playerCard = (person, name) => cardIn(person, 'Turn order', name);
const threatCard = (person, name) => cardIn(person, 'Threats', name);
const buttonIn = (person, group, name) =>
  person.getByRole('group', { name: group, exact: true }).getByRole('button', { name });

async function rollPips(player, ...faces) {
  await player.willRoll(...pipDice(...faces));
  await player.button('Roll pip dice').click();
}

test('the pirate scene is played from its set-up to its end', async ({ table }) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  const bruno = await table.player('Bruno');
  const cleo = await table.player('Cleo');

  await test.step('the GM starts the sample, and hides a danger in it', async () => {
    await gm.button('New scene').click();
    await gm.button('Repel the pirates').click();
    await gm.button('Hide it until it acts').click();
    await gm.getByRole('textbox', { name: 'New danger' }).fill('Kraken');
    await gm.button('Add the danger').click();
    await expect(gm.getByRole('list', { name: 'For your eyes only' })).toContainText('Kraken');
    await expect(stage(ana)).toContainText('DL 4 · Lethal');

    await gm.button('Call the roll').click();
    await expect(ana.button('Roll pip dice')).toBeVisible();
    expect(JSON.stringify(await ana.snapshot())).not.toContain('Kraken');
  });

  await test.step('Ana agrees to a counter, Bruno deducts, and Cleo ends at 0', async () => {
    await rollPips(ana, 1, 1, 4);
    await rollPips(bruno, 5, 2, 3);
    await rollPips(cleo, 1, 2, 6);
    await ana.button('A wound').click();
    await ana.getByRole('textbox', { name: 'Price' }).press('Enter');
    await expect(buttonIn(gm, 'Ana', 'Accept')).toBeVisible();
    await cleo.button('Bargain for 3 actions').click();
    await expect(gm.getByRole('group', { name: 'Ana', exact: true })).toContainText('1 more offer');

    await gm.button('Attend to Cleo').click();
    await buttonIn(gm, 'Cleo', 'Decline').click();
    await gm.button('Attend to Ana').click();
    await buttonIn(gm, 'Ana', 'Counter').click();
    await expect(gm.getByRole('textbox', { name: 'Price' })).toBeFocused();
    await gm.getByRole('textbox', { name: 'Price' }).fill('A cutlass finds your arm');
    await gm.getByRole('combobox', { name: 'TIC die' }).selectOption('Violence steps down');
    await gm.getByRole('textbox', { name: 'Price' }).press('Enter');

    await ana.button('Agree').click();
    await expect(playerCard(cleo, 'Cleo')).toContainText('Declined');
    await cleo.button('Deduct: 0 actions').click();
    await bruno.button('Deduct: 4 actions').click();
    const brunosDice = playerCard(cleo, 'Bruno').getByRole('img');
    await expect(brunosDice).toHaveCount(1);
    await expect(brunosDice).toHaveAccessibleName('white die showing 4');
    await expect(stage(cleo)).toContainText('A cutlass finds your arm');
  });

  await test.step('round 1: Ana protects Cleo, and Bruno thinks again', async () => {
    await gm.getByRole('combobox', { name: 'Target' }).selectOption('At Cleo');
    await gm.button('Play Cannon fire').click();
    await expect(threatCard(cleo, 'Cannon fire')).toContainText('at you');
    await gm.button('Reveal and play Kraken').click();
    await gm.button('Players act').click();

    await expect(stage(bruno)).toContainText("Ana's turn");
    await expect(bruno.button('Act')).toBeHidden();
    await expect(bruno.getByRole('group', { name: 'Pip dice' })).toContainText('4 pips');
    await ana.getByRole('textbox', { name: 'What are you trying to do?' }).fill('I swing the boom');
    const counter = ana.button('Counter Cannon fire');
    await counter.hover();
    await expect(counter, 'the card shows through').toHaveCSS(
      'background',
      /^rgba\(0, 0, 0, 0\) none/,
    );
    await counter.click();
    await bruno.button('Pass').click();
    await bruno.button('Take back').click();
    await bruno.button('Act').click();

    await expect(threatCard(cleo, 'Cannon fire')).toContainText('Countered by Ana');
    await expect(threatCard(cleo, 'Kraken')).toContainText('Likely to land');
    await expect(stage(cleo)).toContainText('I swing the boom');
    await expect(gm.getByRole('group', { name: /^Mark / })).toHaveCount(0);
    await gm.button('Judge Ana').click();
    await gm.button('Judge Cannon fire').click();
    await expect(gm.getByRole('group', { name: /^Mark / })).toHaveAccessibleName(
      'Mark Cannon fire',
    );
    await buttonIn(gm, 'Mark Cannon fire', 'Stopped').click();
    await expect(threatCard(ana, 'Cannon fire')).toContainText('Stopped');
    await expect(bruno.button('Take back')).toBeHidden();
  });

  const dario = await test.step('Bruno drops out, and Dario arrives late', async () => {
    await bruno.close();
    await expect(playerCard(gm, 'Bruno')).toContainText('Away');
    const late = await table.player('Dario');
    await rollPips(late, 1, 1, 1);
    await late.button('Deduct: 1 action').click();
    await expect(playerCard(gm, 'Dario')).toContainText('Enters next round');
    return late;
  });

  await test.step("round 2: a TIC roll settles Ana's last action, on her phone", async () => {
    await gm.button('Next round').click();
    await gm.button('Players act').click();
    await ana.button('Act').click();
    await gm.getByRole('radio', { name: 'd12' }).check();
    await gm.willRoll(d(12, 2));
    await gm.button('Roll Stakes').click();

    await expect(stage(ana).getByRole('img', { name: /d12 showing 2/ })).toBeInViewport();
    await expect(ana.getByRole('group', { name: 'Pip dice' })).toBeInViewport();
    await expect(ana.button('Absence')).toBeInViewport();
    await ana.button('Words').click();
    await ana.button('Roll').click();
    await expect(cleo.entries(/Clean success|Success with cost|Failure|Fumble/)).toHaveCount(1);

    await gm.button('Skip Bruno').click();
    await dario.button('Act').click();
    await expect(cleo.entries('The GM skips Bruno; 3 actions left')).toHaveCount(1);
  });

  await test.step('round 3: the GM plays the last pip for Bruno', async () => {
    await gm.button('Adjust').click();
    for (const left of ['2', '1']) {
      await buttonIn(gm, 'Bruno', 'One pip less').click();
      await expect(playerCard(cleo, 'Bruno')).toContainText(`${left} pip`);
    }
    await gm.button('Close').click();
    await gm.button('Next round').click();
    await gm.button('Players act').click();
    await gm.button('Play for Bruno').click();
    await gm.button('Act').click();
    await expect(cleo.entries('Bruno (played by the GM) acts; no actions left')).toHaveCount(1);
    await expect(gm.button('Next round')).toBeHidden();
  });

  await test.step('the end of the scene asks about the bargain', async () => {
    await gm.button('End scene').click();
    await expect(gm.getByRole('dialog')).toContainText('A cutlass finds your arm');
    await gm.button('Fulfil and end').click();
    await expect(cleo.entries("The devil collects on Ana's bargain")).toHaveCount(1);
    await expect(cleo.entries(/Ana's Violence/)).toHaveCount(1);
    await expect(ana.getByRole('group', { name: 'Pip dice' })).toBeHidden();
  });
});

test('one player and a GM play by keyboard, with no text and no pips to start with', async ({
  table,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana');
  const spectator = await table.spectator();
  const press = async (button) => {
    await expect(button).toBeEnabled();
    await button.press('Enter');
  };

  await press(gm.button('Start pip scene'));
  await expect(gm.getByRole('region', { name: 'Pip panel' })).toContainText('at least 2 dangers');
  await press(gm.button('Call the roll'));
  await ana.willRoll(...pipDice(1, 2, 6));
  await press(ana.button('Roll pip dice'));
  await press(ana.button('Deduct: 0 actions'));
  await expect(stage(spectator)).toContainText('The devil asks once more');

  await ana.reload();
  await press(ana.button('Bargain for 3 actions'));
  await press(gm.button('Accept'));
  await press(gm.button('Players act'));
  await press(ana.button('Act'));
  for (const each of [spectator, gm]) await expect(playerCard(each, 'Ana')).toContainText('2 pips');
  await press(gm.button('Undo'));
  await expect(playerCard(spectator, 'Ana')).toContainText('3 pips');

  await press(ana.button('Pass'));
  await expect(gm.getByRole('region', { name: 'Pip panel' })).toContainText('Everyone passed.');
  await gm.button('Next round').dblclick({ delay: 200 });
  await expect(gm.button('Players act')).toBeEnabled();
  await expect(stage(spectator)).toContainText('Round 2');
});

test('a scene that the GM writes survives a reload, and can be changed in play', async ({
  table,
}) => {
  const gm = await table.gm({ phone: true });
  const spectator = await table.spectator();
  const field = (name) => gm.getByRole('textbox', { name, exact: true });

  await gm.button('New scene').click();
  await field('Conflict').fill('<b>The trial</b>');
  await field('Danger 1').fill('The judge');
  await field('Limits of danger 1').fill('Cannot be bribed');
  await gm.getByRole('combobox', { name: 'Progress track of danger 1' }).selectOption('3');
  await field('Danger 2').fill('A surprise witness');
  await gm.button('Hide danger 2').click();
  await field('Secret notes').fill('The clerk did it');
  await gm.reload();
  await gm.button('New scene').click();
  await gm.button('Start this scene').click();
  await expect(gm.getByRole('list', { name: 'For your eyes only' })).toContainText(
    'Cannot be bribed',
  );
  await expect(stage(spectator)).toContainText('<b>The trial</b>');
  await expect(stage(spectator).getByRole('img', { name: 'Progress: 0 of 3' })).toBeVisible();

  await gm.button('Notes').click();
  await expect(gm.getByRole('region', { name: 'Notes on the scene' })).toHaveText(
    'The clerk did it',
  );
  await gm.getByRole('navigation').getByRole('button', { name: 'Table' }).click();
  await gm.button('Edit the scene').click();
  await field('Timeframe').fill('Three weeks');
  await gm.button('Save').click();
  await expect(stage(spectator)).toContainText('Three weeks');
  await expect(spectator.locator('body')).not.toContainText(/bribed|surprise|clerk/);

  await gm.button('End scene').click();
  await gm.button('End the scene').click();
  await expect(spectator.entries('The scene ends: <b>The trial</b>')).toHaveCount(1);
});
