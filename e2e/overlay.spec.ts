import { openPanel } from './prep-helpers.ts';
import { company } from './spectator-story.ts';
import { expect, test } from './support/index.ts';

const HD = { viewport: { width: 1280, height: 720 } };
const overlayOf = (link: string, query = '') => link.replace('#', `/overlay${query}#`);

test.use({ scriptedDice: true });

test('the overlay follows the game with nobody to click, through a crash and a closing', async ({
  table,
  server,
}) => {
  const { gm, bruno, ...play } = await company(table);
  const overlay = await table.visitor(overlayOf((await table.links()).spectator), HD);
  const stakes = overlay.getByRole('region', { name: 'Stage' });
  await expect(overlay.getByRole('list', { name: 'Cast' })).toContainText('Lucrezia');

  await play.openMasque();
  const call = await play.callStakes();
  await play.choose(call, 'words');
  await expect(stakes.getByRole('img', { name: 'd10 showing 9' })).toBeInViewport({ ratio: 1 });
  await expect(stakes).toContainText(/Lucrezia.*Words/s);

  await server.restart();
  await overlay.clock.install();
  await play.rollWords(call);
  await expect(stakes).toContainText(/Failure.*falls short/s);
  await expect(stakes).toContainText('Desperate');
  const lucrezia = overlay.getByRole('listitem').filter({ hasText: 'Lucrezia' });
  await expect(lucrezia.getByRole('img', { name: 'Words d8' }), 'with its repeat').toBeVisible();
  await expect(overlay.feed).not.toContainText(/Failure|Words/);

  await test.step('a roll that nothing follows shrinks to a strip', async () => {
    await overlay.clock.fastForward('00:15');
    await expect(stakes).not.toContainText('falls short');
    await expect(stakes).toContainText('Failure');
  });

  await bruno.send({ type: 'talk.roll', formula: '2d6 <b>hi</b>' });
  await expect(stakes).toContainText('<b>hi</b>');
  await expect(overlay.feed).not.toContainText('hi</b>');
  for (const part of ['html', 'body', 'main']) {
    await expect(overlay.locator(part)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  }
  await expect(overlay.getByRole('button')).toHaveCount(0);
  expect(await overlay.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

  await gm.send({ type: 'room.setAccess', spectatorsAllowed: false });
  await expect(overlay.getByRole('main')).toHaveText('The room is closed to spectators for now.');
  await play.openBroadside();
  await gm.send({ type: 'room.setAccess', spectatorsAllowed: true });
  await expect(stakes).toContainText(/Cannon fire.*Lucrezia/s);
  expect(await overlay.content()).not.toContain('SECRET');
});

test('the invite dialog builds the overlay’s link, and only the spectator key opens it', async ({
  table,
}) => {
  const { gm: director, bruno, ...play } = await company(table);
  await play.openMasque();
  const gm = await table.gm();
  const links = await table.links();

  await openPanel(gm, 'Invite');
  await gm.getByText('Overlay for a stream').click();
  await gm.getByRole('checkbox', { name: 'Feed', exact: true }).uncheck();
  const link = await gm.getByRole('textbox', { name: 'Overlay link' }).inputValue();
  expect(link).toBe(overlayOf(links.spectator, '?show=stakes,cast'));

  const overlay = await table.tab(gm, link.replace('#', ',secrets&theme=pink#'));
  await expect(overlay.getByRole('region', { name: 'Stage' })).toContainText('Villanova');
  await expect(overlay.getByRole('list', { name: 'Cast' })).toContainText('Bruno');
  await expect(overlay.feed).toHaveCount(0);

  await test.step('the new parts are asked for by name, and take Custom CSS', async () => {
    const plan = { title: 'The letter', text: 'Come alone.' };
    const handout = await director.send({ type: 'prep.saveHandout', plan });
    await director.send({ type: 'handout.reveal', handout, plan });
    await director.send({ type: 'clock.start', name: 'Midnight', segments: 4 });
    await director.send({ type: 'clock.start', name: 'SECRET', segments: 4, secret: true });
    const { character } = bruno;
    await director.send({ type: 'ledger.add', kind: 'promise', character, text: 'To return' });
    await play.choose(await play.callStakes(), 'words');
    await expect(overlay.getByRole('main')).toContainText('Words');
    await expect(overlay.getByRole('main')).not.toContainText(/Midnight|To return|The letter/);

    await overlay.goto(overlayOf(links.spectator, '?show=feed,clocks,debts,handouts'));
    const parts = { clocks: 'Midnight', debts: 'To return', handouts: 'Come alone.', feed: 'd10' };
    for (const [part, text] of Object.entries(parts)) {
      await expect(overlay.locator(`.overlay-${part}`)).toContainText(text);
    }
    await expect(overlay.getByRole('main')).not.toContainText('SECRET');

    const content = ':root { --plate: rgb(1, 2, 3) } .overlay-feed { display: none }';
    await overlay.addStyleTag({ content });
    await expect(overlay.feed).toBeHidden();
    const plate = overlay.locator('.overlay-debts .plate');
    await expect(plate).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  });

  const seatLink = links.gm.replace(/#.*/, `#${bruno.client.link.key}`);
  for (const [wrong, line] of [
    [overlayOf(links.gm, '?gm'), /must stay off a stream/],
    [overlayOf(links.player, '?player'), /must stay off a stream/],
    [overlayOf(seatLink, '?seat'), /must stay off a stream/],
    // This browser holds the GM's seat, which an address without a key would otherwise open.
    [overlayOf(links.gm).replace(/#.*/, ''), /cut off/],
  ] as const) {
    await overlay.goto(wrong);
    await expect(overlay.getByRole('status')).toHaveText(line);
    await expect(overlay.getByRole('main')).not.toContainText('Villanova');
  }
});
