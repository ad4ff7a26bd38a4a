import { encode } from '../apps/web/node_modules/uqr/dist/index.mjs';
import { openPanel } from './prep-helpers.ts';
import { company } from './spectator-story.ts';
import { axeFindings } from './support/accessibility.ts';
import { Crowd, SIZES } from './support/crowd.ts';
import { direct } from './support/host.ts';
import { expect, test, type Person } from './support/index.ts';
import { shortened } from './support/sight.ts';

const FULL_HD = { viewport: SIZES['full HD'] };
const codeOn = (tv: Person) => tv.getByRole('img', { name: 'QR code' });
const heldUp = (screen: Person) => screen.getByRole('group', { name: /^Shown to/ });

test.use({ scriptedDice: true });

test('a TV needs no clicks, and only its own link lets it show the joining code', async ({
  table,
}) => {
  const { gm: director, ...play } = await company(table);
  const links = await table.links();
  const playerKey = links.player.split('#')[1];
  const gm = await table.gm();
  await openPanel(gm, 'Invite');
  await gm.getByText('The stage on a TV').click();
  const linkFor = (use) => gm.getByRole('textbox', { name: `TV link for ${use}` }).inputValue();
  const [streaming, sameRoom] = [await linkFor('streaming'), await linkFor('the same room')];
  expect(streaming).toBe(links.spectator.replace('#', '/tv#'));

  const stream = await table.visitor();
  const received = [];
  stream.on('websocket', (socket) => socket.on('framereceived', (frame) => received.push(frame)));
  await stream.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async (kind) => window.locks.push(kind);
  });
  await stream.goto(direct(streaming));

  const tv = await table.visitor(undefined, FULL_HD);
  await tv.goto(sameRoom);
  await expect(tv.getByRole('list', { name: 'Cast' })).toBeInViewport({ ratio: 1 });
  expect(tv.url()).toBe(streaming);
  // Loopback is a secure address, and the other is plain http, as on a home network.
  await expect.poll(() => stream.evaluate(() => window.locks)).toEqual(['screen']);
  await expect(tv.locator('video')).toHaveJSProperty('paused', false);
  await expect(codeOn(tv)).toHaveCount(0);

  await gm.getByRole('checkbox', { name: 'Show the joining code' }).click();
  await expect(codeOn(tv)).toBeInViewport({ ratio: 1 });
  await tv.reload();
  const modules = await codeOn(tv).locator('path').getAttribute('d');
  const { data } = encode(links.player, { ecc: 'M', border: 4 });
  const drawn = data.map((row, y) => row.map((_dark, x) => modules.includes(`M${x} ${y}h`)));
  expect(drawn).toEqual(data);
  expect(await axeFindings(tv)).toEqual([]);

  await play.openMasque();
  await expect(stream.getByText('Three hundred candles')).toBeVisible();
  await expect(codeOn(stream)).toHaveCount(0);
  const sent = received.map(({ payload }) => payload).join();
  expect(sent).toContain('Three hundred candles');
  expect(sent).not.toContain(playerKey);

  await director.send({ type: 'room.replaceLink', link: 'player' });
  await expect(codeOn(tv)).toHaveCount(0);
  await director.send({ type: 'room.showJoinCode', on: true });
  await expect(tv.getByText('The player link has been replaced')).toBeVisible();

  for (const text of ['The music stops.', 'The music stops, and every mask turns. '.repeat(9)]) {
    await director.send({ type: 'talk.narrate', text });
    const line = tv.getByText(text.trim(), { exact: true });
    await expect(line).toBeInViewport({ ratio: 1 });
    const size = await line.evaluate((element) => getComputedStyle(element).fontSize);
    expect(parseFloat(size)).toBeGreaterThanOrEqual(32);
  }
  await expect(tv.getByRole('button')).toHaveCount(0);
});

