import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

const stageOf = (person) => person.getByRole('region', { name: 'Stage' });

test('the Masque is played through the screens, from taking dice to the end of the session', async ({
  table,
}) => {
  const gm = await table.gm();
  const lucrezia = await table.player('Lucrezia', { phone: true, dice: false });
  const panel = gm.getByRole('region', { name: 'Stakes panel' });
  const card = gm.getByRole('listitem', { name: 'Lucrezia' });

  await test.step('two taps swap two dice, before taking them and after', async () => {
    await lucrezia.button('Words').click();
    await lucrezia.button('Chaos').click();
    await lucrezia.button('Use these dice').click();
    await expect(card.getByRole('img', { name: 'Words d4' })).toBeVisible();
    await lucrezia.button('Swap dice').click();
    const swapper = lucrezia.getByRole('group', { name: 'Tap two dice to swap them' });
    await swapper.getByRole('button', { name: 'Words' }).click();
    await swapper.getByRole('button', { name: 'Chaos' }).click();
    await lucrezia.button('Done').click();
  });

  await test.step('the odds follow the Stakes die, and then its number', async () => {
    await panel.getByRole('radio', { name: 'd10' }).check();
    await expect(lucrezia.button('Words')).toContainText('54%');
    await gm.willRoll(d(10, 9));
    await gm.button('Roll Stakes').click();
    await expect(lucrezia.button('Words')).toContainText('20%');
    await expect(lucrezia.button('Absence')).toContainText('33%');
    await expect(lucrezia.button('Violence')).toContainText('Cannot succeed');
    await expect(lucrezia.button('Roll')).toBeDisabled();
  });

  await test.step('Words fails, the Stakes escalate, and Words steps down for the session', async () => {
    await lucrezia.button('Words').click();
    await expect(stageOf(gm)).toContainText('Today, I choose Words');
    await lucrezia.willRoll(d(10, 4));
    await lucrezia.button('Roll').dblclick();
    await expect(gm.entries('Failure')).toHaveCount(1);
    await expect(stageOf(lucrezia)).toContainText('The Stakes escalate to d12.');
    await expect(panel.getByRole('radio', { name: 'd12' })).toBeChecked();
    await gm.button('Step Words down for the session').click();
    await expect(card).toContainText('Words injured');
    await gm.button('Details of the cast').click();
    await expect(card).toContainText('d10, injured to d8, repeated to d6');
  });

  await test.step('Violence ties, and Grimaldi is disarmed at a cost', async () => {
    await gm.button('Add an NPC').click();
    await gm.getByRole('textbox', { name: 'Name' }).fill('Grimaldi');
    await gm.button('Add to the scene').click();
    await panel.getByRole('combobox', { name: 'Opponent' }).selectOption('vs Grimaldi');
    // His d8 keeps the step of her failure, until the GM sets the size by hand.
    await expect(panel.getByRole('radio', { name: 'd10' })).toBeChecked();
    await panel.getByRole('radio', { name: 'd8' }).check();
    await gm.willRoll(d(8, 5));
    await gm.button('Roll Stakes').click();

    await lucrezia.button('Violence').click();
    await expect(lucrezia.button('Down')).toHaveAttribute('aria-pressed', 'true');
    await lucrezia.button('Disarmed').click();
    await expect(lucrezia.button('Roll')).toBeInViewport({ ratio: 1 });
    await lucrezia.willRoll(d(6, 5));
    await lucrezia.button('Roll').click();
    await expect(gm.entries('Success with cost')).toHaveCount(1);

    await gm.button('Grimaldi is Disarmed').click();
    await gm.button('Step Violence down until healed').click();
    await gm.button('A witness').click();
    await expect(gm.getByRole('listitem', { name: 'Grimaldi' })).toContainText('Disarmed');
    await expect(stageOf(lucrezia)).toContainText('Witness');
    for (const name of ['Violence d4', 'Words d8', 'Patience d8', 'Chaos d4', 'Absence d12']) {
      await expect(card.getByRole('img', { name })).toBeVisible();
    }
  });

  await test.step('the end of the session says what it clears, and clears it', async () => {
    await gm.button('Menu').click();
    await gm.getByText('End the game session').click();
    await expect(gm.getByRole('dialog')).toContainText(
      "Lucrezia's Words loses 1 injury: d8 becomes d10.",
    );
    await gm.button('End the session').click();
    await expect(card.getByRole('img', { name: 'Words d10' })).toBeVisible();
    await expect(card.getByRole('img', { name: 'Violence d4' })).toBeVisible();
  });

  await test.step('the GM settles the witness', async () => {
    await gm.button('Ledger').click();
    await gm.button('Settle').click();
    await expect(stageOf(lucrezia)).not.toContainText('Witness');
  });
});
