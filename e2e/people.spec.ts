import { direct } from './support/host.ts';
import { expect, test } from './support/index.ts';

const field = (person, name) => person.getByRole('textbox', { name, exact: true });
const heading = (person, name) => person.getByRole('heading', { name });
const seats = (person) =>
  person.getByRole('region', { name: 'At the table' }).getByRole('listitem');

async function openPeople(person) {
  await person.button('Menu').click();
  await person.button('People and seats').click();
}

test('the GM shares, locks and replaces the links, on plain http', async ({ table }) => {
  const gm = await table.gm();
  const links = await table.links();
  const visitor = await table.spectator();

  await test.step('the player link is copied from the empty stage', async () => {
    await gm.button('Copy').click();
    await field(gm, 'Message').press('ControlOrMeta+v');
    await expect(field(gm, 'Message')).toHaveValue(links.player);
    await expect(gm.getByRole('banner')).toContainText('1 watching');
  });

  await test.step('the GM link shows only on request, and is asked for until copied', async () => {
    await expect(field(gm, 'GM link')).toHaveCount(0);
    await gm.button('Show GM link').click();
    await expect(field(gm, 'GM link')).toHaveValue(links.gm);
    await gm.getByRole('dialog').getByRole('button', { name: 'Copy' }).click();
    await gm.button('Close').click();
    await expect(gm.button('Show GM link')).toHaveCount(0);
  });

  await test.step('spectators are kept from table talk, and then shut out', async () => {
    await gm.button('Invite').click();
    await expect(gm.getByRole('img', { name: 'QR code: Player link' })).toBeVisible();
    await gm.getByRole('checkbox', { name: 'Keep out-of-character chat' }).check();
    const bot = await table.gmBot();
    await bot.until(({ view }) => !view.access.spectatorsSeeTableTalk);
    await bot.send({ type: 'talk.say', text: 'Who ordered pizza?' });
    await bot.send({ type: 'talk.narrate', text: 'Night falls.' });
    await expect(visitor.entries('Night falls.')).toBeVisible();
    await expect(visitor.entries('pizza')).toHaveCount(0);

    await gm.getByRole('checkbox', { name: 'Close the room to spectators' }).check();
    await expect(heading(visitor, 'closed to spectators')).toBeVisible();
  });

  await test.step('a replaced link is dead, and a locked room seats nobody', async () => {
    await gm.getByRole('checkbox', { name: 'Lock the room' }).check();
    await gm.button('Replace player link').click();
    await gm.button('Replace it').click();
    const newLink = field(gm.getByRole('dialog'), 'Player link');
    await expect(newLink).not.toHaveValue(links.player);

    await visitor.goto(links.player);
    await expect(heading(visitor, 'wrong or has expired')).toBeVisible();
    await visitor.goto(await newLink.inputValue());
    await expect(visitor.getByRole('alert')).toContainText('locked');
  });

  await test.step('replacing the GM link keeps this browser in, and no other', async () => {
    await visitor.goto(links.gm);
    await expect(visitor.button('Invite')).toBeVisible();
    await gm.button('Replace GM link').click();
    await gm.button('Replace it').click();
    await expect(heading(visitor, 'wrong or has expired')).toBeVisible();

    await expect(gm.getByRole('alert')).toContainText('keep the new one');
    await gm.getByRole('dialog').getByRole('button', { name: 'Show GM link' }).click();
    await visitor.goto(await field(gm, 'GM link').inputValue());
    await expect(visitor.button('Invite')).toBeVisible();
  });
});

