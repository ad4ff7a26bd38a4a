import { company } from './spectator-story.ts';
import { d, expect, test, type Person } from './support/index.ts';

const stageOf = (person: Person) => person.getByRole('region', { name: 'Stage' });
const die = (place, name: string) => place.getByRole('img', { name });

test.use({ scriptedDice: true });

/** Such as "calls · d10=9", or "scene · players" in a pip round. */
function momentOn(screen: Person): Promise<string> {
  return screen.locator('[data-moment]').evaluate(({ dataset: { moment, stakes, phase } }) => {
    return [moment, stakes, phase].filter(Boolean).join(' · ');
  });
}

test('the table, a spectator, the TV, the overlay and a replay show the same moment', async ({
  table,
}) => {
  const { gm, lucrezia, bruno, ...play } = await company(table);
  const { spectator: link } = await table.links();
  const overlay = await table.visitor(link.replace('#', '/overlay#'));
  const tv = await table.visitor(link.replace('#', '/tv#'));
  const watcher = await table.spectator({ phone: true });
  const host = await table.gm();
  const screens = [host, watcher, tv, overlay];
  const stages = screens.map(stageOf);

  /** Every screen names this moment, and says these words. */
  async function allShow(moment: string, ...words: (string | RegExp)[]) {
    await expect.poll(() => Promise.all(screens.map(momentOn))).toEqual(screens.map(() => moment));
    for (const stage of stages) {
      for (const text of words) await expect(stage).toContainText(text);
    }
  }
  const choose = (bot, call, choice) =>
    bot.send({ type: 'tic.choose', call, character: bot.character, choice });
  const roll = (call, choice, face) =>
    lucrezia.send({ type: 'tic.roll', call, character: lucrezia.character, choice }, [face]);

  await allShow('free-play');
  const masque = await play.openMasque();
  await allShow('scene · d8', 'Three hundred candles');
  // A die that nobody has rolled shows no face.
  for (const stage of stages) await expect(die(stage, 'showing')).toHaveCount(0);

  await test.step('a handout shown to all, and a declaration that ends it', async () => {
    const plan = { title: 'The invitation', text: 'Masks until midnight.' };
    const handout = await gm.send({ type: 'prep.saveHandout', plan });
    await gm.send({ type: 'handout.reveal', handout, plan, spotlight: true });
    await allShow('spotlight · d8', plan.text);
    await bruno.send({ type: 'tic.declare', character: bruno.character, choice: 'patience' });
    await allShow('proposals · d8', 'Patience');
    const { view } = await gm.until(({ view }) => view.game.tic.proposals.length > 0);
    await gm.send({ type: 'tic.notNow', proposal: view.game.tic.proposals[0].id });
  });

  await test.step('resized Chaos', async () => {
    const call = await play.callStakes();
    await allShow('calls · d10=9', 'The guard bars the stair.');
    await choose(lucrezia, call, 'chaos');
    const { character } = lucrezia;
    await gm.send({ type: 'tic.ruleChaos', call, character, stakes: 4 }, [d(4, 2)]);
    for (const place of stages) {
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
    await allShow('roll · d10=9', 'Clean success', /\+ ?1/);
    await gm.send({ type: 'tic.reverse', roll: helped, step: 'assists' });
    for (const place of stages) {
      await expect(place).toContainText('Success with cost');
      await expect(place).not.toContainText(/\+ ?1/);
    }
  });

  await test.step('an overruled failure in a clash', async () => {
    const call = await gm.send({ type: 'tic.call', kind: 'all', stakes: 8 }, [d(8, 6)]);
    await choose(lucrezia, call, 'violence');
    await choose(bruno, call, 'absence');
    const failure = await roll(call, 'violence', d(6, 2));
    await allShow('calls · d10', 'Failure', 'Dire');
    await gm.send({ type: 'tic.overrule', roll: failure, outcome: 'clean' });
    await allShow('calls · d8', 'Clean success');
    for (const stage of stages) await expect(stage).not.toContainText('Dire');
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
    for (const place of stages) await expect(place).toContainText(/Healing Stakes/i);
    await host.button('Withdraw').click();
    await gm.until(({ view }) => view.game.tic.calls.length === 0);
  });

  const broadside = await play.openBroadside((phase) => allShow(`scene · ${phase}`));
  await allShow('scene · players', /Cannon fire.*Lucrezia/s);

  await test.step('a new Danger Level, a turn taken back, and the last player Down', async () => {
    await gm.send({ type: 'pips.setDangerLevel', scene: broadside, dangerLevel: 4 });
    for (const stage of stages) await expect(stage).toContainText('DL 4 next round');

    const round = () => gm.view.game.pips.scene.round;
    const act = { type: 'pips.act', round: round().id, character: lucrezia.character } as const;
    await lucrezia.send(act);
    await gm.until(() => round().turns[0]);
    await lucrezia.send({ type: 'pips.takeBack', turn: round().turns[0].id });
    await expect(overlay.entries('Lucrezia acts')).toContainText('Taken back by Lucrezia');
    await allShow('scene · players', /DL 2.*Round 1/s);

    await lucrezia.send(act);
    await gm.send({ type: 'cast.tag', character: bruno.character, tag: 'down', on: true });
    await allShow('scene · judgement', 'Judgement');
  });

  await test.step('the only one left sits out, with pips in hand', async () => {
    await gm.send({ type: 'pips.sitOut', scene: broadside, character: lucrezia.character });
    await allShow('scene · judgement', 'Nobody can act', /Sit(s|ting) out/i);
  });

  await gm.send({ type: 'scene.end', scene: broadside });
  await allShow('free-play');
  const replay = stageOf(watcher);
  async function stepBackTo(text: string) {
    const slider = watcher.getByRole('slider');
    await slider.press('End');
    while (!(await replay.innerText()).includes(text)) {
      await expect(slider).not.toHaveAttribute('aria-valuetext', /^1 of/);
      await slider.press('ArrowLeft');
    }
  }

  await watcher.goto(link.replace('#', `/scenes/${broadside}#`));
  await stepBackTo('Taken back by Lucrezia');
  expect(await momentOn(watcher)).toBe('scene · players');
  await expect(replay).toContainText(/DL 2.*Round 1/s);

  await watcher.goto(link.replace('#', `/scenes/${masque}#`));
  await stepBackTo('Success with cost');
  await expect(die(replay, 'd10 showing 9')).toHaveCount(2);
  await expect(replay).not.toContainText(/\+ ?1/);
});
