import type { Locator } from '@playwright/test';
import { Crowd, SIZES } from './support/crowd.ts';
import { d, expect, test, type Person, type Table } from './support/index.ts';
import { scenery } from './support/paint.ts';
import {
  atSizes,
  brokenWords,
  covered,
  resize,
  shortened,
  whyOutOfSight,
  wordsOutOfSight,
} from './support/sight.ts';

const SMALL = SIZES['small phone'];
const KEYBOARD = SIZES['phone with its keyboard up'];
const SIDEWAYS = { width: 667, height: 375 };
const PHONES = [SMALL, KEYBOARD, SIDEWAYS];
const LONG = 'My oldest friend learns that it was I who sold the lamplighters. '.repeat(3).trim();
const PRICE = 'My oldest friend learns that it was I who sold the lamplighters to the Cardinal';
const LONG_NAMES = ['The fire in the eastern reading room', 'A panicking crowd of undergraduates'];

test.use({ scriptedDice: true });

async function inSight(when: string, ...parts: Locator[]) {
  for (const part of parts) await part.waitFor();
  for (const part of parts) expect.soft(await whyOutOfSight(part), `${when}: ${part}`).toBeNull();
}

/** By how many pixels the pip board's contents are taller than the board. */
function spillOf(person: Person): Promise<number> {
  return person.locator('.board .layout').evaluate((layout) => {
    const [upper, , lower] = Array.from(layout.children, (part) => part.getBoundingClientRect());
    return Math.round(lower.bottom - upper.top - layout.clientHeight);
  });
}

/** A crowded pip scene, at its questions. */
async function pipScene(table: Table) {
  const crowd = await Crowd.gather(table);
  const scene = await crowd.pipScene();
  return { crowd, scene, director: crowd.director, cast: crowd.cast };
}

/** The same, at the first player's turn against four threats. */
async function pipRound(table: Table) {
  const { crowd, director, cast } = await pipScene(table);
  const round = await crowd.firstTurn();
  return { crowd, round, director, cast };
}

/** The GM's small phone in Judgement, with a threat selected. */
async function judging(table: Table) {
  const { crowd, round, director, cast } = await pipRound(table);
  for (const bot of cast) {
    await crowd.play(bot, { type: 'pips.act', round, character: bot.character });
  }
  const gm = await table.gm({ phone: true, viewport: SMALL });
  await gm.button('Judge Grimaldi').click();
  return { crowd, director, gm };
}

test('the GM can read all the words of a selected threat', async ({ table }) => {
  const { gm } = await judging(table);
  const words = gm.getByRole('region', { name: 'Pip panel' }).getByText('over the rail');
  await resize(gm, SIDEWAYS);
  await expect(words).toBeInViewport({ ratio: 1 });
  await inSight('sideways', gm.button('Next round'), gm.button('Undo'));

  await resize(gm, KEYBOARD);
  await inSight('keyboard up', gm.button('Next round'), gm.button('Lands'));
  const selected = gm.getByRole('group', { name: 'Selected card' });
  await selected.press('End');
  await expect
    .poll(() => selected.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight))
    .toBeLessThan(1);
});

test("a player's roll does not close the consequences that the GM is choosing", async ({
  table,
}) => {
  const { crowd, director, gm } = await judging(table);
  const [lead] = crowd.cast;
  await gm.button('Lands').click();
  await gm.button('Consequences…').click();
  const call = await director.send({ type: 'tic.call', stakes: 12 }, [d(12, 8)]);
  const answer = { call, character: lead.character, choice: 'words' } as const;
  await crowd.play(lead, { type: 'tic.choose', ...answer });
  await crowd.play(lead, { type: 'tic.roll', ...answer }, [d(4, 3)]);
  await gm.locator('main').getByText('Failure').waitFor();
  await gm.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(gm.locator('main').getByRole('button', { name: 'Rule otherwise' })).toBeVisible();
});

