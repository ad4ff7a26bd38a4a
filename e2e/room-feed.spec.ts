import { axeFindings } from './support/accessibility.ts';
import { direct, expect, test } from './support/index.ts';

test.use({ env: { LIMIT_COMMANDS_PER_SECOND: '1000', LIMIT_COMMAND_BURST: '1000' } });

async function chatter(bot, from: number, to: number) {
  for (let line = from; line <= to; line++) {
    await bot.send({ type: 'talk.say', text: `Line ${line}.` });
  }
}

test('reading back through a long feed never jumps, and the page stays small', async ({
  table,
}) => {
  const bruno = await table.bot('Bruno');
  await chatter(bruno, 1, 220);
  const gm = await table.gm();
  const topOf = async (text: string) => (await gm.entries(text).boundingBox()).y;
  await expect(gm.entries('Line 220.')).toBeInViewport();

  await test.step('a new entry does not move the reader', async () => {
    await gm.entries('Line 180.').scrollIntoViewIfNeeded();
    await expect(gm.button('Latest')).toBeVisible();
    const before = await topOf('Line 180.');
    await chatter(bruno, 221, 222);
    await expect(gm.button('2 new messages')).toBeVisible();
    expect(await topOf('Line 180.')).toBe(before);
  });

  await test.step('earlier pages open above, back to the start', async () => {
    for (const [first, earlier] of [
      [171, 121],
      [121, 71],
      [71, 21],
      [21, 1],
    ]) {
      await gm.button('Show earlier entries').scrollIntoViewIfNeeded();
      const before = await topOf(`Line ${first}.`);
      await gm.button('Show earlier entries').click();
      await expect(gm.entries(`Line ${earlier}.`)).toHaveCount(1);
      expect(Math.abs((await topOf(`Line ${first}.`)) - before)).toBeLessThan(2);
    }
    await expect(gm.entries()).toHaveCount(150);
    await expect(gm.entries().first()).toContainText('Bruno joins');
  });

  await gm.button('2 new messages').click();
  await expect(gm.entries('Line 222.')).toBeInViewport();
  await chatter(bruno, 223, 223);
  await expect(gm.entries('Line 223.')).toBeInViewport();
  await expect(gm.entries()).toHaveCount(150);
});

test('someone who reads the oldest entries in hand keeps them as others arrive', async ({
  table,
}) => {
  const bruno = await table.bot('Bruno');
  await chatter(bruno, 1, 320);
  const gm = await table.gm();
  for (const first of [221, 171, 121, 71]) {
    await gm.button('Show earlier entries').click();
    await expect(gm.entries(`Line ${first}.`)).toHaveCount(1);
  }
  await gm.entries('Line 71.').scrollIntoViewIfNeeded();

  await chatter(bruno, 321, 323);
  await expect(gm.button('3 new messages')).toBeVisible();
  await expect(gm.entries('Line 71.')).toBeInViewport();
});

test('a full feed follows its end, when as much leaves it as arrives', async ({ table }) => {
  const bruno = await table.bot('Bruno');
  async function roll(times: number) {
    while (times-- > 0) await bruno.send({ type: 'talk.roll', formula: '2d6' });
  }
  await roll(160);
  const gm = await table.gm();
  for (const count of [100, 150]) {
    await gm.button('Show earlier entries').click();
    await expect(gm.entries()).toHaveCount(count);
  }
  await gm.button('Latest').click();

  await roll(25);
  await chatter(bruno, 1, 1);
  await expect(gm.entries('Line 1.')).toBeInViewport();
});

test('on a phone, words are counted, and a whisper or a mention has its own alert', async ({
  table,
}) => {
  const bruno = await table.bot('Bruno');
  const ana = await table.player('Ana', { phone: true });
  const { seat } = await ana.snapshot();
  const alert = ana.getByRole('region', { name: 'For you' });
  await ana.button('Feed').click();
  await expect(ana.entries('Ana joins')).toBeVisible();
  await ana.button('Table').click();

  await bruno.send({ type: 'talk.say', text: 'Line 1, for ||@Ana|| and ana@Ana.org' });
  await bruno.send({ type: 'talk.roll', formula: 'd6' });
  await table.bot('Cleo');
  await chatter(bruno, 2, 2);
  await expect(ana.button('Feed')).toHaveAccessibleName('Feed 2 unread');
  await expect(alert).toBeHidden();

  await bruno.send({ type: 'talk.say', text: 'Your turn, @ana!' });
  await expect(alert).toContainText('Bruno mentions you');
  await ana.button('Dismiss').click();
  await bruno.send({ type: 'talk.whisper', to: [seat], text: 'Trust nobody.' });
  await ana.reload();
  await expect(ana.button('Feed')).toHaveAccessibleName('Feed 4 unread, 2 for you');
  await expect(ana).toHaveTitle(/^\(4\) Bruno whispers to you/);
  expect(await axeFindings(ana)).toEqual([]);
  await ana.button('Bruno whispers to you').click();
  await expect(ana.entries('Trust nobody.')).toBeInViewport();
  await expect(ana.feed.locator('p:text-is("New") + article')).toContainText('Line 1,');

  await test.step('a name completes in the middle of a message, and a tap shows the tools', async () => {
    const box = ana.getByRole('textbox', { name: 'Message' });
    await box.fill(' is right');
    await box.press('Home');
    await box.pressSequentially('@br');
    await ana.getByRole('option', { name: 'Bruno', exact: true }).tap();
    await box.pressSequentially('really ');
    await box.press('Enter');
    await ana.entries('@Bruno really is right').tap();
    await ana.button('Edit this message').tap();
    await ana.button('Close').tap();
  });

  await expect(ana.button('Story only'), 'a short feed needs no filter').toBeHidden();
  await chatter(bruno, 3, 6);
  await ana.button('Story only').click();
  await expect(ana.entries('joins')).toHaveCount(0);
  await expect(ana.entries('Trust nobody.')).toBeVisible();
  await ana.button('Table').click();
  await expect(ana.button('Feed')).toHaveAccessibleName('Feed');
  await expect(alert).toBeHidden();
});

