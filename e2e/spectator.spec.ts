import { axeFindings } from './support/accessibility.ts';
import { company } from './spectator-story.ts';
import { expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

test('a latecomer sees the cast and the Stakes at once, and follows the story', async ({
  table,
}) => {
  const { gm, lucrezia, bruno, ...play } = await company(table);
  await play.openMasque();
  const call = await play.callStakes();
  await play.choose(call, 'words');

  const phone = await table.spectator({ phone: true });
  const stage = phone.getByRole('region', { name: 'Stage' });
  const cast = phone.getByRole('list', { name: 'Cast' });
  await expect(stage.getByText('The Villanova Masque')).toBeInViewport();
  await expect(stage.getByRole('img', { name: /d10 showing 9/ })).toBeInViewport();
  await expect(cast.getByText('Bruno')).toBeInViewport();
  await expect(phone.getByRole('textbox')).toHaveCount(0);
  await expect(phone.button(/^(Roll|Words|Pause)/)).toHaveCount(0);

  await play.rollWords(call);
  await expect(stage).toContainText('Failure');
  await expect(phone.entries().last()).toContainText('Failure');
  await expect(phone.locator('[data-announcer]')).toContainText('I choose Words');

  await play.openBroadside();
  await play.counterCannonFire();
  await expect(phone.entries(/Bruno counters Cannon fire.*3 actions left/)).toHaveCount(1);
  await expect(stage).toContainText(/Bruno.*3\s+pips/s);
  const headings = phone.feed.locator('header').getByRole('heading');
  const scenes = ['Free play', 'The Villanova Masque', 'Broadside at dawn'];
  await expect(headings).toHaveText(scenes);
  await expect(phone.feed.getByRole('link')).toHaveAccessibleName('Replay The Villanova Masque');
  expect(await axeFindings(phone)).toEqual([]);

  await bruno.send({ type: 'talk.say', text: 'Back in five, the pizza is here' });
  await expect(phone.entries('pizza')).toHaveCount(1);
  await gm.send({ type: 'room.setAccess', spectatorsSeeTableTalk: false });
  await lucrezia.send({ type: 'talk.whisper', to: [bruno.seat], text: 'SECRET plan' });
  await gm.send({ type: 'talk.narrate', text: 'The mast comes down.' });
  await expect(phone.entries().last()).toContainText('The mast comes down.');
  await expect(phone.entries('pizza')).toHaveCount(0);
  expect(await phone.content()).not.toContain('SECRET');

  await gm.send({ type: 'scene.start', plan: { game: 'tic', title: 'A slip of the hand' } });
  await gm.send({ type: 'undo', step: gm.room.view.gm.undo.step });
  await expect(phone.entries().last()).toContainText('undid');
  await expect(phone.feed).not.toContainText('Untitled scene');
});