test('a TIC roll in Judgement leaves the marks and the characters in view', async ({ table }) => {
  const { crowd, director, gm } = await judging(table);
  const [lead] = crowd.cast;
  const board = [gm.button('Lands'), gm.button('Judge Zanni'), gm.button('Undo')];
  await gm.button('Stakes').click();
  await inSight('unfolded', gm.button('Roll Stakes'), ...board);

  const call = await director.send({ type: 'tic.call', stakes: 12 }, [d(12, 8)]);
  const answer = { call, character: lead.character, choice: 'words' } as const;
  await crowd.play(lead, { type: 'tic.choose', ...answer });
  await gm.getByText('to succeed').first().waitFor();
  await gm.button('Judge Grimaldi').click();
  await inSight('called', gm.button('Withdraw'), ...board);

  await crowd.play(lead, { type: 'tic.roll', ...answer }, [d(4, 3)]);
  await gm.getByRole('main').getByText('Failure').waitFor();
  await inSight('a roll ends the selection', gm.button('Rule otherwise'), gm.button('Judge Zanni'));
  await gm.button('Judge Grimaldi').click();
  await inSight('selected again', gm.button('Next round'), gm.button('Lands'));
  await expect.poll(() => wordsOutOfSight(gm.getByRole('main'))).toEqual([]);
});

test('offers of a bargain fit the stage of any laptop', async ({ table }) => {
  const { crowd, scene, director, cast } = await pipScene(table);
  for (const name of LONG_NAMES) await director.send({ type: 'pips.addDanger', scene, name });
  await director.send({ type: 'pips.callRoll', scene });
  await crowd.takePips(cast.slice(2));
  for (const bot of cast.slice(0, 2)) {
    const hand = { scene, character: bot.character };
    await crowd.play(bot, { type: 'pips.roll', ...hand }, [d(6, 4), d(6, 2), d(6, 1)]);
    await crowd.play(bot, { type: 'pips.offer', ...hand, text: PRICE });
  }
  const player = await crowd.player({ viewport: SIZES.laptop });
  await player.button('Withdraw offer').waitFor();
  await inSight('offers', player.getByText('Roll, then deduct or bargain'));
  for (let height = 600; height <= 1080; height += 20) {
    await resize(player, { width: 1366, height });
    expect.soft(await spillOf(player), `${height} px high`).toBeLessThanOrEqual(1);
  }
});

test("the GM's panel leaves a phone its stage and its last row", async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  const [lead, friend] = crowd.cast;
  await director.send({ type: 'prep.saveScene', plan: { game: 'tic', title: 'Missing' } });
  const gm = await table.gm({ phone: true, viewport: KEYBOARD });
  await gm.button('Start Missing').waitFor();
  const headline = gm.getByRole('heading', { name: 'The stage is yours' });
  await inSight('between scenes', headline, gm.button('Roll Stakes'), gm.button('Undo'));

  await crowd.ticScene();
  const lastRow = [gm.button('End scene'), gm.button('Undo')];
  const opponent = crowd.game.tic.npcs[0].id;
  await director.send({ type: 'tic.setStakes', opponent });
  const characters = [lead.character];
  const call = await director.send({ type: 'tic.call', characters, opponent, stakes: 8 }, [
    d(8, 5),
  ]);
  await crowd.play(friend, { type: 'tic.declare', character: friend.character, choice: 'words' });
  await inSight(
    'a call and a declaration',
    gm.button('Not now'),
    gm.button('Roll Stakes'),
    ...lastRow,
  );
  await gm.button('Not now').click();
  await gm.button('Not now').waitFor({ state: 'hidden' });
  await inSight('a call', gm.button('Withdraw'), ...lastRow);
  await gm.button('Stakes').click();
  await inSight('a call, unfolded', gm.button('Call details'), ...lastRow);
  await director.send({ type: 'tic.withdraw', call });

  await resize(gm, SIZES.laptop);
  await gm
    .getByRole('region', { name: 'Stakes panel' })
    .getByRole('combobox')
    .first()
    .selectOption({ label: 'All declare' });
  for (const size of [SMALL, KEYBOARD]) {
    await resize(gm, size);
    await inSight(
      `all declare, ${size.width} px wide`,
      gm.button('Roll Stakes').or(gm.button('Call for a Choice')),
      ...lastRow,
    );
    await expect(gm.getByText('All declare: 6 characters')).toBeVisible();
  }
});

