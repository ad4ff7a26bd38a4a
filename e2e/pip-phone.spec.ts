import type { Locator } from '@playwright/test';
import { Crowd, SIZES } from './support/crowd.ts';
import { d, expect, test, type Person } from './support/index.ts';
import { whyOutOfSight, wordsOutOfSight } from './support/sight.ts';

test.use({ scriptedDice: true });

const SMALL = SIZES['small phone'];
const KEYBOARD = SIZES['phone with its keyboard up'];
const PHONES = [SMALL, { width: 667, height: 375 }, KEYBOARD];
const PRICE = 'I lose my father’s sword in the canal, and the Cardinal learns my true name';

/** These parts are wholly in sight, and no word at the table is cut. */
async function expectInSight(person: Person, size: typeof SMALL, parts: Locator[]) {
  await person.setViewportSize(size);
  const faults = async () => [
    ...(await Promise.all(parts.map(whyOutOfSight))).filter(Boolean),
    ...(await wordsOutOfSight(person.getByRole('main'))),
  ];
  await expect.poll(faults, `${size.width} by ${size.height}`).toEqual([]);
}

/** Three of six players have made an offer, and the others have their pips. */
async function haggle(crowd: Crowd) {
  const scene = await crowd.pipScene();
  await crowd.director.send({ type: 'pips.callRoll', scene });
  await crowd.takePips(crowd.cast.slice(3));
  for (const bot of crowd.cast.slice(0, 3)) {
    const hand = { scene, character: bot.character };
    await crowd.play(bot, { type: 'pips.roll', ...hand });
    await crowd.play(bot, { type: 'pips.offer', ...hand, text: PRICE, stepDown: 'violence' });
  }
  return scene;
}

test('a long description gives way to the dangers', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const readAloud = 'The water is black and rising. '.repeat(8).trim();
  const plan = { game: 'pips', title: 'Escape', readAloud } as const;
  const scene = await crowd.director.send({ type: 'scene.start', plan });
  const gm = await table.gm({ phone: true, viewport: SMALL });
  await expectInSight(gm, KEYBOARD, [gm.getByRole('list', { name: 'Turn order' })]);
  await crowd.director.send({ type: 'pips.addDanger', scene, name: 'Grimaldi’s hired bravos' });
  // The warning of too few dangers leaves the stage at its lowest.
  await expectInSight(gm, KEYBOARD, [gm.getByRole('list', { name: 'Dangers' })]);
  for (const name of ['The tide gate', 'The drowned dead', 'Archers']) {
    await crowd.director.send({ type: 'pips.addDanger', scene, name });
  }
  for (const person of [gm, await crowd.player()]) {
    const stage = person.getByRole('region', { name: 'Stage' });
    const dangers = stage.getByRole('list', { name: 'Dangers' });
    await expectInSight(person, SMALL, [stage.getByRole('article'), dangers]);
    for (const size of PHONES) await expectInSight(person, size, [dangers]);
  }
});

test("the field for the GM's price stays in sight as the keyboard comes up", async ({ table }) => {
  await haggle(await Crowd.gather(table));
  const gm = await table.gm({ phone: true, viewport: SMALL });
  await gm.button('Counter').click();
  const price = gm.getByRole('textbox', { name: 'Price' });
  await price.focus();
  await gm.setViewportSize(KEYBOARD);
  await expect.poll(() => whyOutOfSight(price)).toBeNull();
});

test('offers left unanswered leave the GM the round and the stage', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  await crowd.director.send({ type: 'pips.begin', scene: await haggle(crowd) });
  const { round, dangers } = crowd.game.pips.scene;
  for (const [index, { id }] of dangers.slice(0, 3).entries()) {
    const target = crowd.cast[index + 3].character;
    await crowd.director.send({ type: 'pips.threaten', round: round.id, danger: id, target });
  }
  const gm = await table.gm({ phone: true, viewport: SMALL });
  const always = [gm.button('Players act'), gm.button('End scene')];
  for (const size of PHONES)
    await expectInSight(gm, size, [...always, gm.button('Play Crossbows')]);
  await expect(gm.getByRole('list', { name: 'Threats' })).toBeInViewport({ ratio: 0.98 });

  await gm.button('3 offers').click();
  await expectInSight(gm, KEYBOARD, [...always, gm.button('Accept')]);
  await gm.button('Accept').click();
  await gm.button('Players act').click();
  await expectInSight(gm, KEYBOARD, [gm.button('Skip'), gm.button('End scene')]);
  await gm.button('2 offers').click();
  await expectInSight(gm, KEYBOARD, [gm.button('Accept'), gm.button('End scene')]);
});