test('a phone that watched the rolls opens its feed at the first unread message', async ({
  table,
}) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana', { phone: true });
  for (let count = 0; count < 12; count++) await table.bot(`Guest ${count}`, { spread: null });
  await director.send({ type: 'tic.call', stakes: 8 });
  await ana.button('Roll').waitFor();
  await chatter(director, 1, 2);
  await expect(ana.button('Feed')).toHaveAccessibleName('Feed 2 unread');
  await ana.button('Feed').click();
  await expect(ana.feed.locator('p:text-is("New") + article')).toContainText('Line 1');
  await expect(ana.entries('Line 2')).toBeInViewport();
});

test('a whisper that was read does not alert again, though later lines are unread', async ({
  table,
}) => {
  const bruno = await table.bot('Bruno');
  const ana = await table.player('Ana', { phone: true });
  const { seat } = await ana.snapshot();
  await bruno.send({ type: 'talk.whisper', to: [seat], text: 'Trust nobody.' });
  await chatter(bruno, 1, 40);
  await expect(ana.button('Feed')).toHaveAccessibleName('Feed 41 unread, 1 for you');
  await ana.button('Bruno whispers to you').click();
  await expect(ana.entries('Trust nobody.')).toBeInViewport();
  await expect(ana).not.toHaveTitle(/whispers/);

  await ana.reload();
  await expect(ana.button('Feed')).toHaveAccessibleName(/^Feed [23]\d unread$/);
  await expect(ana.getByRole('region', { name: 'For you' })).toBeHidden();
});

test('coming back opens at the first unread entry, several pages back', async ({ table }) => {
  const bruno = await table.bot('Bruno');
  await chatter(bruno, 1, 20);
  const gm = await table.gm();
  await expect(gm.entries('Line 20.')).toBeInViewport();
  const address = gm.url();
  await gm.goto('about:blank');

  await chatter(bruno, 21, 200);
  await gm.goto(address);
  await expect(gm.feed.locator('p:text-is("New") + article')).toContainText('Line 21.');
  await expect(gm.entries('Line 21.')).toBeInViewport();
  // Those that are on the screen have been read.
  await expect(gm.getByRole('button', { name: /^1[67]\d new messages$/ })).toBeVisible();
  await expect(gm.entries()).toHaveCount(150);

  await gm.say('I am back.');
  await expect(gm.entries('I am back.')).toBeInViewport();
  await expect(gm).not.toHaveTitle(/^\(/);
});

test('an unknown kind of entry and a very long line leave the feed sound', async ({ table }) => {
  const bruno = await table.bot('Bruno');
  const gm = await table.visitor();
  await gm.routeWebSocket(/socket\.io/, (page) => {
    const newer = (frame) => String(frame).replaceAll('talk.emote', 'tic.from-the-future');
    page.connectToServer().onMessage((frame) => page.send(newer(frame)));
  });
  await gm.goto(direct((await table.links()).gm));
  await expect(gm.entries('Bruno joins')).toBeVisible();
  await bruno.send({ type: 'talk.emote', text: 'waves' });
  await bruno.send({ type: 'talk.say', text: 'W'.repeat(900) });

  await expect(gm.entries('takes a newer client')).toHaveCount(1);
  await expect(gm.entries('WWW')).toBeInViewport();
  expect(await gm.feed.evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
});

test('a phone that loses its network shows it, and carries on in the same seat', async ({
  table,
}) => {
  const bruno = await table.bot('Bruno');
  const ana = await table.player('Ana', { phone: true });
  const { seat } = await ana.snapshot();
  const connection = ana.getByRole('status', { name: 'Connection' });
  await ana.button('Feed').click();

  await ana.context().setOffline(true);
  await expect(connection).toHaveText('Offline, reconnecting');
  await chatter(bruno, 1, 1);
  await ana.say('Back soon');
  await ana.button('Pause').click();
  const notice = ana.getByText('it will be sent later');
  await expect(notice).toBeVisible();
  await ana.context().setOffline(false);

  await expect(connection).toHaveText('Online');
  expect(await notice.count()).toBe(0);
  await expect(ana.entries('Line 1.')).toHaveCount(1);
  await expect(ana.entries('Back soon')).toHaveCount(1);
  expect((await ana.snapshot()).seat).toBe(seat);
});