test('on a turn, the Counter buttons leave the arrows clear', async ({ table }) => {
  const { crowd } = await pipRound(table);
  const player = await crowd.player();
  const counter = player.button('Counter Grimaldi');
  await counter.waitFor();
  await player.locator('.head').first().waitFor();
  for (const size of [KEYBOARD, SMALL, SIZES.phone, SIDEWAYS, SIZES.laptop]) {
    await resize(player, size);
    const where = `${size.width} by ${size.height}`;
    await inSight(where, counter, player.button('Pass'));
    const button = await counter.boundingBox();
    const arrows = await player.locator('.links').boundingBox();
    const clear = arrows.y + arrows.height - (button.y + button.height);
    expect.soft(clear, `${where}: the arrows' length`).toBeGreaterThanOrEqual(14);
    expect.soft(await spillOf(player), where).toBeLessThanOrEqual(1);
  }
});

test("a pip scene opens on the GM's small phone with its dangers, and whole names", async ({
  table,
}) => {
  const { scene, director } = await pipScene(table);
  const gm = await table.gm({ phone: true, viewport: SMALL });
  await director.send({ type: 'talk.narrate', text: `${PRICE}, and somewhere a bell rings.` });
  await gm.getByRole('main').getByText('a bell rings').waitFor();
  await gm.button('Call the roll').waitFor();
  await expect(gm.getByRole('list', { name: 'Dangers' })).toBeInViewport({ ratio: 1 });
  await inSight('questions', gm.button('Call the roll'));
  expect(await spillOf(gm)).toBeLessThanOrEqual(1);

  const name = 'Konstantinopoulou';
  (await table.bot(name)).client.close();
  await director.send({ type: 'pips.callRoll', scene });
  await gm.button(`Attend to ${name}`).click();
  const written = gm.getByRole('region', { name: 'Pip panel' }).getByText(name);
  await inSight('name', written);
  expect(await written.evaluate((text) => text.getClientRects().length), 'lines').toBe(1);
});

test('the top bar of a small phone keeps its parts apart while offline', async ({ table }) => {
  const ana = await table.player('Ana', { phone: true, viewport: SMALL });
  await table.spectator();
  const bar = ana.getByRole('banner');
  await expect(bar).toContainText('1 watching');
  await ana.context().setOffline(true);
  await expect(bar).toContainText('Offline, reconnecting');
  const pause = await ana.button('Pause').boundingBox();
  const icon = await ana.button('Pause').locator('svg').boundingBox();
  expect(icon.x - pause.x).toBeGreaterThan(8);
  expect((await bar.getByRole('heading').boundingBox()).width).toBeGreaterThan(40);
  await inSight('offline', bar.getByRole('button').last());
});

test("a danger's track leaves its threat's verdict whole", async ({ table }) => {
  const { crowd, director, round } = await pipRound(table);
  const { threats } = crowd.game.pips.scene.round;
  for (const bot of crowd.cast) {
    await crowd.play(bot, { type: 'pips.act', round, character: bot.character });
  }
  for (const [index, segments] of [12, 8, 4, 12].entries()) {
    const danger = crowd.game.pips.scene.dangers[index].id;
    await director.send({ type: 'pips.setProgress', danger, segments, filled: 3 });
    if (index < 3)
      await director.send({ type: 'pips.markThreat', threat: threats[index].id, mark: 'blunted' });
  }
  const gm = await table.gm();
  const verdicts = gm.getByRole('list', { name: 'Threats' }).locator('.status');
  await expect(verdicts).toHaveCount(4);
  await atSizes(gm, [SIZES['full HD'], SIZES.laptop], () => shortened(verdicts));
  await director.send({ type: 'board.open' });
  await gm.button('Tools for the board').waitFor();
  await atSizes(gm, [SIZES.laptop], () => shortened(verdicts));
});

