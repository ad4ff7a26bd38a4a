import { openPanel } from './prep-helpers.ts';
import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

async function search(person, words: string) {
  await openPanel(person, 'Chronicle and search');
  const dialog = person.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Search the story' }).fill(words);
  await person.keyboard.press('Enter');
  return dialog;
}

test('many results are read in pages, and a reader comes back to the one they opened', async ({
  table,
}) => {
  const ana = await table.player('Ana', { phone: true });
  const voices = [await table.gmBot(), await table.bot('Bruno'), await table.bot('Cleo')];
  for (let step = 1; step <= 56; step++) {
    await voices[step % 3].send({ type: 'talk.say', text: `Step ${step} of the spiral stair` });
  }

  const dialog = await search(ana, 'spiral');
  const result = (step: number) => dialog.getByRole('button', { name: `Step ${step} of` });
  await expect(dialog.getByText('The newest 30 moments, with more below')).toBeVisible();
  await ana.button('Older results').click();
  await expect(result(26)).toBeInViewport();
  await expect(dialog.getByText('Page 2')).toBeInViewport();

  await result(4).click();
  await expect(dialog.getByRole('article').filter({ hasText: 'Step 4 of' })).toBeFocused();
  await ana.button('Results').click();
  await expect(result(4)).toBeFocused();
  await expect(result(4)).toBeInViewport();
});

test('table talk that is kept from spectators leaves their chronicle too', async ({ table }) => {
  const gm = await table.gmBot();
  await gm.send({ type: 'talk.say', text: 'The pizza comes at midnight' });
  await gm.send({ type: 'talk.narrate', text: 'The bell tolls midnight' });
  const spectator = await table.spectator();
  const dialog = await search(spectator, 'midnight');
  await expect(dialog).toContainText('pizza');

  await gm.send({ type: 'room.setAccess', spectatorsSeeTableTalk: false });
  await expect(dialog).not.toContainText('pizza');
  await dialog.getByRole('button', { name: 'The bell tolls' }).click();
  await expect(dialog.getByRole('article')).toHaveText([/The bell tolls/]);
  await expect(dialog).not.toContainText('pizza');
});

test('a roll that is found is told as the GM ruled it', async ({ table }) => {
  const gm = await table.gmBot();
  const ana = await table.player('Ana', { phone: true });
  await gm.send({ type: 'tic.call' }, [d(8, 8)]);
  await ana.button('Words').click();
  await ana.getByLabel('What are you trying to do?').fill('to snap the chain');
  await ana.willRoll(d(10, 2));
  await ana.button('Roll', { exact: true }).click();
  const { feed } = await gm.until(({ feed }) => feed.at(-1).body.kind === 'tic.roll');
  await gm.send({ type: 'tic.overrule', roll: feed.at(-1).id, outcome: 'clean' });

  const dialog = await search(ana, 'chain');
  await expect(dialog.getByRole('list', { name: 'Results' })).toContainText('by a ruling succeeds');

  await dialog.getByRole('textbox', { name: 'Search the story' }).fill('falls short');
  await ana.keyboard.press('Enter');
  await expect(dialog.getByRole('list', { name: 'Results' })).toContainText(
    /Clean success by ruling.*falls short.*The dice alone gave: Failure/,
  );
});