test('what the GM shows is whole on every screen that may see it, until play goes on', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  const letter = { title: 'The letter', text: 'Come alone.' };
  await director.send({ type: 'prep.saveHandout', plan: letter });
  const { spectator: link } = await table.links();
  const [gm, player] = [await table.gm(), await crowd.player()];
  const tv = await table.visitor(link.replace('#', '/tv#'), FULL_HD);
  const screens = [gm, player, tv];

  await test.step('a map, in two clicks, through a reload, and down in a pause', async () => {
    await gm.button('Show to all').click();
    await expect(gm.button('Show Map of the palazzo')).toBeEnabled();
    expect(await axeFindings(gm)).toEqual([]);
    await gm.button('Show Map of the palazzo').click();
    await expect(heldUp(player)).toBeVisible();
    await player.reload();
    for (const screen of screens) {
      const map = heldUp(screen).locator('img');
      await expect(map).toBeInViewport({ ratio: 1 });
      await expect(map).toHaveCSS('object-fit', 'contain');
    }
    expect((await heldUp(tv).locator('img').boundingBox()).height).toBeGreaterThan(900);
    await expect(player.button('Words')).toBeInViewport();
    expect(await axeFindings(player)).toEqual([]);

    await crowd.play(cast[1], { type: 'safety.pause' });
    await expect(tv.getByText('The game is paused')).toBeVisible();
    await gm.button('Take it down').click();
    for (const screen of screens) await expect(heldUp(screen)).toHaveCount(0);
    await gm.button('Resume').click();
  });

  await test.step('a letter for one player', async () => {
    await director.until(({ view }) => !view.safety.paused);
    await director.send({
      type: 'handout.give',
      to: [cast[0].seat],
      plan: letter,
      spotlight: true,
    });
    await player.reload();
    for (const screen of [gm, player]) await expect(heldUp(screen)).toContainText('Come alone.');
    await director.send({ type: 'talk.narrate', text: 'She reads in silence.' });
    await expect(tv.getByText('She reads in silence.')).toBeVisible();
    await gm.button('Take it down').click();
    await expect(heldUp(player)).toHaveCount(0);
  });

  await test.step('a player puts it aside, and a roll ends it for the rest', async () => {
    await gm.button('Show to all').click();
    await gm.button('Show The letter').click();
    await player.button('Put aside').click();
    await expect(heldUp(player)).toHaveCount(0);
    await expect(heldUp(tv)).toContainText('Come alone.');
    await gm.button('Roll Stakes').click();
    for (const screen of screens) {
      await expect(screen.locator('[data-moment]')).toHaveAttribute('data-moment', 'calls');
    }
  });
});

test('a TV that has lost its connection says so, and covers nothing', async ({ table }) => {
  const gm = await table.gmBot();
  await gm.send({ type: 'scene.start', plan: { game: 'pips', title: 'Broadside at dawn' } });
  const tv = await table.visitor((await table.links()).spectator.replace('#', '/tv#'), FULL_HD);
  const stage = tv.getByRole('region', { name: 'Stage' });
  await expect(stage).toContainText('Broadside at dawn');

  await tv.context().setOffline(true);
  const notice = await tv.getByText('Reconnecting…').boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await stage.boundingBox()).y);
  await expect(stage).toBeInViewport({ ratio: 1 });
});

test('a TV shows what is owed in a pip round, until threats have words to read', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await director.send({ type: 'pips.callRoll', scene: await crowd.pipScene() });
  await crowd.takePips();
  const text = 'A cutlass finds my arm';
  await director.send({ type: 'ledger.add', kind: 'bargain', character: cast[1].character, text });

  const tv = await table.visitor(undefined, FULL_HD);
  await tv.goto((await table.links()).spectator.replace('#', '/tv#'));
  await expect(tv.getByText(text)).toBeInViewport({ ratio: 1 });
  await expect(tv.getByRole('list', { name: 'Debts' }).getByText('1 more')).toBeInViewport();
  await crowd.threaten();
  await expect(tv.getByRole('list', { name: 'Debts' })).toHaveCount(0);
});

