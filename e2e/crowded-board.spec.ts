import { Crowd, SIZES } from './support/crowd.ts';
import { d, expect, test } from './support/index.ts';
import { atSizes, shortened, whyOutOfSight, wordsOutOfSight } from './support/sight.ts';

test.use({ scriptedDice: true });

const SMALL = SIZES['small phone'];
const SIDEWAYS = SIZES['phone on its side'];
const KEYBOARD = SIZES['phone with its keyboard up'];
const CALM = { phone: true, reducedMotion: 'reduce' } as const;

/** The tokens whose middle is behind the tools, the moment or the edge, or under another token. */
function hiddenTokens(page) {
  return page.locator('[data-piece] .token').evaluateAll((tokens) => {
    const boxes = tokens.map((token) => token.getBoundingClientRect());
    function isHidden(token, index) {
      const { x, y, width, height } = boxes[index];
      const found = document.elementFromPoint(x + width / 2, y + height / 2);
      const overlaps = (other, at) =>
        at !== index && Math.hypot(other.x - x, other.y - y) < width - 1;
      return !found?.closest('[data-piece]') || boxes.some(overlaps);
    }
    return tokens.filter(isHidden).map((token) => token.textContent.trim());
  });
}

test('in a five-way clash, a phone shows every token and all of the GM’s panel', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  await director.send({ type: 'board.open' });
  const board = director.view.board.id;
  const characters = cast.slice(0, 5).map(({ character }) => character);
  const call = await director.send({ type: 'tic.call', kind: 'all', characters }, [d(8, 3)]);
  for (const [index, choice] of ['violence', 'words', 'patience', 'chaos', 'absence'].entries()) {
    await director.send({ type: 'tic.choose', call, character: characters[index], choice });
  }

  const gm = await table.gm(CALM);
  await expect(gm.button('Act for a player')).toBeVisible();
  await atSizes(gm, [SIDEWAYS, KEYBOARD, SMALL], () => wordsOutOfSight(gm.locator('.dock')));

  const player = await crowd.player(CALM);
  const spectator = await table.spectator(CALM);
  for (const page of [gm, player, spectator]) {
    await expect(page.locator('[data-piece]')).toHaveCount(6);
    await atSizes(page, [SIDEWAYS, SMALL], () => hiddenTokens(page));
  }

  await test.step('a token that goes to the far corner stays clear of the tools', async () => {
    await director.send({ type: 'board.move', board, item: characters[0], x: -1800, y: -1050 });
    const token = spectator.locator(`[data-piece="${characters[0]}"]`);
    await expect(token).toHaveAttribute('title', '5% across, 8% down');
    await expect.poll(() => whyOutOfSight(token)).toBeNull();
  });
});

test('Judgement stays in sight on a phone, under a debt and under a fumble', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const [lead] = cast;
  await crowd.pipScene();
  const round = await crowd.firstTurn();
  for (const bot of cast)
    await crowd.play(bot, { type: 'pips.act', round, character: bot.character });
  const [gm, player] = [await table.gm(CALM), await crowd.player(CALM)];

  async function showsThreats(page, sizes) {
    const threats = page.getByRole('list', { name: 'Threats' });
    await atSizes(page, sizes, async () => {
      await expect(threats).toBeVisible();
      return wordsOutOfSight(page.locator('.stage'));
    });
  }

  await atSizes(player, [{ width: 844, height: 390 }], () =>
    wordsOutOfSight(player.locator('.stage')),
  );
  await expect(player.locator('.stage .urgent')).toBeInViewport({ ratio: 1 });

  await director.send({ type: 'ledger.callIn', item: crowd.game.ledger[0].id });
  await player.getByRole('region', { name: 'Debt called in' }).waitFor();
  await showsThreats(player, [SMALL, SIDEWAYS]);

  await director.send({ type: 'board.open' });
  await gm.button('Judge Zanni').tap();
  await showsThreats(gm, [SMALL, SIDEWAYS]);
  await expect(
    gm.getByRole('region', { name: 'Debt called in' }).getByText('the letter'),
  ).toBeVisible();

  const call = await director.send({ type: 'tic.call', characters: [lead.character] }, [d(10, 6)]);
  const answer = { call, character: lead.character, choice: 'violence' } as const;
  await crowd.play(lead, { type: 'tic.choose', ...answer });
  await crowd.play(lead, { type: 'tic.roll', ...answer }, [d(12, 1)]);
  for (const page of [gm, player]) {
    await page.locator('.stage').getByText('Fumble', { exact: true }).waitFor();
    await showsThreats(page, [SMALL, SIDEWAYS]);
  }

  await test.step("the tray takes none of a card's taps", async () => {
    await gm.button('Judge The tide gate').tap();
    const card = gm.button('Judge Captain Orsola');
    await atSizes(gm, [SMALL, { width: 667, height: 375 }], async () =>
      [await whyOutOfSight(card)].filter(Boolean),
    );
  });
});

