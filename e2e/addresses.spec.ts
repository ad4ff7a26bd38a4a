import { networkInterfaces } from 'node:os';
import { axeFindings } from './support/accessibility.ts';
import { direct, expect, test } from './support/index.ts';

const onANetwork = Object.values(networkInterfaces())
  .flat()
  .some(({ family, internal }) => family === 'IPv4' && !internal);

test.use({ ownServer: true });

test('links follow the way that the server is started, and the GM keeps their seat', async ({
  table,
  server,
}) => {
  const home = direct(server.url);
  const gm = await table.visitor(home);
  await gm.button('Create a room').click();
  const { link, view } = await gm.snapshot();
  const { pathname } = new URL(link);
  const invite = gm.getByRole('dialog');
  const field = (name) => invite.getByRole('textbox', { name });
  const playerLinkAt = (base) => `${base}${pathname.slice(1)}#${view.gm.links.player}`;

  await gm.button('Invite').click();
  await expect(invite).toContainText('only on this computer');
  await expect(field('Player link')).toHaveValue(playerLinkAt(home));
  expect(await axeFindings(gm)).toEqual([]);

  // The address is only read. No test connects to it.
  await test.step('on every address, it offers those of the network', async (step) => {
    step.skip(!onANetwork, 'This machine is on no network.');
    await server.restart({ HOST: '0.0.0.0' });
    await expect(invite).toContainText('on the same Wi-Fi');
    const printed = /On your network: (\S+)/.exec(server.output)[1];
    await expect(field('Player link')).toHaveValue(playerLinkAt(printed));
    expect(await axeFindings(gm)).toEqual([]);
  });

  await test.step('with a public address, every link has it', async () => {
    await server.restart({ HOST: '127.0.0.1', PUBLIC_URL: server.url });
    await expect(field('Player link')).toHaveValue(playerLinkAt(server.url));
    await expect(invite).not.toContainText('this computer');
    await invite.getByRole('button', { name: 'Show GM link' }).click();
    await invite.getByText('Overlay for a stream').click();
    for (const name of ['Spectator link', 'Overlay link', 'GM link']) {
      expect(await field(name).inputValue()).toContain(server.url);
    }
    expect(gm.url()).toContain(home);
  });

  await test.step('a player who joined at the old address gets back in at the new', async () => {
    const ana = await table.visitor(playerLinkAt(home));
    await ana.getByRole('textbox', { name: 'Your name' }).fill('Ana');
    await ana.button('Join').click();
    const { seat } = await ana.snapshot();
    await ana.goto(playerLinkAt(server.url));
    await ana.button('I have played here before').click();
    await ana.button('Ana').click();
    await expect(invite.getByRole('alert')).toContainText('come back as Ana');
    await gm.keyboard.press('Escape');
    await gm.button('Let Ana back in').click();
    expect((await ana.snapshot()).seat).toBe(seat);
  });

  await test.step('the practice room still opens on loopback', async () => {
    await gm.goto(home);
    await gm.button('Try it').click();
    await expect(gm.getByRole('heading', { name: 'Practice room' })).toBeVisible();
  });
});
