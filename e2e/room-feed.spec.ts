import { expect, test } from './support/index.ts';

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
    await expect(gm.button('2 new entries')).toBeVisible();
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

  await gm.button('2 new entries').click();
  await expect(gm.entries('Line 222.')).toBeInViewport();
  await chatter(bruno, 223, 223);
  await expect(gm.entries('Line 223.')).toBeInViewport();
  await expect(gm.entries()).toHaveCount(150);
});

test('what came while away is counted, and marked where it starts', async ({ table }) => {
  const bruno = await table.bot('Bruno');
  const ana = await table.player('Ana', { phone: true });
  await ana.button('Feed').click();
  await expect(ana.entries('Ana joins')).toBeVisible();
  await ana.button('Table').click();

  await chatter(bruno, 1, 2);
  await expect(ana.button('Feed')).toHaveAccessibleName('Feed 2 unread');
  await ana.reload();
  await ana.getByRole('button', { name: 'Feed 2 unread' }).click();
  await expect(ana.feed.locator('p:text-is("New") + article')).toContainText('Line 1.');
  await ana.button('Table').click();
  await expect(ana.button('Feed')).toHaveAccessibleName('Feed');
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
  await ana.context().setOffline(false);

  await expect(connection).toHaveText('Online');
  await expect(ana.entries('Line 1.')).toHaveCount(1);
  await expect(ana.entries('Back soon')).toHaveCount(1);
  expect((await ana.snapshot()).seat).toBe(seat);
});