test('End scene stays in sight under the buttons that bring people back', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const scene = await crowd.pipScene();
  await director.send({ type: 'pips.callRoll', scene });
  await crowd.takePips();
  await director.send({ type: 'pips.playersAct', round: crowd.game.pips.scene.round.id });
  for (const { character } of cast) await director.send({ type: 'pips.sitOut', scene, character });

  const gm = await table.gm({ phone: true });
  const ways = gm.getByRole('group', { name: 'Out of the scene' }).getByRole('button');
  await expect(ways).toHaveCount(cast.length);
  for (const size of PHONES) await expectInSight(gm, size, [ways.last(), gm.button('End scene')]);
});

test("a debt that is called in on a player's turn leaves them the tray", async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  await crowd.pipScene();
  await crowd.firstTurn();
  await director.send({ type: 'ledger.callIn', item: crowd.game.ledger[0].id });

  const player = await crowd.player();
  await player.getByRole('region', { name: 'Debt called in' }).waitFor();
  const ledger = player.button('Ledger').locator('.plate');
  await expectInSight(player, SMALL, [player.button('Act'), ledger]);
});

test('private notes give way to a second row of dangers on a low screen', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  const scene = await crowd.pipScene();
  for (const name of ['A stray spark', 'The watch', 'Fog']) {
    const danger = await director.send({ type: 'pips.addDanger', scene, name });
    await director.send({ type: 'pips.noteLimits', danger, limits: 'It cannot follow by water.' });
  }
  await director.send({ type: 'pips.callRoll', scene });
  await crowd.takePips();

  const gm = await table.gm({ phone: true });
  await expect(gm.getByRole('list', { name: 'For your eyes only' })).toBeVisible();
  for (const size of [KEYBOARD, SIZES['phone on its side']]) {
    await gm.setViewportSize(size);
    await expect.poll(() => whyOutOfSight(gm.button('Players act'))).toBeNull();
  }
});

test('sideways, an unfolded tray can be folded, and a pause leaves the dice', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const plan = { title: 'The Cardinal’s letter to the Council of Ten, half burnt', text: 'Come.' };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan });
  await crowd.pipScene();
  await crowd.firstTurn();

  const sideways = SIZES['phone on its side'];
  const player = await crowd.player({ phone: true, viewport: sideways });
  await player.button('1 more').click();
  await expectInSight(player, sideways, [player.button('Fewer').locator('.plate')]);
  await player.button('Fewer').click();

  await director.send({ type: 'ledger.callIn', item: crowd.game.ledger[0].id });
  await cast[1].send({ type: 'safety.pause' });
  await player.getByRole('region', { name: 'Game paused' }).waitFor();
  await expectInSight(player, sideways, [player.button('Absence')]);
});

test("a roll on a player's own turn leaves them the tray", async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  const { character } = crowd.cast[0];
  await crowd.pipScene();
  await crowd.firstTurn();
  const terms = { stakes: 10, characters: [character] };
  const call = await director.send({ type: 'tic.call', ...terms }, [d(10, 9)]);
  const answer = { call, character, choice: 'violence' };
  await director.send({ type: 'tic.choose', ...answer });
  await director.send({ type: 'tic.roll', ...answer }, [d(12, 3)]);

  const player = await crowd.player();
  const outcome = player.locator('.stage').getByText('Failure', { exact: true });
  const ledger = player.button('Ledger').locator('.plate');
  await expectInSight(player, SMALL, [player.button('Act'), outcome, ledger]);
});
