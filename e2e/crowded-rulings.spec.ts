import { Crowd, SIZES } from './support/crowd.ts';
import { d, expect, test } from './support/index.ts';
import {
  atSizes,
  brokenWords,
  controlsInView,
  resize,
  shortened,
  whyOutOfSight,
  wordsOutOfSight,
} from './support/sight.ts';

test.use({ scriptedDice: true });

const PHONES = ['small phone', 'phone on its side', 'phone with its keyboard up'];

test("a helped fumble's rulings, and a debt's words, fit the GM's phone", async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  const gm = await table.gm({ phone: true });
  const [lead, ...others] = cast;
  const opponent = crowd.game.tic.npcs[0].id;

  async function roll(choice, helpers, outcome) {
    const terms = { opponent, stakes: 12, characters: [lead.character] };
    const call = await director.send({ type: 'tic.call', ...terms }, [d(12, 12)]);
    const answer = { call, character: lead.character, choice };
    await director.send({ type: 'tic.choose', ...answer });
    for (const { character } of helpers) {
      await director.send({ type: 'tic.assist', call, character, lead: lead.character, choice });
    }
    const roll = await director.send({ type: 'tic.roll', ...answer });
    const { outcome: rolled } = crowd.game.tic.rolls[roll];
    if (rolled !== outcome) await director.send({ type: 'tic.overrule', roll, outcome });
  }

  await roll('violence', others.slice(0, 3), 'fumble');
  await expect(gm.locator('.duel').getByRole('group', { name: 'Rulings' })).toContainText(
    'injures',
  );
  for (const size of PHONES) {
    await gm.setViewportSize(SIZES[size]);
    await expect.poll(() => wordsOutOfSight(gm.locator('.stage')), size).toEqual([]);
  }

  await gm.setViewportSize(SIZES.phone);
  await roll('words', [], 'cost');
  await gm.locator('.duel').getByRole('button', { name: 'A promise to keep' }).click();
  await gm.getByRole('textbox', { name: /promise/ }).click();
  await gm.setViewportSize(SIZES['phone with its keyboard up']);
  await expect.poll(() => whyOutOfSight(gm.button('Save'))).toBeNull();
  await gm.keyboard.type('To come back');
  await gm.button('Save').tap();
  await expect(gm.button('Roll Stakes')).toBeVisible();
  await director.until(({ view }) => view.game.ledger.some(({ text }) => text === 'To come back'));
});

test('five Help buttons can be told apart on a small phone', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const player = await crowd.player({ phone: true, viewport: SIZES['small phone'] });
  const characters = cast.map(({ character }) => character);
  const call = await director.send({ type: 'tic.call', kind: 'each', characters }, [d(8, 5)]);
  for (const character of characters) {
    await director.send({ type: 'tic.choose', call, character, choice: 'words' });
  }
  await expect(player.button('Help')).toHaveCount(5);
  const help = player.button('Help Bartolomeo');
  const [button, name] = [await help.boundingBox(), await help.locator('bdi').boundingBox()];
  expect(name.x - button.x, 'the name has a line of its own').toBeLessThan(10);
  expect(await whyOutOfSight(player.button('Roll'))).toBeNull();
});

test('a GM who stands in has all six defeats on one row of a small phone', async ({ table }) => {
  const { director, cast } = await Crowd.gather(table);
  const { character } = cast[0];
  const call = await director.send({ type: 'tic.call', characters: [character] });
  await director.send({ type: 'tic.choose', call, character, choice: 'violence' });
  const gm = await table.gm({ phone: true, viewport: SIZES['small phone'] });
  await gm.button('Act for a player').click();
  const topOf = async (name) => (await gm.button(name).boundingBox()).y;
  await expect.poll(async () => (await topOf('No defeat')) - (await topOf('Down'))).toBe(0);
});

test('the fullest fumble leaves 35 controls, and More brings back the rest', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  await crowd.overload();
  const gm = await table.gm();
  const { character } = cast[0];
  const terms = { opponent: crowd.game.tic.npcs[0].id, stakes: 12, characters: [character] };

  async function roll(choice, stakes, die, outcome) {
    const call = await director.send({ type: 'tic.call', ...terms }, [d(12, stakes)]);
    await director.send({ type: 'tic.choose', call, character, choice });
    await cast[0].send({ type: 'tic.roll', call, character, choice }, [die]);
    await expect(gm.locator('.duel')).toContainText(outcome);
    await gm.locator('.duel').getByRole('button', { name: 'Rule otherwise' }).waitFor();
    const controls = await controlsInView(gm);
    expect(controls.length, controls.join()).toBeLessThanOrEqual(35);
  }

  await roll('patience', 1, d(10, 9), 'Clean success');
  await expect(gm.button('Edit the scene')).toBeVisible();
  await roll('violence', 12, d(12, 1), 'Fumble');
  await gm.button('More for the scene').click();
  for (const name of ['New scene', 'Edit the scene', 'Just say yes', 'Carry on']) {
    await expect(gm.button(name)).toBeVisible();
  }
});

