import { ADDRESS, startDiscord, UNKNOWN_WEBHOOK } from '../apps/server/test/support/discord.ts';
import { axeFindings, layoutFindings } from './support/accessibility.ts';
import { test as base, expect, type Person } from './support/index.ts';

const ID = '80351110224678912';
/** Each post waits out its grace on the server's real clock. */
const POSTED = { timeout: 30_000 };

const test = base.extend({
  scriptedDice: true,
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  discord: async ({}, use) => {
    const discord = await startDiscord();
    await use(discord);
    discord.close();
  },
  env: ({ discord }, use) => use({ DISCORD_STAND_IN: discord.origin }),
});

async function openDiscord(person: Person) {
  await person.button('Menu').click();
  await person.button('Discord').click();
  return person.getByRole('dialog', { name: 'Discord', exact: true });
}

async function expectAccessible(page: Person) {
  expect([...(await axeFindings(page)), ...(await layoutFindings(page))]).toEqual([]);
}

test('a GM connects a channel, an absent player is pinged, and a dead webhook is reported', async ({
  table,
  discord,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  await ana.button('Menu').click();
  await expect(ana.button('People and seats')).toBeVisible();
  await expect(ana.button('Discord')).toBeHidden();
  await ana.keyboard.press('Escape');

  const dialog = await openDiscord(gm);
  await expect(dialog).toContainText('does not remove it from Discord');
  const address = gm.getByRole('textbox', { name: 'Webhook address' });
  await address.fill(`https://discord.com/channels/${ID}/${ID}`);
  await address.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('a link to a channel, not its webhook');
  await expectAccessible(gm);
  await address.fill(ADDRESS);
  await gm.button('Connect').click();
  await expect(dialog).toContainText('The story and rolls are posted');
  await expect(address).toBeHidden();
  await gm.button('Close').click();

  const anas = await openDiscord(ana);
  const id = ana.getByRole('textbox', { name: 'Your Discord user ID' });
  await id.fill('ana_plays');
  await ana.button('Ping me').click();
  await expect(anas.getByRole('alert')).toContainText('not a username');
  await expectAccessible(ana);
  await id.fill(ID);
  await ana.button('Ping me').click();
  await expect(ana.button('Stop pinging me')).toBeVisible();
  await ana.close();

  const director = await table.gmBot();
  await director.send({ type: 'talk.narrate', text: 'The bell tolls for @Ana.' });
  await expect
    .poll(() => discord.messages.at(-1), POSTED)
    .toEqual({ content: expect.stringContaining('The bell tolls'), pinged: [ID] });

  discord.next.push(UNKNOWN_WEBHOOK);
  await gm.say('/r d20');
  await expect(gm.entries('Discord no longer accepts posts')).toBeVisible(POSTED);
  await openDiscord(gm);
  await address.fill(ADDRESS);
  await gm.button('Connect').click();
  await expect(address).toBeHidden();
  await dialog.getByRole('radio', { name: 'Only whose move it is' }).click();
  await expect(dialog).toContainText('is told whose move it is');

  await gm.button('Disconnect').click();
  const question = gm.getByRole('dialog', { name: 'Disconnect Discord?' });
  await question.getByRole('button', { name: 'Disconnect' }).click();
  await expect(address).toBeEmpty();
  await expect(gm.button('Ping me')).toBeHidden();
});
