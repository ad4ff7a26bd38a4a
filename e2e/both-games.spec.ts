// A TIC call inside a pip scene, where two hands or two panels share a low screen.
import { Crowd, SIZES } from './support/crowd.ts';
import { d, expect, test } from './support/index.ts';
import { atSizes, resize, whyOutOfSight, wordsOutOfSight } from './support/sight.ts';

const PHONES = [
  SIZES['small phone'],
  SIZES['phone with its keyboard up'],
  SIZES['phone on its side'],
];
const CHOICES = ['violence', 'words', 'patience', 'chaos', 'absence', 'words'];

test.use({ scriptedDice: true });

/** Everyone is called, and all five Choices are made. */
async function clash({ director, cast }: Crowd) {
  const characters = cast.map(({ character }) => character);
  const call = await director.send({ type: 'tic.call', kind: 'all', characters, stakes: 8 }, [
    d(8, 3),
  ]);
  for (const [index, character] of characters.entries()) {
    await director.send({ type: 'tic.choose', call, character, choice: CHOICES[index] });
  }
  return call;
}

async function expectWhole(person, control) {
  await control.waitFor();
  await atSizes(person, PHONES, async () => {
    const cut = await wordsOutOfSight(person.getByRole('main'));
    return [...cut, await whyOutOfSight(control)].filter(Boolean);
  });
}

test('a clash leaves the GM the last row of the panel in each phase', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const scene = await crowd.pipScene();
  await director.send({ type: 'pips.callRoll', scene });
  const hand = { scene, character: cast[5].character };
  await crowd.takePips(cast.slice(0, 5));
  await crowd.play(cast[5], { type: 'pips.roll', ...hand }, [d(6, 5), d(6, 4), d(6, 3)]);
  await crowd.play(cast[5], { type: 'pips.offer', ...hand, text: 'I owe the gondolier a favour' });
  for (const index of [0, 2]) {
    const die = { character: cast[index].character, choice: CHOICES[index] };
    await director.send({ type: 'tic.setDie', ...die, repeats: 1 });
  }
  const gm = await table.gm({ phone: true });

  async function expectRoomInAClash() {
    const call = await clash(crowd);
    await gm.button('Act for a player').waitFor();
    await expectWhole(gm, gm.button('Undo'));
    await director.send({ type: 'tic.withdraw', call });
    await expect(gm.button('Act for a player')).toHaveCount(0);
  }

  await expectRoomInAClash();
  await crowd.play(cast[5], { type: 'pips.deduct', ...hand });
  await crowd.threaten();
  const round = crowd.game.pips.scene.round.id;
  await director.send({ type: 'pips.playersAct', round });
  await expectRoomInAClash();
  for (const { character } of cast) await director.send({ type: 'pips.act', round, character });
  await expectRoomInAClash();
});

test('a call comes before the pip panel where both do not fit', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await director.send({ type: 'pips.callRoll', scene: await crowd.pipScene() });
  await crowd.takePips();
  const gm = await table.gm({ phone: true });
  const { character } = cast[0];
  const terms = { type: 'tic.call', stakes: 8 };
  const call = await director.send({ ...terms, characters: [character] }, [d(8, 3)]);
  await director.send({ ...terms, characters: [cast[1].character] }, [d(8, 4)]);
  await director.send({ type: 'tic.choose', call, character, choice: 'chaos' });
  await expectWhole(gm, gm.button('Keep the Stakes'));

  await resize(gm, SIZES['phone with its keyboard up']);
  await expect(gm.button('Players act')).toBeHidden();
  await resize(gm, SIZES.laptop);
  await expect(gm.button('Players act')).toBeVisible();
});

test('a player who waits in a clash is not asked for a pip move', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  await crowd.pipScene();
  await crowd.firstTurn();
  const player = await crowd.player({ viewport: SIZES.laptop });
  const asked = player.getByText('Waiting on you to act');
  await expect(asked).toBeVisible();

  const call = await clash(crowd);
  await expect(player.getByText('Your turn, after the roll')).toBeVisible();
  await expect(asked).toHaveCount(0);
  await crowd.director.send({ type: 'tic.withdraw', call });
  await expect(asked).toBeVisible();
});

test('Roll stays whole under a bargain’s fields and a die that can grow', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const { character } = cast[0];
  const scene = await crowd.pipScene();
  await director.send({ type: 'pips.callRoll', scene });
  await director.send({ type: 'pips.roll', scene, character }, [d(6, 6), d(6, 2), d(6, 5)]);
  await director.send({ type: 'tic.call', characters: [character], stakes: 4 }, [d(4, 2)]);
  const player = await crowd.player();
  await player.getByText('can grow').waitFor();
  await expectWhole(player, player.button('Roll'));
});

test('those whose dice are equal are asked to roll off', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.pipScene();
  await crowd.firstTurn();
  const characters = [cast[0].character, cast[1].character];
  const call = await director.send({ type: 'tic.call', kind: 'all', characters, stakes: 8 }, [
    d(8, 3),
  ]);
  for (const [index, character] of characters.entries()) {
    const choice = CHOICES[index];
    const { base } = crowd.game.characters[index].sheet.dice[choice];
    if (base !== 8) await director.send({ type: 'tic.setDie', character, choice, base: 8 });
    await director.send({ type: 'tic.choose', call, character, choice });
  }
  const player = await crowd.player({ viewport: SIZES.laptop });
  await expect(player.getByText(/Waiting on you and .* to roll off/)).toBeVisible();
});

test('in Judgement, a GM on a phone sees the roll that a clash waits behind', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.pipScene();
  const round = await crowd.firstTurn();
  for (const { character } of cast) await director.send({ type: 'pips.act', round, character });
  const call = await clash(crowd);
  const { character } = cast[0];
  await director.send({ type: 'tic.putFirst', call, character });
  await director.send({ type: 'tic.roll', call, character, choice: 'violence' }, [d(12, 2)]);

  const gm = await table.gm({ phone: true });
  const outcome = gm.getByRole('region', { name: 'Stage' }).getByText('Failure');
  await outcome.waitFor({ state: 'attached' });
  for (const size of ['phone', 'small phone', 'phone on its side']) {
    await resize(gm, SIZES[size]);
    await expect(outcome).toBeInViewport({ ratio: 1 });
  }
});

test('a long offer and three rulings on Chaos leave both docks whole', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const scene = await crowd.pipScene();
  await director.send({ type: 'pips.callRoll', scene });
  const hand = { scene, character: cast[0].character };
  await crowd.play(cast[0], { type: 'pips.roll', ...hand }, [d(6, 5), d(6, 3), d(6, 1)]);
  const text = 'I will owe the gondolier a favour that he can call in at any time. '.repeat(3);
  await crowd.play(cast[0], { type: 'pips.offer', ...hand, text });
  const call = await director.send({ type: 'tic.call', kind: 'each', stakes: 8 }, [d(8, 4)]);
  for (const { character } of cast.slice(1, 4)) {
    await director.send({ type: 'tic.choose', call, character, choice: 'chaos' });
  }
  const [gm, player] = [await table.gm({ phone: true }), await crowd.player()];
  await gm.button('Keep the Stakes').first().waitFor();
  await expectWhole(gm, gm.button('Undo'));
  await expectWhole(player, player.button('Roll'));
});