test("five helpers leave the rolled number clear, and the roller's name its ellipsis", async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const [lead, ...helpers] = crowd.cast;
  await crowd.ticScene();
  const opponent = crowd.game.tic.npcs[0].id;
  const call = await crowd.director.send({ type: 'tic.call', opponent, stakes: 10, fumble: LONG }, [
    d(10, 9),
  ]);
  const answer = { call, character: lead.character, choice: 'words' } as const;
  await crowd.play(lead, { type: 'tic.choose', ...answer });
  for (const bot of helpers) {
    await crowd.play(bot, {
      type: 'tic.assist',
      ...answer,
      character: bot.character,
      lead: lead.character,
    });
  }
  await crowd.play(lead, { type: 'tic.roll', ...answer }, [d(12, 1)]);
  const gm = await table.gm();
  const side = gm.locator('.duel .side').first();
  const badge = side.getByText('+5');
  await atSizes(gm, [...PHONES, SIZES.laptop], () => covered(badge, side.locator('svg text')));
  await expect(side.locator('.caption p')).toHaveCSS('white-space', 'nowrap');
});

test('a long price fits in the hand, whoever names it', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const [lead] = crowd.cast;
  const scene = await crowd.pipScene();
  await crowd.director.send({ type: 'pips.callRoll', scene });
  const hand = { scene, character: lead.character };
  await crowd.play(lead, { type: 'pips.roll', ...hand }, [d(6, 4), d(6, 2), d(6, 1)]);
  const offer = { type: 'pips.offer', ...hand, text: LONG, stepDown: 'patience' } as const;
  await crowd.play(lead, offer);
  const player = await crowd.player();
  await player.button('Withdraw offer').waitFor();
  await atSizes(player, PHONES, () => shortened(player.locator('.dock')));
  await crowd.director.send(offer);
  await player.button('Refuse').waitFor();
  await atSizes(player, PHONES, () => shortened(player.locator('.dock')));
});

test('on a turn over a board, the threat can be read and the hand fits', async ({ table }) => {
  const { crowd, director } = await pipRound(table);
  const [lead] = crowd.cast;
  await director.send({ type: 'board.open' });
  const player = await crowd.player();
  const dock = player.locator('.dock');
  await player.button('Pass').waitFor();
  await atSizes(player, PHONES, async () => {
    await expect(dock.getByText('over the rail')).toBeInViewport({ ratio: 1 });
    return wordsOutOfSight(player.getByRole('main'));
  });

  const characters = [lead.character];
  const call = await director.send({ type: 'tic.call', characters, stakes: 8 }, [d(8, 2)]);
  const answer = { call, character: lead.character, choice: 'words' } as const;
  await crowd.play(lead, { type: 'tic.choose', ...answer });
  await crowd.play(lead, { type: 'tic.roll', ...answer }, [d(4, 3)]);
  await dock.getByRole('group', { name: 'Counter a threat' }).waitFor();
  await expect(dock.getByText('They come over the rail')).toBeVisible();
  await atSizes(player, PHONES, async () => [
    ...(await shortened(dock)),
    ...(await wordsOutOfSight(player.getByRole('main'))),
  ]);
});

test('a toast covers neither the moment nor a control', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  const [lead] = crowd.cast;
  await crowd.ticScene();
  const player = await crowd.player();
  await player.button('Declare').waitFor();
  // The toast must outlast the test.
  await player.evaluate(() => {
    const start = setTimeout;
    Object.assign(window, { setTimeout: (act, ms) => start(act, ms === 6000 ? 600_000 : ms) });
  });
  await crowd.play(lead, { type: 'tic.declare', character: lead.character, choice: 'words' });
  await director.send({ type: 'tic.sayYes', proposals: [crowd.game.tic.proposals[0].id] });
  await director.send({ type: 'tic.call', stakes: 8, reason: LONG }, [d(8, 5)]);
  const toast = player.getByText('The GM says yes: no roll needed.', { exact: true });
  await player.button('Roll').waitFor();
  const needed = player.getByRole('main').or(player.getByRole('banner').getByRole('button'));
  const faultsFor = (parts) => async () => [
    ...(await covered(toast, parts)),
    ...(await shortened(player.locator('.dock'))),
  ];
  const withTabs = needed.or(player.locator('nav button'));
  await atSizes(player, [SMALL, SIDEWAYS, SIZES.laptop], faultsFor(withTabs));
  // Someone who is typing can spare the tabs, but no row of the table.
  await atSizes(player, [KEYBOARD], faultsFor(needed));
});

