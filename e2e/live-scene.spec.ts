import { d, expect, test } from './support/index.ts';
import { frameByFrame } from './support/sight.ts';

const OUTCOME = /Clean success|Success with cost|Failure|Fumble/;

const stageOf = (person) => person.getByRole('region', { name: 'Stage' });
const stakesOn = (person) => stageOf(person).getByRole('img', { name: /^d10 showing \d+$/ });
const pipsOf = (person) => person.getByRole('group', { name: 'Pip dice' });

test('a group plays both games from a link, through a reload and a kill -9', async ({
  table,
  server,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  const bruno = await table.player('Bruno');
  const spectator = await table.spectator();
  const everyone = [gm, ana, bruno, spectator];
  expect(await ana.evaluate(() => isSecureContext)).toBe(false);

  async function killAndRestart(whileDown) {
    await server.kill();
    for (const person of everyone) await expect(person.getByText('Offline').first()).toBeAttached();
    await whileDown();
    await server.start();
    for (const person of everyone) await expect(person.getByText('Online')).toBeAttached();
  }

  await test.step('the Stakes land on every screen, and outlast a reload', async () => {
    await gm.getByRole('radio', { name: 'd10' }).check();
    await gm.button('Roll Stakes').click();
    const name = await stakesOn(gm).getAttribute('aria-label');
    await ana.button('Words').click();
    await expect(stageOf(spectator)).toContainText('Today, I choose Words');
    await Promise.all([gm.reload(), ana.reload()]);
    for (const person of everyone) await expect(stakesOn(person)).toHaveAccessibleName(name);
    await expect(gm.getByRole('region', { name: 'Stakes panel' })).toContainText('Call to anyone');
  });

  await test.step('a roll pressed while the server is dead is made once when it is back', async () => {
    await killAndRestart(() => ana.button('Roll').click());
    for (const person of [gm, bruno, spectator]) {
      await expect(person.entries(OUTCOME)).toHaveCount(1);
      await expect(person.entries(OUTCOME)).toContainText('Verified');
    }
    await expect(stageOf(ana)).toContainText(OUTCOME);
  });

  await test.step('pips are rolled and spent, and are as they were after a kill -9', async () => {
    await gm.button('Start pip scene').click();
    await gm.button('Call the roll').click();
    // A bargain leaves at least two actions, whatever the dice show.
    for (const player of [ana, bruno]) {
      await player.button('Roll pip dice').click();
      await player.button('Bargain for').click();
      await gm.button('Accept').click();
      await expect(gm.button('Accept')).toBeHidden();
    }
    await gm.button('Players act').click();
    await ana.button('Act').waitFor();
    const left = async () => Number((await pipsOf(ana).innerText()).match(/\d+/)[0]);
    const before = await left();
    await ana.button('Act').click();
    await expect.poll(left).toBe(before - 1);

    await killAndRestart(() => expect(stageOf(spectator)).toContainText("Bruno's turn"));
    await bruno.button('Act').click();
    await gm.button('Next round').click();
    await expect(stageOf(spectator)).toContainText('Round 2');
    expect(await left()).toBe(before - 1);
  });
});

test.describe('under a sub-path', () => {
  test.use({ subPath: '/games/stakes', scriptedDice: true });

  test('a player whose WebSocket is blocked plays by polling, and dice tumble first', async ({
    table,
  }) => {
    const gm = await table.gm();
    const ana = await table.visitor(undefined, { reducedMotion: 'no-preference' });
    await ana.routeWebSocket(/socket\.io/, (socket) => socket.close());
    await ana.clock.install();
    await ana.goto((await table.links()).player);
    await ana.getByRole('textbox', { name: 'Your name' }).fill('Ana');
    await ana.button('Join').click();
    await ana.button('Use these dice').click();
    await ana.button('Swap dice').waitFor();

    await ana.clock.pauseAt((await ana.evaluate(() => Date.now())) + 1000);
    await gm.willRoll(d(8, 7));
    await gm.button('Roll Stakes').click();
    await frameByFrame(ana, () => stageOf(ana).textContent()).toContain('The die is cast');
    await expect(ana.entries('show 7')).toHaveCount(0);
    await ana.clock.runFor(1000);
    await expect(ana.entries('show 7')).toHaveCount(1);
    expect(new URL(ana.url()).pathname).toMatch(/^\/games\/stakes\/r\//);
  });
});