test('the longest price and private note leave every answer in view', async ({ table }) => {
  const text = 'We go down through the flooded cellars and up behind the altar. '.repeat(30).trim();
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const scene = await crowd.pipScene();
  const [gm, player] = [await table.gm({ phone: true }), await crowd.player()];
  const sizes = [...PHONES, 'laptop'].map((name) => SIZES[name]);
  async function docksFit() {
    for (const page of [gm, player]) {
      await atSizes(page, sizes, () => wordsOutOfSight(page.locator('.dock')));
    }
  }

  const danger = crowd.game.pips.scene.dangers[0].id;
  await director.send({ type: 'pips.noteLimits', danger, limits: text });
  await gm.getByRole('list', { name: 'For your eyes only' }).waitFor();
  await docksFit();

  await director.send({ type: 'pips.callRoll', scene });
  const hand = { scene, character: cast[0].character };
  await crowd.play(cast[0], { type: 'pips.roll', ...hand }, [d(6, 4), d(6, 2), d(6, 1)]);
  await crowd.play(cast[0], { type: 'pips.offer', ...hand, text });
  await Promise.all([gm.button('Accept').waitFor(), player.button('Withdraw offer').waitFor()]);
  await docksFit();
  await director.send({ type: 'pips.offer', ...hand, text });
  await player.button('Refuse').waitFor();
  await docksFit();
});

test('several calls at once leave a phone its own call and all of its buttons', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  const [gm, player] = [await table.gm({ phone: true }), await crowd.player()];
  const sizes = PHONES.map((name) => SIZES[name]);
  const { character } = cast[0];

  const call = await director.send({ type: 'tic.call', characters: [character], lethal: true });
  await director.send({ type: 'tic.call', characters: [cast[1].character], lethal: true });
  await director.send({ type: 'tic.choose', call, character, choice: 'violence' });
  for (const { character } of cast.slice(2, 4)) {
    await director.send({ type: 'tic.declare', character, choice: 'words', intent: 'to plead' });
  }
  await expect(player.locator('.moment')).toContainText('Zanni');
  await gm.getByRole('group', { name: 'Zanni declares' }).waitFor();
  await atSizes(gm, [SIZES['small phone'], SIZES['phone on its side']], () =>
    wordsOutOfSight(gm.getByRole('main')),
  );
  await atSizes(player, sizes, () => wordsOutOfSight(player.getByRole('main')));
  await expect(player.locator('.duel').getByText('Violence', { exact: true })).toBeVisible();
});

test('a healing roll with four injuries to choose from fits a phone', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const { character } = cast[0];
  for (const choice of ['violence', 'words', 'chaos', 'absence']) {
    await director.send({ type: 'tic.injure', character, choice });
  }
  const call = await director.send({ type: 'tic.callHealing', character });
  await director.send({ type: 'tic.choose', call, character, choice: 'patience' });
  const player = await crowd.player();
  await player.getByRole('radio', { name: 'Heal Absence' }).waitFor();
  await atSizes(
    player,
    PHONES.map((name) => SIZES[name]),
    async () => [await whyOutOfSight(player.button('Roll'))].filter(Boolean),
  );
});

test("a session's many expiries leave the GM's panel in view", async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  for (const { character } of cast) {
    await director.send({ type: 'tic.injure', character, choice: 'chaos', lasts: 'session' });
  }
  await director.send({ type: 'tic.endSession', session: 1 });
  const gm = await table.gm({ phone: true });
  await expect(gm.button('Let it last')).toHaveCount(6);
  const needed = ['Dismiss all', 'Roll Stakes', 'Undo'].map((name) => gm.button(name));
  const sizes = ['small phone', 'phone on its side', 'laptop'].map((name) => SIZES[name]);
  await atSizes(gm, sizes, async () =>
    (await Promise.all(needed.map(whyOutOfSight))).filter(Boolean),
  );
});

test('a player who is called while naming a price can finish either, with the keyboard up', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const { character } = cast[0];
  const scene = await crowd.pipScene();
  await director.send({ type: 'pips.callRoll', scene });
  await crowd.play(cast[0], { type: 'pips.roll', scene, character }, [d(6, 4), d(6, 2), d(6, 1)]);
  await director.send({ type: 'tic.call', characters: [character] });
  const player = await crowd.player();

  for (const [field, act] of [
    ['Price', 'Bargain for'],
    ['What are you trying to do?', 'Roll'],
  ]) {
    await player.setViewportSize(SIZES.phone);
    await player.getByRole('textbox', { name: field }).tap();
    await atSizes(player, [SIZES['phone with its keyboard up']], async () => [
      ...(await wordsOutOfSight(player.locator('.dock'))),
      ...[await whyOutOfSight(player.button(act))].filter(Boolean),
    ]);
  }
});

