// A phone on its side, where the hand or the GM's panel stands beside the stage.
import { Crowd, SIZES } from './support/crowd.ts';
import { d, expect, test } from './support/index.ts';
import { atSizes, covered, resize, whyOutOfSight, wordsOutOfSight } from './support/sight.ts';

const SIDEWAYS = { phone: true, viewport: { width: 667, height: 375 } };
const BOTH_WIDTHS = [SIDEWAYS.viewport, { width: 740, height: 360 }];

const stageOf = (person) => person.getByRole('region', { name: 'Stage' });
const cutWords = (person) => () => wordsOutOfSight(person.getByRole('main'));

test.use({ scriptedDice: true });

async function dangersAct(table) {
  const crowd = await Crowd.gather(table);
  const scene = await crowd.pipScene();
  await crowd.director.send({ type: 'pips.callRoll', scene });
  await crowd.takePips();
  return { crowd, scene, director: crowd.director, cast: crowd.cast };
}

test('Roll stays in sight under a defeat, five to help and a repeated die', async ({ table }) => {
  const { crowd, director, cast } = await dangersAct(table);
  await crowd.threaten();
  await director.send({ type: 'pips.playersAct', round: crowd.game.pips.scene.round.id });
  const characters = cast.map(({ character }) => character);
  const violence = { character: characters[0], choice: 'violence' };
  await director.send({ type: 'tic.setDie', ...violence, repeats: 1 });
  const call = await director.send({ type: 'tic.call', kind: 'each', characters, stakes: 8 }, [
    d(8, 5),
  ]);
  for (const character of characters) {
    await director.send({ type: 'tic.choose', call, character, choice: 'violence' });
  }

  const player = await crowd.player(SIDEWAYS);
  await expect(player.button('Help')).toHaveCount(5);
  await expect(player.button('No defeat')).toBeVisible();
  expect(await whyOutOfSight(player.button('Roll'))).toBeNull();
  await atSizes(player, BOTH_WIDTHS, cutWords(player));
});

test('the GM’s panel holds six dangers and a call', async ({ table }) => {
  const { scene, director, cast } = await dangersAct(table);
  for (const name of ['The fire in the reading room', 'A panicking crowd']) {
    await director.send({ type: 'pips.addDanger', scene, name });
  }
  const danger = director.view.game.pips.scene.dangers[0].id;
  await director.send({ type: 'pips.noteLimits', danger, limits: 'They cannot swim. '.repeat(9) });
  await director.send({ type: 'tic.call', characters: [cast[0].character], stakes: 8 }, [d(8, 5)]);

  const gm = await table.gm(SIDEWAYS);
  await expect(gm.button(/^(Reveal and play|Play) /)).toHaveCount(6);
  await expect(gm.button('Withdraw')).toBeVisible();
  await atSizes(gm, BOTH_WIDTHS, cutWords(gm));
});

test('the GM’s panel holds a clash of three, its Stakes and a declaration', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  const characters = cast.slice(0, 3).map(({ character }) => character);
  await director.send({ type: 'tic.setOptions', order: 'choose-first' });
  const call = await director.send({ type: 'tic.call', kind: 'all', characters });
  for (const [index, choice] of ['violence', 'words', 'absence'].entries()) {
    await director.send({ type: 'tic.choose', call, character: characters[index], choice });
  }
  await director.send({ type: 'tic.declare', character: cast[4].character, choice: 'words' });

  const gm = await table.gm(SIDEWAYS);
  await expect(gm.button('Not now')).toBeVisible();
  await atSizes(gm, [SIDEWAYS.viewport], cutWords(gm));
});

test('a bargain that is called in leaves the GM the turn order', async ({ table }) => {
  const { crowd, director, cast } = await dangersAct(table);
  await crowd.threaten();
  await director.send({ type: 'pips.playersAct', round: crowd.game.pips.scene.round.id });
  const owed = { kind: 'bargain', character: cast[1].character, text: 'A cutlass finds my arm' };
  await director.send({
    type: 'ledger.callIn',
    item: await director.send({ type: 'ledger.add', ...owed }),
  });

  const gm = await table.gm(SIDEWAYS);
  const debt = gm.getByRole('region', { name: 'Debt called in' });
  const topOf = async (name) => (await debt.getByRole('button', { name }).boundingBox()).y;
  await expect.poll(async () => (await topOf('Leave it')) - (await topOf('Fulfil'))).toBe(0);
  await atSizes(gm, BOTH_WIDTHS, cutWords(gm));
});