test("a spectator's zoom leaves the board's notice clear", async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const picture = await crowd.upload(scenery('dark'));
  const spectator = await table.spectator({ phone: true });
  await spectator.route(/images\//, (route) => route.fulfill({ status: 404, body: '' }));
  await crowd.director.send({ type: 'board.open', picture });
  const notice = spectator.getByText('The picture is not available.');
  await notice.waitFor();
  const zoom = spectator.getByRole('group', { name: 'Board tools' }).getByRole('button');
  await atSizes(spectator, [SMALL, SIDEWAYS], () => covered(notice, zoom));
});

test('a phone says whose debt is called in over a board, and names the clocks', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director } = crowd;
  await crowd.ticScene();
  await director.send({ type: 'board.open' });
  const debt = { character: crowd.cast[0].character, npc: crowd.game.tic.npcs[0].id, text: LONG };
  const item = await director.send({ type: 'ledger.add', ...debt });
  await director.send({ type: 'ledger.callIn', item });
  const gm = await table.gm({ phone: true });
  const card = gm.getByRole('region', { name: 'Debt called in' });
  await gm.button('Settle').waitFor();
  await atSizes(gm, PHONES, async () => {
    await expect(card.getByText('Lucrezia')).toBeVisible();
    return wordsOutOfSight(card);
  });

  const player = await crowd.player();
  const clock = player.getByRole('list', { name: 'On the table' }).getByText('Midnight');
  await clock.waitFor();
  await atSizes(player, [SMALL, SIDEWAYS], () => shortened(clock));
});

test('on a turn, a phone shows the threat, and Help with its cost', async ({ table }) => {
  const { crowd, director, cast } = await pipRound(table);
  const player = await crowd.player();
  const dock = player.locator('.dock');
  const faults = async () => [...(await shortened(dock)), ...(await wordsOutOfSight(dock))];
  for (const size of [SMALL, SIDEWAYS, SIZES['phone on its side'], SIZES.laptop]) {
    await resize(player, size);
    await inSight(`${size.width} px`, player.button('Violence'), player.button('Absence'));
  }
  await resize(player, KEYBOARD);
  await expect(dock.getByText('over the rail')).toBeInViewport({ ratio: 1 });
  await expect(dock.getByRole('group', { name: 'Choices' })).toBeHidden();

  const { character } = cast[1];
  const call = await director.send({ type: 'tic.call', characters: [character], stakes: 8 }, [
    d(8, 1),
  ]);
  await crowd.play(cast[1], { type: 'tic.choose', call, character, choice: 'violence' });
  await expect(player.button('Help Brother Matteo')).toContainText('Costs a pip and your turn');
  await atSizes(player, PHONES, async () => [...(await faults()), ...(await brokenWords(dock))]);
  await director.send({ type: 'board.open' });
  await dock.getByText('over the rail').waitFor();
  await atSizes(player, PHONES, faults);
});

test("the dangers' buttons keep their words whole, and give way to the Stakes", async ({
  table,
}) => {
  const { crowd, scene, director } = await pipScene(table);
  await director.send({ type: 'pips.callRoll', scene });
  await crowd.takePips();
  const gm = await table.gm({ phone: true, viewport: SMALL });
  const dangers = gm.getByRole('group', { name: 'Dangers that can act' });
  await dangers.waitFor();
  await atSizes(gm, PHONES, () => brokenWords(dangers));
  await gm.button('Stakes').click();
  await expect(dangers).toBeHidden();
  await inSight('sideways', gm.button('Roll Stakes'), gm.button('Undo'));

  await crowd.threaten(crowd.cast.toReversed());
  await director.send({ type: 'pips.playersAct', round: crowd.game.pips.scene.round.id });
  await gm.button('Play for').click();
  const counters = gm.getByRole('group', { name: 'Counter a threat' });
  const asOnTheStage = crowd.game.pips.scene.dangers.map(({ name }) => name).toReversed();
  await expect(counters.getByRole('button')).toContainText(asOnTheStage);
  await atSizes(gm, PHONES, () => brokenWords(counters));
});

