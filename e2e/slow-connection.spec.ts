// What someone types while their last command is still on its way must outlast its answer.
import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

/** Opens `link`. What the page sends during `slowly` reaches the server only afterwards. */
async function onSlowLine(table, link) {
  const person = await table.visitor();
  let held = null;
  await person.routeWebSocket(/socket\.io/, (page) => {
    const server = page.connectToServer();
    page.onMessage((frame) => (held ? held.push(() => server.send(frame)) : server.send(frame)));
  });
  await person.goto(link);
  await expect(person.feed).toBeVisible();

  async function slowly(act) {
    const sends = (held = []);
    await act();
    await expect.poll(() => sends.length).toBeGreaterThan(0);
    held = null;
    for (const send of sends) send();
  }
  const field = (name) => person.getByRole('textbox', { name });
  return { person, field, slowly };
}

async function rollPips(table) {
  const ana = await table.bot('Ana');
  const director = await table.gmBot();
  const plan = { game: 'pips', dangers: [{ name: 'Fire' }, { name: 'Smoke' }] };
  const scene = await director.send({ type: 'scene.start', plan });
  await director.send({ type: 'pips.callRoll', scene });
  const hand = { scene, character: ana.character };
  await ana.send({ type: 'pips.roll', ...hand }, [d(6, 5), d(6, 4), d(6, 1)]);
  return { ana, hand };
}

test('the next threat', async ({ table }) => {
  const { ana, hand } = await rollPips(table);
  await ana.send({ type: 'pips.deduct', ...hand });
  const { person: gm, field, slowly } = await onSlowLine(table, (await table.links()).gm);

  await field('What it attempts').fill('It climbs the stair');
  await slowly(async () => {
    await gm.button('Play Fire').click();
    await gm.getByRole('combobox', { name: 'Target' }).selectOption('At Ana');
    await field('What it attempts').fill('It fills the room');
  });

  await expect(gm.button('Play Fire')).toBeHidden();
  await gm.button('Play Smoke').click();
  await expect(gm.entries('It fills the room')).toContainText('Ana');
});

test('a better price', async ({ table }) => {
  const { ana } = await rollPips(table);
  const link = (await table.links()).gm.replace(/#.*/, `#${ana.client.link.key}`);
  const { person, field, slowly } = await onSlowLine(table, link);

  await field('Price').fill('My fan');
  await slowly(async () => {
    await person.button('Bargain for').click();
    await field('Price').fill('My fan and my name');
  });

  await expect(person.getByText('The GM still sees: My fan')).toBeVisible();
  await person.button('Send the new price').click();
  await expect(person.getByText('You offer: My fan and my name')).toBeVisible();
});

test('the next injury, and more about a character', async ({ table }) => {
  await table.bot('Ana');
  const { person: gm, field, slowly } = await onSlowLine(table, (await table.links()).gm);
  await gm.getByRole('listitem', { name: 'Ana' }).hover();
  await gm.button('Edit Ana').click();

  await field('Cause of a new injury').fill('A fall');
  await field('Concept').fill('A forger');
  await slowly(async () => {
    await gm.button('Injure until healed').click();
    await gm.button('Save').click();
    await field('Cause of a new injury').fill('A burn');
    await field('Goal').fill('Buy back her name');
  });

  await expect(gm.entries('A fall')).toHaveCount(1);
  await gm.button('Injure until healed').click();
  await gm.button('Save').click();
  await expect(gm.entries('A burn')).toHaveCount(1);
  await expect(gm.button('Save')).toBeHidden();
  await expect(field('Concept')).toHaveValue('A forger');
  await expect(field('Goal')).toHaveValue('Buy back her name');
});

test('the details of the next call', async ({ table }) => {
  await table.bot('Ana');
  const { person: gm, field, slowly } = await onSlowLine(table, (await table.links()).gm);

  await slowly(async () => {
    await gm.button('Roll Stakes').click();
    await gm.button('Call details').click();
    await field('Reason').fill('The guard turns round');
  });

  await gm.button('Done').click();
  await gm.button('Withdraw').click();
  await expect(gm.button('Withdraw')).toBeHidden();
  await gm.button('Call details').click();
  await expect(field('Reason')).toHaveValue('The guard turns round');
});
