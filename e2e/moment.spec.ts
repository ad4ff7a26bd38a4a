import { company } from './spectator-story.ts';
import { d, expect, test, type Person } from './support/index.ts';

const stageOf = (person: Person) => person.getByRole('region', { name: 'Stage' });
const die = (place, name: string) => place.getByRole('img', { name });

test.use({ scriptedDice: true });

test('the table, a spectator, the overlay and a replay show the same moment', async ({ table }) => {
  const { gm, lucrezia, bruno, ...play } = await company(table);
  const { spectator: link } = await table.links();
  const overlay = await table.visitor(link.replace('#', '/overlay#'));
  const plate = overlay.getByRole('region', { name: 'Stakes' });
  const latestRoll = overlay.getByRole('region', { name: 'Latest roll' });
  const watcher = await table.spectator({ phone: true });
  const host = await table.gm();
  const stages = [stageOf(host), stageOf(watcher)];
  const choose = (bot, call, choice) =>
    bot.send({ type: 'tic.choose', call, character: bot.character, choice });
  const roll = (call, choice, face) =>
    lucrezia.send({ type: 'tic.roll', call, character: lucrezia.character, choice }, [face]);

  const masque = await play.openMasque();

  await test.step('resized Chaos', async () => {
    const call = await play.callStakes();
    await choose(lucrezia, call, 'chaos');
    const { character } = lucrezia;
    await gm.send({ type: 'tic.ruleChaos', call, character, stakes: 4 }, [d(4, 2)]);
    for (const place of [...stages, plate]) {
      await expect(die(place, 'd4 showing 2')).toBeVisible();
      await expect(die(place, 'd10 showing 9')).toHaveCount(0);
    }
    await gm.send({ type: 'tic.withdraw', call });
  });

  await test.step('No help', async () => {
    const call = await play.callStakes();
    await choose(lucrezia, call, 'words');
    await choose(bruno, call, 'words');
    const helped = await roll(call, 'words', d(10, 9));
    for (const place of [...stages, latestRoll]) await expect(place).toContainText(/\+ ?1/);
    await gm.send({ type: 'tic.reverse', roll: helped, step: 'assists' });
    for (const place of [...stages, latestRoll]) {
      await expect(place).toContainText('Success with cost');
      await expect(place).not.toContainText(/\+ ?1/);
    }
  });

  await test.step('an overruled failure in a clash', async () => {
    const call = await gm.send({ type: 'tic.call', kind: 'all', stakes: 8 }, [d(8, 6)]);
    await choose(lucrezia, call, 'violence');
    await choose(bruno, call, 'absence');
    const failure = await roll(call, 'violence', d(6, 2));
    for (const place of [...stages, plate]) await expect(place).toContainText('d10 · Dire');
    await gm.send({ type: 'tic.overrule', roll: failure, outcome: 'clean' });
    for (const place of [...stages, plate]) await expect(place).toContainText('d8 · Serious');
  });

  await gm.send({ type: 'scene.end', scene: masque });

  await test.step('an injury whose cause is too long at first, and a healing roll', async () => {
    await host.getByRole('listitem', { name: 'Bruno' }).hover();
    await host.button('Edit Bruno').click();
    const cause = host.getByLabel('Cause of a new injury');
    await cause.fill('A fall '.repeat(10));
    await expect(host.getByRole('dialog')).toContainText('A cause can have at most 60');
    await cause.fill('A fall');
    await host.button('Injure until healed').click();
    await host.keyboard.press('Escape');
    await host.button('Healing roll').click();
    for (const place of [...stages, plate]) await expect(place).toContainText(/Healing Stakes/i);
    await host.button('Withdraw').click();
    await gm.until(({ view }) => view.game.tic.calls.length === 0);
  });

  const broadside = await play.openBroadside();

  await test.step('a new Danger Level, a turn taken back, and the last player Down', async () => {
    await gm.send({ type: 'pips.setDangerLevel', scene: broadside, dangerLevel: 4 });
    for (const stage of stages) await expect(stage).toContainText('DL 4 next round');

    const round = () => gm.view.game.pips.scene.round;
    const act = { type: 'pips.act', round: round().id, character: lucrezia.character } as const;
    await lucrezia.send(act);
    await gm.until(() => round().turns[0]);
    await lucrezia.send({ type: 'pips.takeBack', turn: round().turns[0].id });
    await expect(overlay.entries('Lucrezia acts')).toContainText('Taken back by Lucrezia');
    await expect(plate).toContainText(/Danger Level 2.*The players act/s);

    await lucrezia.send(act);
    await gm.send({ type: 'cast.tag', character: bruno.character, tag: 'down', on: true });
    for (const place of [...stages, plate]) await expect(place).toContainText('Judgement');
  });

  await test.step('the only one left sits out, with pips in hand', async () => {
    await gm.send({ type: 'pips.sitOut', scene: broadside, character: lucrezia.character });
    for (const place of [...stages, plate]) await expect(place).toContainText('Nobody can act');
    await expect(overlay.getByRole('list', { name: 'Cast' })).toContainText('Sitting out');
  });

  await gm.send({ type: 'scene.end', scene: broadside });
  const replay = stageOf(watcher);
  async function stepBackTo(text: string) {
    const slider = watcher.getByRole('slider');
    await slider.press('End');
    while (!(await replay.getByRole('article').innerText()).includes(text)) {
      await expect(slider).not.toHaveAttribute('aria-valuetext', /^1 of/);
      await slider.press('ArrowLeft');
    }
  }

  await watcher.goto(link.replace('#', `/scenes/${broadside}#`));
  await stepBackTo('Taken back by Lucrezia');
  await expect(replay).toContainText('Danger Level 2 · Round 1 · The players act');

  await watcher.goto(link.replace('#', `/scenes/${masque}#`));
  await stepBackTo('Success with cost');
  await expect(die(replay, 'd10 showing 9')).toHaveCount(2);
  await expect(replay.getByRole('article')).not.toContainText('+ 1');
});