test("a TV keeps the name of a token at the sheet's foot in sight", async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  await director.send({ type: 'board.open' });
  const tv = await table.visitor(undefined, { viewport: SIZES['full HD'] });
  await tv.goto((await table.links()).spectator.replace('#', '/tv#'));
  const item = cast[0].character;
  const token = tv.locator(`[data-piece="${item}"]`);
  await token.waitFor();
  await director.send({ type: 'board.move', board: director.view.board.id, item, x: 0, y: 1200 });
  await expect(token).toHaveAttribute('title', '50% across, 98% down');
  await token.evaluate((piece) => Promise.all(piece.getAnimations().map((each) => each.finished)));
  const board = tv.getByRole('region', { name: 'Board' });
  async function spareBelowName() {
    const [name, frame] = [await token.locator('.name').boundingBox(), await board.boundingBox()];
    return frame.y + frame.height - name.y - name.height;
  }
  await expect.poll(spareBelowName).toBeGreaterThanOrEqual(0);
  expect(await shortened(token.locator('.name')), 'alone, it has room for all of it').toEqual([]);
});

test('in a pip round, a small phone gives the board its stage while the tools are out', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  await director.send({ type: 'board.open' });
  const player = await crowd.player({ ...CALM, viewport: SMALL });
  await player.button('Pen').tap();

  await crowd.pipScene();
  await crowd.firstThreats();
  const threats = player.getByRole('list', { name: 'Threats' });
  await expect(threats).toBeVisible();
  await expect.poll(() => hiddenTokens(player)).toEqual([]);

  await player.button('Tools for the board').tap();
  await expect(threats).toBeHidden();
  await expect(player.button('Move')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => hiddenTokens(player)).toEqual([]);

  await director.send({ type: 'pips.playersAct', round: crowd.game.pips.scene.round.id });
  await expect(threats).toBeVisible();
});

test('over a board, a laptop tells the player who is up what threatens them', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  await crowd.pipScene();
  await director.send({ type: 'board.open' });
  await crowd.firstTurn();
  const player = await crowd.player({ viewport: SIZES.laptop });
  const words = player.getByRole('main').getByText('over the rail').filter({ visible: true });
  await expect(words.first()).toBeInViewport({ ratio: 1 });
});

test('word of a lock does not stay over the sheet', async ({ table }) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  const board = await director.send({ type: 'board.open' });
  await ana.getByRole('region', { name: 'Board' }).waitFor();
  await ana.clock.install();
  await ana.clock.pauseAt(Date.now() + 1000);
  await director.send({ type: 'board.lock', board, locked: true });
  await expect(ana.getByText('The board is locked.')).toBeVisible();
  await ana.clock.runFor(6000);
  await expect(ana.getByText('The board is locked.')).toBeHidden();
});

test('over a board, a phone still tells of healing, and of the dangers that have not acted', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const { character } = cast[0];
  await director.send({ type: 'board.open' });
  const player = await crowd.player({ ...CALM, viewport: SIZES.phone });
  const stage = player.getByRole('region', { name: 'Stage' });

  await director.send({ type: 'tic.injure', character, choice: 'chaos' });
  const call = await director.send({ type: 'tic.callHealing', character }, [d(8, 2)]);
  await director.send({ type: 'tic.choose', call, character, choice: 'patience' });
  await director.send({ type: 'tic.roll', call, character, choice: 'patience' }, [d(10, 4)]);
  await expect(stage.getByText('Chaos heals')).toBeInViewport({ ratio: 1 });

  const scene = await crowd.pipScene();
  await director.send({ type: 'board.open' });
  await crowd.firstThreats();
  await director.send({ type: 'pips.addDanger', scene, name: 'Fog' });
  const idle = stage.getByRole('list', { name: 'Dangers' });
  await expect(idle.getByText('Fog')).toBeInViewport({ ratio: 1 });
  expect(await whyOutOfSight(idle)).toBeNull();
});

test('a GM who marks a card on a phone still sees the board', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await director.send({ type: 'pips.callRoll', scene: await crowd.pipScene() });
  await director.send({ type: 'board.open' });
  await crowd.takePips();
  await crowd.threaten();
  const round = crowd.game.pips.scene.round.id;
  await director.send({ type: 'pips.playersAct', round });
  for (const { character } of cast) await director.send({ type: 'pips.act', round, character });

  const gm = await table.gm({ ...CALM, viewport: SIZES.phone });
  await gm.button('Judge The tide gate').click();
  await gm.button('Blunted').waitFor();
  await expect(gm.locator('[data-piece]')).toHaveCount(6);
  await expect.poll(() => hiddenTokens(gm)).toEqual([]);
});