test('long names keep their words whole on every shelf of Prep', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const name = 'Reinforcements of the Inquisition';
  for (const secret of [true, false]) {
    await director.send({ type: 'clock.start', name, segments: 4, secret });
  }
  await director.send({ type: 'prep.saveScene', plan: { game: 'tic', title: name } });
  await director.send({ type: 'prep.saveNpc', plan: { name } });
  await director.send({ type: 'prep.saveHandout', plan: { title: name, text: 'Come alone.' } });

  await gm.button('Prep').click();
  const prep = gm.getByRole('complementary', { name: 'Prep' });
  for (const shelf of ['Scenes', 'NPCs', 'Handouts', 'Clocks']) {
    await prep.getByRole('radio', { name: shelf }).check();
    await expect(prep.getByText(name).first()).toBeVisible();
    await atSizes(gm, [SIZES['small phone'], SIZES.laptop], () => brokenWords(prep));
  }
});

const SIX_CHOICES = ['violence', 'words', 'patience', 'absence', 'chaos', 'words'];

async function callEveryone(crowd, kind) {
  const { director, cast } = crowd;
  const characters = cast.map(({ character }) => character);
  const terms = { kind, characters, stakes: 12, lethal: true, reason: 'The chandelier comes down' };
  const call = await director.send({ type: 'tic.call', ...terms }, [d(12, 12)]);
  for (const [index, character] of characters.entries()) {
    await director.send({ type: 'tic.choose', call, character, choice: SIX_CHOICES[index] });
  }
  return { call, characters };
}

test('a fumble over a crowded call says where its rulings are, and leaves the names', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  await crowd.ticScene();
  await director.send({ type: 'board.open' });
  const gm = await table.gm({ phone: true, viewport: SIZES['small phone'] });
  const player = await crowd.player({ phone: true, viewport: SIZES['phone with its keyboard up'] });
  const { call, characters } = await callEveryone(crowd, 'each');
  await director.send({ type: 'tic.ruleChaos', call, character: characters[4] });
  const answer = { call, character: characters[1], choice: 'words' };
  await director.send({ type: 'tic.roll', ...answer }, [d(12, 1)]);

  await expect(gm.getByText('Consequences are in the feed.')).toBeVisible();
  await expect.poll(() => wordsOutOfSight(gm.getByRole('main'))).toEqual([]);
  await expect(player.locator('.duel').getByText('Zanni')).toBeVisible();
  await expect.poll(() => wordsOutOfSight(player.getByRole('main'))).toEqual([]);
});

test('the order of a five-way clash takes one row of the GM’s panel', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  await crowd.ticScene();
  const { call, characters } = await callEveryone(crowd, 'all');
  await crowd.director.send({ type: 'tic.putFirst', call, character: characters[4] });

  const gm = await table.gm({ phone: true, viewport: { width: 360, height: 780 } });
  const others = gm.button(/^Put \w+ first$/);
  await expect(others).toHaveCount(4);
  const [first, last] = [await others.first().boundingBox(), await others.last().boundingBox()];
  expect(first.y).toBe(last.y);

  await test.step('a short screen has it under Change', async () => {
    await resize(gm, SIZES['phone on its side']);
    await expect(others).toHaveCount(0);
    await gm.button('Change').click();
    await gm.button('Put Words first').click();
    await expect(gm.getByRole('dialog')).toHaveCount(0);
    await gm.button('Change').click();
    await expect(gm.button('Put Chaos first')).toBeVisible();
  });
});

test('a board gives way before a roll in a pip round does', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  await crowd.pipScene();
  await crowd.firstThreats();
  await director.send({ type: 'board.open' });
  const gm = await table.gm({ viewport: SIZES.laptop });
  const { call, characters } = await callEveryone(crowd, 'each');
  const answer = { call, character: characters[1], choice: 'words' };
  await director.send({ type: 'tic.roll', ...answer }, [d(12, 1)]);

  await expect(gm.locator('.duel').getByText('Fumble', { exact: true })).toBeVisible();
  await atSizes(gm, [SIZES.laptop], () => wordsOutOfSight(gm.locator('.stage')));
  await expect(gm.locator('.duel').getByRole('group', { name: 'Rulings' })).toBeVisible();
});