test("a bargain's list of dice can be read on a phone", async ({ table }) => {
  const { crowd, scene, director, cast } = await pipScene(table);
  await director.send({ type: 'pips.callRoll', scene });
  const roll = { type: 'pips.roll', scene, character: cast[0].character } as const;
  await crowd.play(cast[0], roll, [d(6, 4), d(6, 2), d(6, 1)]);
  const player = await crowd.player({ phone: true, viewport: KEYBOARD });
  const list = player.getByLabel('TIC die to step down');
  await inSight('keyboard up', list, player.button('Bargain for'));
  expect((await list.boundingBox()).width).toBeGreaterThan(180);
});

test('Act for a player keeps Roll in view, and clear of the focus', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  await crowd.ticScene();
  const characters = crowd.cast.map(({ character }) => character);
  const terms = { kind: 'each', characters, stakes: 8 } as const;
  const call = await crowd.director.send({ type: 'tic.call', ...terms }, [d(8, 5)]);
  for (const [index, choice] of (['words', 'chaos', 'patience'] as const).entries()) {
    const bot = crowd.cast[index];
    await crowd.play(bot, { type: 'tic.choose', call, character: bot.character, choice });
  }
  const gm = await table.gm({ phone: true, viewport: SMALL });
  await gm.button('Act for a player').click();
  const dialog = gm.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Lucrezia' }).check();
  for (const size of PHONES) {
    await resize(gm, size);
    await dialog.getByRole('radio').first().focus();
    await inSight(`${size.width} px`, dialog.getByRole('button', { name: 'Roll', exact: true }));
    const die = dialog.getByRole('group', { name: 'Choices' }).getByRole('button').first();
    await die.focus();
    await inSight(`${size.width} px, focused`, die);
  }
  await dialog.getByRole('button', { name: /^Violence/ }).click();
  await inSight('sideways', dialog.getByRole('button', { name: 'No defeat' }));
  await resize(gm, KEYBOARD);
  const who = dialog.getByRole('paragraph').getByText('Lucrezia');
  await inSight('keyboard up', who, dialog.getByRole('button', { name: 'No defeat' }));
});

test('a debt in a pip round leaves a player the targets, and the GM room to type', async ({
  table,
}) => {
  const { crowd, scene, director } = await pipScene(table);
  await director.send({ type: 'pips.callRoll', scene });
  await crowd.takePips();
  await director.send({ type: 'ledger.callIn', item: crowd.game.ledger[0].id });
  const gm = await table.gm({ phone: true, viewport: KEYBOARD });
  await gm.getByRole('textbox', { name: 'What it attempts' }).focus();
  await gm.getByRole('region', { name: 'Debt called in' }).waitFor();
  await atSizes(gm, [KEYBOARD], () => wordsOutOfSight(gm.getByRole('main')));
  await expect(gm.button('Leave it standing')).toBeHidden();

  await crowd.threaten();
  await director.send({ type: 'pips.playersAct', round: crowd.game.pips.scene.round.id });
  const player = await crowd.player({ phone: true, viewport: SMALL });
  await expect(player.button('Counter The tide gate')).toContainText('at Brother Matteo');
  await atSizes(player, PHONES, () => wordsOutOfSight(player.getByRole('main')));
});

test('with the keyboard up, the tray stays while the moment has room for it', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  await crowd.ticScene();
  const viewport = SIZES['phone with its keyboard up'];
  const player = await crowd.player({ phone: true, viewport });
  const clock = player.getByRole('list', { name: 'On the table' }).getByText('Midnight');
  await expect(clock).toBeInViewport({ ratio: 1 });

  await crowd.director.send({ type: 'tic.call', stakes: 8 });
  await expect(player.button('Roll')).toBeInViewport({ ratio: 1 });
  await expect(clock).toBeInViewport({ ratio: 1 });
});