test('a seat moves between devices and roles, and is taken away', async ({ table }) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { dice: false });
  const phone = await table.visitor(undefined, { phone: true });
  await openPeople(gm);

  await test.step('a seat in two places is one person, online until both close', async () => {
    await openPeople(ana);
    await ana.button('Show seat link').click();
    const tab = await table.tab(ana, await field(ana, 'Seat link').inputValue());
    await tab.snapshot();
    await tab.close();
    await field(ana, 'Your name').fill('Anna');
    await ana.keyboard.press('Enter');
    await expect(seats(gm)).toHaveText([/GM \(you\)/, /Anna.*online/s]);
  });

  await test.step('a reissued link moves the seat and shuts the old device out', async () => {
    await gm.button('Manage Anna').click();
    await gm.button('New seat link').click();
    await gm.button('Make the link').click();
    await expect(heading(ana, 'link to your seat was replaced')).toBeVisible();
    await expect(seats(gm).last()).toContainText('away');
    await phone.goto(await field(gm, 'New seat link').inputValue());
    await gm.button('Done').click();
    await expect(seats(gm)).toHaveText([/GM/, /Anna.*online/s]);
  });

  await test.step('the new owner can retitle the room and remove the old one', async () => {
    await gm.button('Make owner').click();
    await gm
      .getByRole('dialog', { name: 'Hand the room to Anna?' })
      .getByRole('button', { name: 'Make owner' })
      .click();
    await expect(seats(gm)).toHaveText([/Co-GM/, /GM and owner/]);
    await expect(gm.button('Manage Anna')).toHaveCount(0);

    await openPeople(phone);
    await field(phone, 'Title').fill('<b>Masque</b>');
    await phone.keyboard.press('Enter');
    await expect(gm).toHaveTitle(/<b>Masque<\/b>/);

    await phone.button('Manage GM').click();
    await phone.getByRole('button', { name: 'Remove', exact: true }).click();
    await phone.button('Remove from the table').click();
    await expect(heading(gm, 'You were removed')).toBeVisible();
    await gm.goto((await table.links()).player);
    await expect(heading(gm, 'wrong or has expired')).toBeVisible();
  });
});

test('names of every kind are shown whole at 320 px, trimmed and told apart', async ({ table }) => {
  const whole = ['Zoë 🎲', "O'Neil & Sons", '李雷', 'ليلى', 'W'.repeat(60), '<b>hi</b>', 'Sam'];
  for (const name of [...whole, 'Sam', '  Ana  ']) {
    const bot = await table.bot(name, { spread: null });
    await bot.send({ type: 'talk.say', text: '1 more thing' });
  }
  const gm = await table.gm({ phone: true, viewport: { width: 320, height: 640 } });

  async function expectWholeNames(list) {
    const shown = [...whole, 'Sam (2)', 'Ana'];
    await expect(list.locator('bdi').filter({ hasNotText: /^GM$/ })).toHaveText(shown);
    const cutOff = await list.locator('bdi').evaluateAll((names) =>
      names.filter((name) => {
        const { left, right } = name.getBoundingClientRect();
        return left < 0 || right > innerWidth;
      }),
    );
    expect(cutOff).toEqual([]);
  }

  await gm.button('Feed').click();
  await expectWholeNames(gm.entries('1 more thing'));
  await openPeople(gm);
  await expectWholeNames(seats(gm));
});

test('whoever the game waits on is told, by title and by notification', async ({ table }) => {
  const gm = await table.gmBot();
  const bruno = await table.bot('Bruno');
  const { client } = await table.bot('Ana');
  const ana = await table.visitor();
  await ana.addInitScript(() => {
    // A headless browser never loses the focus, and has nowhere to show a notification.
    document.hasFocus = () => false;
    window.notified = [];
    window.Notification = { permission: 'granted', requestPermission: async () => 'granted' };
    window.ServiceWorkerRegistration.prototype.showNotification = async (_title, { body }) => {
      window.notified.push(body);
    };
  });
  const notified = () => ana.evaluate(() => window.notified);
  // Browsers have notifications only on https and on loopback.
  await ana.goto(direct((await table.links()).gm.replace(/#.*/, `#${client.link.key}`)));
  await openPeople(ana);
  await ana.getByRole('checkbox', { name: 'Notify me' }).check();
  await expect.poll(() => ana.evaluate(() => localStorage['open-stakes:notify'])).toBe('on');
  await ana.button('Close').click();
  bruno.client.close();

  const scene = await gm.send({ type: 'scene.start', plan: { game: 'pips' } });
  await expect(ana.getByText(/^Waiting on the GM/)).toBeVisible();
  await gm.send({ type: 'pips.callRoll', scene });
  await expect(ana.getByText(/^Waiting on you and Bruno \(away\) to roll/)).toBeVisible();
  await expect(ana).toHaveTitle(/Your move/);
  const yourMove = 'The table is waiting on you to roll pip dice.';
  await expect.poll(notified).toEqual([yourMove]);
  await gm.send({ type: 'talk.say', text: 'Are you there, @Ana?' });
  await expect.poll(notified).toEqual([yourMove, expect.stringMatching(/ mentions you$/)]);
});
