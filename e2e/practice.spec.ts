import { axeFindings, layoutFindings } from './support/accessibility.ts';
import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

async function tryIt(table, server, device) {
  const newcomer = await table.visitor(server.url, device);
  const coach = newcomer.getByRole('region', { name: 'Practice' });
  await newcomer.button('Try it').click();
  await expect(newcomer.getByRole('heading', { name: 'The last ferry' })).toBeVisible();

  /** Reads a hint, and presses the button that it leads to. */
  async function follow(hint, button = hint) {
    await expect(coach).toContainText(hint);
    await newcomer.button(button).click();
  }
  const beThePlayer = () => follow('the player’s move', 'Be the player');
  const beTheGm = () => follow('the GM’s move', 'Be the GM');
  return { newcomer, coach, follow, beThePlayer, beTheGm };
}

test('a newcomer alone follows the hints through a fumble that strands them, and a pip round', async ({
  table,
  server,
}) => {
  const { newcomer, coach, follow, beThePlayer, beTheGm } = await tryIt(table, server, {
    phone: true,
  });
  await follow('Roll Stakes');
  await beThePlayer();
  await follow('pick one', 'Absence');
  await expect(coach).toContainText('Press Roll');
  expect([...(await axeFindings(newcomer)), ...(await layoutFindings(newcomer))]).toEqual([]);
  await newcomer.reload();
  await newcomer.willRoll(d(6, 1));
  await follow('Press Roll', 'Roll');
  await follow('That was a whole TIC roll', 'Be the GM');
  await follow('Take a suggested consequence', 'Stranded');
  await expect(coach).toContainText('marked lost');
  await follow('Bring them back');

  await follow('Start pip scene');
  await expect(newcomer.getByRole('heading', { name: 'Get the medicine across' })).toBeVisible();
  await follow('Call the roll');
  await beThePlayer();
  await follow('Roll pip dice');
  await follow('or bargain', 'Bargain for');
  await beTheGm();
  await follow('both sides to agree', 'Accept');
  await follow('Play The drowned oak');
  await follow('Players act');
  await beThePlayer();
  await follow('Press Counter', 'Counter The drowned oak');
  await beTheGm();
  await follow('Next round');
  await expect(coach).toContainText('That is both games');

  await newcomer.button('Players act').click();
  await newcomer.button('Be the player').click();
  await expect(newcomer.button('Act')).toBeEnabled();
  await expect(coach).not.toContainText(/both games|press/i);
});

test('a newcomer who plays pips first is still led through a TIC roll', async ({
  table,
  server,
}) => {
  const { newcomer, coach, follow, beThePlayer, beTheGm } = await tryIt(table, server, {});
  await newcomer.button('Start pip scene').click();
  await follow('Call the roll');
  await beThePlayer();
  await follow('Roll pip dice');
  await follow('or bargain', 'Bargain for');
  await beTheGm();
  await follow('both sides to agree', 'Accept');
  await follow('Play The drowned oak');
  await follow('Players act');
  await beThePlayer();
  await follow('or Act', 'Act');
  await beTheGm();
  await follow('Next round');
  await follow('End scene');
  await expect(newcomer.getByRole('dialog')).toContainText('will vanish');
  await newcomer.button('Fulfil and end').click();

  await follow('Roll Stakes');
  await beThePlayer();
  await follow('pick one', 'Violence');
  await follow('Press Roll', 'Roll');
  await expect(coach).toContainText('That is both games');
});
