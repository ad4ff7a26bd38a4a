// A TIC call in the middle of a pip round, where the two games share one hand and one stage.
import { Crowd, SIZES } from './support/crowd.ts';
import { d, expect, test } from './support/index.ts';
import { atSizes, resize, whyOutOfSight, wordsOutOfSight } from './support/sight.ts';

const SMALL = SIZES['small phone'];
const PHONES = [SMALL, SIZES['phone with its keyboard up'], SIZES['phone on its side']];

const stageOf = (person) => person.getByRole('region', { name: 'Stage' });
const turnField = (person) => person.getByRole('textbox', { name: 'What are you trying to do?' });

test.use({ scriptedDice: true });

async function playersAct(table) {
  const crowd = await Crowd.gather(table);
  const scene = await crowd.pipScene();
  await crowd.director.send({ type: 'pips.callRoll', scene });
  await crowd.takePips();
  await crowd.threaten();
  await crowd.director.send({ type: 'pips.playersAct', round: crowd.game.pips.scene.round.id });
  return crowd;
}

/** Calls on each of these, and has them choose. */
async function callOn(crowd: Crowd, ...bots) {
  const characters = bots.map(({ character }) => character);
  const kind = bots.length > 1 ? 'each' : 'one';
  const call = await crowd.director.send({ type: 'tic.call', kind, characters, stakes: 8 }, [
    d(8, 3),
  ]);
  for (const character of characters) {
    await crowd.director.send({ type: 'tic.choose', call, character, choice: 'words' });
  }
  return call;
}

test('while others each roll, a player can help, and is not asked to declare', async ({
  table,
}) => {
  const crowd = await playersAct(table);
  await callOn(crowd, crowd.cast[1], crowd.cast[2]);
  const player = await crowd.player();
  await player.button('Help Captain').waitFor();
  await expect(player.button('Declare')).toBeHidden();
  await atSizes(player, PHONES, () => wordsOutOfSight(player.getByRole('main')));
  expect(await whyOutOfSight(player.button('Help Captain'))).toBeNull();
});

test('on their own turn, Act is a player’s one gold button, and the round is named', async ({
  table,
}) => {
  const crowd = await playersAct(table);
  await callOn(crowd, crowd.cast[1]);
  const player = await crowd.player({ phone: true, viewport: SMALL });
  await player.button('Help Brother').waitFor();
  await expect(player.locator('main .button.primary')).toHaveText(['Act']);
  await resize(player, SIZES['phone with its keyboard up']);
  await expect.poll(() => whyOutOfSight(stageOf(player).getByText('Your turn'))).toBeNull();
});

test('help takes the words of the device that gave it, and of no other', async ({ table }) => {
  const crowd = await playersAct(table);
  const [laptop, phone] = [await crowd.player({}), await crowd.player()];
  await turnField(laptop).fill('An old thought');
  await callOn(crowd, crowd.cast[1]);
  await phone.button('Help Brother').click();
  await laptop.button('Stop helping').waitFor();
  // The laptop's commands are taken in order, so any words would have come before this.
  await laptop.say('Still here');
  await crowd.director.until(({ feed }) => feed.at(-1).body.text === 'Still here');
  const helper = () => crowd.game.tic.calls[0].attempts[0].helpers[0];
  expect(helper().intent ?? '').toBe('');

  await phone.button('Stop helping').click();
  await phone.button('Act').waitFor();
  await turnField(phone).fill('I hold the door');
  await phone.button('Help Brother').click();
  await expect.poll(() => helper()?.intent).toBe('I hold the door');
});

test('a latecomer in Judgement leaves the GM the board', async ({ table }) => {
  const gm = await table.gm({ viewport: SIZES.laptop });
  const director = await table.gmBot();
  const bots = [await table.bot('Ana'), await table.bot('Bo')];
  const dangers = ['Cannon fire', 'Boarders', 'The captain', 'A storm'].map((name) => ({ name }));
  const scene = await director.send({ type: 'scene.start', plan: { game: 'pips', dangers } });
  await director.send({ type: 'pips.callRoll', scene });
  for (const { character } of bots) {
    await director.send({ type: 'pips.roll', scene, character }, [d(6, 5), d(6, 4), d(6, 1)]);
    await director.send({ type: 'pips.deduct', scene, character });
  }
  const { round, dangers: inPlay } = director.view.game.pips.scene;
  await director.send({ type: 'pips.threaten', round: round.id, danger: inPlay[0].id });
  await director.send({ type: 'pips.playersAct', round: round.id });
  for (const { character } of bots) {
    await director.send({ type: 'pips.pass', round: round.id, character });
  }
  await director.send({ type: 'clock.start', name: 'Dawn', segments: 4 });
  await director.send({ type: 'board.open' });
  const character = await director.send({ type: 'tic.addNpc', name: 'The Bride', stakes: 8 });
  await director.send({ type: 'talk.speak', character, text: 'The deck tilts.' });
  await table.bot('Wren');
  await expect(stageOf(gm)).toContainText('Yet to roll');
  await resize(gm, SIZES.laptop);
  await expect.poll(() => wordsOutOfSight(stageOf(gm))).toEqual([]);
  await expect(gm.button('Tools for the board')).toBeVisible();
});