test('a TV gives the threats and the latest action of a full round whole', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const scene = await crowd.pipScene();
  const [counters] = await crowd.firstThreats();
  const tv = await table.visitor((await table.links()).spectator.replace('#', '/tv#'), FULL_HD);
  const threats = tv.getByRole('list', { name: 'Threats' }).getByText('holds the letter');
  await expect(threats).toHaveCount(4);
  await expect.poll(() => shortened(threats)).toEqual([]);

  const round = crowd.game.pips.scene.round.id;
  const text =
    'I kick the lantern into the canal and swing the oar at the nearest of them, shouting for the others to get down';
  await director.send({ type: 'pips.playersAct', round });
  const { character } = cast[0];
  await director.send({ type: 'pips.setPips', scene, character, pips: 11 });
  await director.send({ type: 'pips.act', round, character, text, counters });
  const caption = tv.locator('p', { hasText: `Villanova ${text}` });
  await expect(caption).toBeInViewport({ ratio: 1 });
  expect(await shortened(caption)).toEqual([]);
  const boxOf = (name) => tv.getByRole('list', { name }).boundingBox();
  await expect
    .poll(async () => {
      const [above, below] = [await boxOf('Threats'), await boxOf('Turn order')];
      return below.y - above.y - above.height;
    }, 'room to follow the arrows')
    .toBeGreaterThan(90);
});

test('long words are whole on a TV and a phone that have room for them', async ({ table }) => {
  const director = await table.gmBot();
  const { character } = await table.bot('Bruno');
  const tv = await table.visitor((await table.links()).spectator.replace('#', '/tv#'), FULL_HD);
  const ana = await table.player('Ana', { phone: true });
  const intent =
    'to persuade the ferryman that we are pilgrims bound for the shrine, and that the sacks hold nothing but the ashes of our dear departed aunts';
  const call = await director.send({ type: 'tic.call', stakes: 8 });
  await director.send({ type: 'tic.choose', call, character, choice: 'words' });
  await director.send({ type: 'tic.intend', character, intent });
  for (const page of [tv, ana]) {
    const line = page.locator('.duel p', { hasText: intent });
    await expect(line).toBeInViewport({ ratio: 1 });
    expect(await shortened(line)).toEqual([]);
  }
});

test('Previously on is offered on a small phone, and a long slide can be read to its end', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const text = `${'The music stops, and every mask turns towards the stair. '.repeat(15)}Amen.`;
  const entry = await cast[0].send({
    type: 'talk.speak',
    character: cast[0].character,
    text,
  });
  await director.send({ type: 'prep.saveScene', plan: { game: 'tic', title: 'The confessional' } });
  await director.send({ type: 'tic.endSession', session: 1 });
  const gm = await table.gm({ phone: true, viewport: SIZES['small phone'] });
  await expect(gm.button('Previously on…')).toBeInViewport({ ratio: 1 });
  await gm.close();

  const tv = await table.visitor((await table.links()).spectator.replace('#', '/tv#'), FULL_HD);
  const player = await crowd.player({ phone: true, viewport: SIZES['small phone'] });
  await player.clock.install();
  await director.send({ type: 'previously.play', entries: [entry] });
  await director.send({ type: 'previously.turn', showing: director.view.previously.id, slide: 1 });
  const slideOn = (page) => page.getByRole('region', { name: 'Previously on' }).getByText('Amen.');
  await expect(slideOn(tv)).toBeInViewport({ ratio: 1 });

  await slideOn(player).waitFor();
  // Sooner than the next slide would come.
  await player.clock.runFor(30_000);
  const unread = await player
    .locator('section[aria-label="Previously on"] > [tabindex]')
    .evaluate((box) => box.scrollHeight - box.clientHeight - box.scrollTop);
  expect(unread).toBeLessThan(2);
});