test('a defeat under a crowded call is whole or left out', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  await crowd.ticScene();
  await director.send({ type: 'tic.setStakes', opponent: crowd.game.tic.npcs[0].id });
  const player = await crowd.player({ phone: true, viewport: SIZES['phone with its keyboard up'] });
  const watcher = await table.spectator({ phone: true, viewport: { width: 667, height: 375 } });
  const { call, characters } = await callEveryone(crowd, 'each');
  const answer = { call, character: characters[1], choice: 'words' };
  const roll = await director.send({ type: 'tic.roll', ...answer }, [d(12, 1)]);
  await director.send({ type: 'tic.defeat', roll, defeat: { kind: 'down' } });

  await expect(watcher.locator('.stage').getByText('is Down')).toBeAttached();
  await expect(player.locator('.stage').getByText('is Down')).toBeAttached();
  await expect.poll(() => wordsOutOfSight(player.getByRole('main'))).toEqual([]);
  await director.send({ type: 'board.open' });
  await watcher.getByRole('region', { name: 'Board' }).waitFor({ state: 'attached' });
  await expect.poll(() => wordsOutOfSight(watcher.locator('.stage'))).toEqual([]);
});

test('a phone keeps every result of a call where each rolls', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  await crowd.ticScene();
  const player = await crowd.player();
  const { call, characters } = await callEveryone(crowd, 'each');
  for (const [index, character] of characters.entries()) {
    const choice = SIX_CHOICES[index] === 'chaos' ? 'words' : SIX_CHOICES[index];
    await crowd.director.send({ type: 'tic.choose', call, character, choice });
    await crowd.director.send({ type: 'tic.roll', call, character, choice });
  }
  const earlier = player.getByRole('list', { name: 'Earlier rolls' });
  await expect(earlier.getByRole('listitem')).toHaveCount(5);
  await atSizes(player, [SIZES['small phone'], SIZES.phone], async () => [
    ...[await whyOutOfSight(earlier)].filter(Boolean),
    ...(await wordsOutOfSight(player.getByRole('main'))),
  ]);
});

test("a hand names a helper's die, and a pause leaves the GM their controls", async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  const player = await crowd.player({ phone: true, viewport: SIZES['small phone'] });
  const gm = await table.gm({ phone: true, viewport: SIZES['phone with its keyboard up'] });
  const characters = cast.slice(0, 3).map(({ character }) => character);
  const call = await director.send({ type: 'tic.call', kind: 'all', characters }, [d(8, 5)]);
  for (const [index, choice] of ['words', 'words', 'patience'].entries()) {
    await director.send({ type: 'tic.choose', call, character: characters[index], choice });
  }
  await expect(player.button('Words')).toContainText('as d12 + 1');
  await expect(player.locator('.stage').getByText('helped by Brother Matteo')).toBeVisible();

  await cast[1].send({ type: 'safety.pause' });
  await gm.button('Resume').waitFor();
  await expect.poll(() => whyOutOfSight(gm.button('End scene'))).toBeNull();
});

test('a spoken line under a failed roll keeps its face, its name and its words', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  const { character } = crowd.cast[0];
  await crowd.ticScene();
  const gm = await table.gm({ phone: true });
  const opponent = crowd.game.tic.npcs[0].id;
  await director.send({ type: 'ledger.add', character, kind: 'bargain', text: 'I lose my ring' });
  const terms = { opponent, stakes: 12, characters: [character] };
  const call = await director.send({ type: 'tic.call', ...terms }, [d(12, 11)]);
  const answer = { call, character, choice: 'violence' };
  await director.send({ type: 'tic.choose', ...answer });
  await director.send({ type: 'tic.roll', ...answer }, [d(12, 3)]);
  await director.send({ type: 'talk.speak', character: opponent, text: 'Seize her!' });

  const line = gm.locator('.stage article', { hasText: 'Seize her!' });
  await line.waitFor();
  const sizes = [SIZES['small phone'], SIZES.phone, SIZES['phone on its side']];
  await atSizes(gm, sizes, async () => [
    ...(await shortened(line.or(line.locator('.words')))),
    ...(await wordsOutOfSight(gm.locator('.stage'))),
  ]);
  await atSizes(gm, [SIZES['phone with its keyboard up']], () =>
    wordsOutOfSight(gm.locator('.stage')),
  );
});

test('a call with the tallest hand leaves a phone the pip round behind it', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.pipScene();
  const round = await crowd.firstTurn();
  for (const { character } of cast) await director.send({ type: 'pips.act', round, character });
  const opponent = await director.send({ type: 'tic.addNpc', name: 'Grimaldi', stakes: 12 });
  const characters = [cast[0].character];
  await director.send({ type: 'tic.call', characters, opponent }, [d(12, 11)]);

  const player = await crowd.player();
  await player.button('Violence').click();
  await player.button('Broken').click();
  await expect(player.locator('.duel')).toContainText('aiming for Broken');
  for (const size of ['small phone', 'phone', 'phone on its side']) {
    await player.setViewportSize(SIZES[size]);
    for (const name of ['Threats', 'Turn order']) {
      await expect(player.getByRole('list', { name }), size).toBeInViewport({ ratio: 0.95 });
    }
  }
});