test('a declaration that the stage cuts short is whole in the cast', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const intent =
    'to bring the great chandelier down on the halberdiers before they reach the stairs';
  for (const { character } of crowd.cast.slice(1)) {
    await crowd.director.send({ type: 'tic.declare', character, choice: 'words', intent });
  }

  const player = await crowd.player(SIDEWAYS);
  await player.button('Cast').click();
  const cards = player.getByRole('complementary', { name: 'Cast' });
  await expect(cards.getByText(intent)).toHaveCount(5);
});

test('a helper is told who rolls, and the stage says who ordered a clash', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const characters = cast.slice(0, 3).map(({ character }) => character);
  const [helper, friend, rival] = characters;
  const call = await director.send({ type: 'tic.call', kind: 'all', characters, stakes: 8 }, [
    d(8, 5),
  ]);
  await director.send({ type: 'tic.choose', call, character: friend, choice: 'words' });
  await director.send({ type: 'tic.choose', call, character: helper, choice: 'words' });
  await director.send({ type: 'tic.choose', call, character: rival, choice: 'absence' });
  await director.send({ type: 'tic.putFirst', call, character: friend });

  const player = await crowd.player(SIDEWAYS);
  await expect(player.getByText(/You are helping Brother Matteo.*, who rolls/)).toBeVisible();
  expect(await whyOutOfSight(player.getByText(/^Waiting on Brother Matteo/))).toBeNull();
  expect(await whyOutOfSight(stageOf(player).getByText('in the GM’s order'))).toBeNull();

  await resize(player, SIZES['phone with its keyboard up']);
  const stage = await stageOf(player).boundingBox();
  await player.button('Roll').click({ force: true });
  await expect(player.getByRole('alert')).toContainText('presses Roll');
  expect(await stageOf(player).boundingBox(), 'a notice takes no row').toEqual(stage);
  expect(await covered(player.getByRole('alert'), player.button('Pause'))).toEqual([]);
});

test('the board’s tools keep to one row', async ({ table }) => {
  const gm = await table.gm(SIDEWAYS);
  const director = await table.gmBot();
  await director.send({ type: 'board.open' });

  await gm.button('Tools for the board').click();
  const [first, last] = [gm.button('Move'), gm.button('More for the board')];
  await expect(last).toBeVisible();
  expect((await last.boundingBox()).y).toBe((await first.boundingBox()).y);
  await last.click();
  await expect(gm.button('Take back my last mark')).toBeVisible();
});

test('under a roll, the Counter buttons say whom each threat is at', async ({ table }) => {
  const { crowd, director, cast } = await dangersAct(table);
  await crowd.threaten();
  await director.send({ type: 'pips.playersAct', round: crowd.game.pips.scene.round.id });
  const { character } = cast[0];
  const call = await director.send({ type: 'tic.call', characters: [character], stakes: 8 }, [
    d(8, 5),
  ]);
  const player = await crowd.player(SIDEWAYS);
  await director.send({ type: 'tic.choose', call, character, choice: 'words' });
  await director.send({ type: 'tic.roll', call, character, choice: 'words' }, [d(4, 2)]);
  await expect(stageOf(player)).toContainText('Failure');

  const sizes = [SIDEWAYS.viewport, SIZES['small phone'], SIZES['phone with its keyboard up']];
  await atSizes(player, sizes, async () => {
    const isShown = await player.button('Counter Crossbows').getByText('at Zanni').isVisible();
    return isShown ? cutWords(player)() : ['The target is missing'];
  });
});

