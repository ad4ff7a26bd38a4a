import { axeFindings, layoutFindings } from './support/accessibility.ts';
import { expect, test } from './support/index.ts';

test('a newcomer alone follows the hints through a TIC roll and a pip round', async ({
  table,
  server,
}) => {
  const newcomer = await table.visitor(server.url, { phone: true });
  const coach = newcomer.getByRole('region', { name: 'Practice' });

  /** Reads a hint, and presses the button that it leads to. */
  async function follow(hint, button = hint) {
    await expect(coach).toContainText(hint);
    await newcomer.button(button).click();
  }
  const beThePlayer = () => follow('the player’s move', 'Be the player');
  const beTheGm = () => follow('the GM’s move', 'Be the GM');

  await newcomer.button('Try it').click();
  await expect(newcomer.getByRole('heading', { name: 'The last ferry' })).toBeVisible();
  await follow('Roll Stakes');
  await beThePlayer();
  await follow('pick one', 'Violence');
  await expect(coach).toContainText('Press Roll');
  expect([...(await axeFindings(newcomer)), ...(await layoutFindings(newcomer))]).toEqual([]);
  await newcomer.reload();
  await follow('Press Roll', 'Roll');
  await expect(coach).toContainText('That was a whole TIC roll');

  await newcomer.button('Be the GM').click();
  await follow('Start pip scene');
  await follow('Call the roll');
  await beThePlayer();
  await follow('Roll pip dice');
  await follow('or bargain', 'Bargain for');
  await beTheGm();
  await follow('both sides to agree', 'Accept');
  await follow('Players act');
  await beThePlayer();
  await follow('press Act', 'Act');
  await beTheGm();
  await follow('Next round');
  await expect(coach).toContainText('That is both games');

  await newcomer.button('Players act').click();
  await newcomer.button('Be the player').click();
  await expect(newcomer.button('Act')).toBeEnabled();
  await expect(coach).not.toContainText(/both games|press/);
});