test('over a board, a threat’s words are read once, by its target and by others', async ({
  table,
}) => {
  const { crowd, director, cast } = await dangersAct(table);
  await director.send({ type: 'board.open' });
  const { round, dangers } = crowd.game.pips.scene;
  const threat = { round: round.id, danger: dangers[0].id, target: cast[1].character };
  await director.send({ type: 'pips.threaten', ...threat, text: 'They board the gondola' });
  await director.send({ type: 'pips.playersAct', round: round.id });

  const player = await crowd.player();
  await player.button('Pass').waitFor();
  const words = player.getByRole('main').getByText('They board the gondola');
  await atSizes(player, [SIZES['small phone'], { width: 390, height: 844 }], async () => {
    const copies = await words.filter({ visible: true }).count();
    return copies === 1 ? wordsOutOfSight(stageOf(player)) : [`${copies} copies`];
  });
});

test('a mark that fills a track offers the defeat at once', async ({ table }) => {
  const { crowd, director, cast } = await dangersAct(table);
  const [counters] = await crowd.threaten();
  const { round, dangers } = crowd.game.pips.scene;
  await director.send({ type: 'pips.setProgress', danger: dangers[0].id, segments: 2 });
  await director.send({ type: 'pips.playersAct', round: round.id });
  for (const { character } of cast) {
    await director.send({ type: 'pips.act', round: round.id, character, counters });
  }

  const gm = await table.gm(SIDEWAYS);
  await gm.button('Judge Zanni').click();
  await gm.button('Full').click();
  await gm.button('Track full').waitFor();
  await atSizes(gm, [SIDEWAYS.viewport, SIZES['small phone']], cutWords(gm));
  await gm.button('Track full').click();
  await director.until(({ view }) => view.game.pips.scene.dangers[0].defeated);
  await expect(gm.button('Track full')).toBeHidden();
});

test('a player who is called on their pip turn has both hands in view on a low screen', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.pipScene();
  await crowd.firstTurn();
  const characters = cast.map(({ character }) => character);
  const terms = { characters, lethal: true, reason: 'The gate falls.', fumble: 'You go under' };
  const call = await director.send({ type: 'tic.call', kind: 'each', ...terms });
  for (const character of characters.slice(2, 5)) {
    await director.send({ type: 'tic.choose', call, character, choice: 'violence' });
  }

  const player = await crowd.player();
  await player.button('Counter').first().waitFor();
  const low = [SIZES['phone on its side'], SIZES['phone with its keyboard up']];
  await atSizes(player, low, async () => [
    ...(await wordsOutOfSight(player.getByRole('main'))),
    ...[await whyOutOfSight(player.button('Roll'))].filter(Boolean),
  ]);
});

test('in a clash during bargains, the GM can roll, and a player can agree or choose anew', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const scene = await crowd.pipScene();
  await director.send({ type: 'pips.callRoll', scene });
  const [waiting, first] = cast.map(({ character }) => character);
  const text = 'I will owe the ferryman my name and my best coat';
  for (const character of [waiting, first]) {
    await director.send({ type: 'pips.roll', scene, character });
  }
  await director.send({ type: 'pips.offer', scene, character: waiting, text });
  await crowd.play(cast[1], { type: 'pips.offer', scene, character: first, text });
  const characters = [waiting, first];
  const call = await director.send({ type: 'tic.call', kind: 'all', characters });
  await director.send({ type: 'tic.choose', call, character: waiting, choice: 'violence' });
  await director.send({ type: 'tic.choose', call, character: first, choice: 'absence' });
  await director.send({ type: 'tic.roll', call, character: first, choice: 'absence' });

  const sizes = ['phone on its side', 'phone with its keyboard up', 'small phone', 'laptop'];
  const [gm, player] = [await table.gm(), await crowd.player()];
  for (const [person, next] of [
    [gm, gm.button('Roll Stakes')],
    [player, player.button('Agree')],
    [player, player.getByRole('region', { name: 'Your hand' }).getByText('Patience')],
  ]) {
    await next.waitFor();
    await atSizes(
      person,
      sizes.map((size) => SIZES[size]),
      async () => [...(await cutWords(person)()), await whyOutOfSight(next)].filter(Boolean),
    );
  }
});
