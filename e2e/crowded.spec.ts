import type { Locator } from '@playwright/test';
import { pieceOf } from './support/board.ts';
import { Crowd, SIZES } from './support/crowd.ts';
import { d, expect, test, type Person, type Table } from './support/index.ts';
import { controlsInView, whyOutOfSight, wordsOutOfSight } from './support/sight.ts';

const MOST_CONTROLS = 35;
const NARROWEST_FIELD_PX = 100;

test.use({ scriptedDice: true });

/** At each size, `next`, the tray and all words can be seen whole, among few enough controls. */
async function inSight(moment: string, person: Person, ...next: Locator[]) {
  await next[0].waitFor();
  await expect(
    person.locator('main .button.primary:visible').nth(1),
    'one gold button',
  ).toBeHidden();
  const pause = person.button('Pause');
  const chips = person.getByRole('list', { name: 'On the table' }).locator('.plate');
  const tray = [chips.first(), chips.last()];
  for (const [size, viewport] of Object.entries(SIZES)) {
    await person.setViewportSize(viewport);
    // The page rearranges itself in the frame after a resize.
    await person.evaluate(() => new Promise(requestAnimationFrame));
    const where = `${moment}, on a ${size}`;
    const words = () => wordsOutOfSight(person.getByRole('main'));
    await expect.poll(words, { message: where }).toEqual([]);
    // With the keyboard up, what is left of the stage goes to the moment.
    for (const part of size.includes('keyboard') ? [...next, pause] : [...next, pause, ...tray]) {
      expect.soft(await whyOutOfSight(part), `${where}: ${part}`).toBeNull();
    }
    for (const field of await person.getByRole('main').getByRole('textbox').all()) {
      const { width } = await field.boundingBox();
      expect.soft(width, `${where}: room to write`).toBeGreaterThanOrEqual(NARROWEST_FIELD_PX);
    }
    const controls = await controlsInView(person);
    expect.soft(controls.length, `${where}: ${controls}`).toBeLessThanOrEqual(MOST_CONTROLS);
  }
}

function pixelsCutOff(box: Locator): Promise<number> {
  return box.evaluate(({ children, clientHeight }) => {
    const feet = Array.from(children, (plate: HTMLElement) => plate.offsetTop + plate.offsetHeight);
    return Math.max(...feet) - clientHeight;
  });
}

async function playBothGames(table: Table, { withBoard }: { withBoard: boolean }) {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  const [lead, friend, ...others] = cast;
  await crowd.ticScene('bright');
  if (withBoard) await director.send({ type: 'board.open' });
  else await crowd.overload();
  const gm = await table.gm();
  const player = await crowd.player();
  if (withBoard) for (const person of [gm, player]) await pieceOf(person, 'Zanni').waitFor();
  const dice = [player.button('Violence'), player.button('Absence')];
  const answer = (bot, choice) => ({
    call: crowd.game.tic.calls[0].id,
    character: bot.character,
    choice,
  });

  await test.step('TIC', async () => {
    await inSight('between rolls', gm, gm.button('Roll Stakes'));
    await gm.setViewportSize(SIZES.laptop);
    const lastCard = gm.getByRole('listitem', { name: 'The Veiled Woman' });
    expect.soft(await whyOutOfSight(lastCard), 'the whole cast fits').toBeNull();
    const card = gm.getByRole('listitem', { name: 'Zanni' });
    await card.hover();
    for (const part of [card.getByRole('button', { name: 'Edit' }), card.locator('svg').last()]) {
      expect.soft(await whyOutOfSight(part), 'the pencil covers no die').toBeNull();
    }
    await gm.mouse.move(0, 0);
    await inSight('before declaring', player, player.button('Declare'), ...dice);

    for (const { character } of [friend, others[0]]) {
      const intent = 'to draw the guards away from the great stair';
      await director.send({ type: 'tic.declare', character, choice: 'chaos', intent });
    }
    await inSight('declarations', gm, gm.button('Roll Stakes for all'));
    await gm.setViewportSize(SIZES['phone on its side']);
    if (withBoard) await expect(gm.button('Tools for the board')).toBeVisible();
    const proposals = crowd.game.tic.proposals.map(({ id }) => id);
    await director.send({ type: 'tic.sayYes', proposals });

    const opponent = crowd.game.tic.npcs[0].id;
    const reason = 'The Cardinal’s men bar the stair.';
    await director.send({ type: 'tic.call', opponent, stakes: 10, reason }, [d(10, 7)]);
    await inSight('choosing', player, player.button('Roll'), ...dice);
    await crowd.play(lead, { type: 'tic.choose', ...answer(lead, 'chaos') });
    await inSight('ruling on Chaos', gm, gm.button('Keep the Stakes'));
    await crowd.play(lead, { type: 'tic.choose', ...answer(lead, 'violence') });
    await crowd.play(friend, { type: 'tic.choose', ...answer(friend, 'violence') });
    await inSight('a fight', player, player.button('Disarmed'), player.button('Roll'), ...dice);
    await crowd.play(lead, { type: 'tic.roll', ...answer(lead, 'violence') }, [d(12, 3)]);
    await gm.button('Rule otherwise').first().waitFor();
    await inSight('a failure', gm, gm.button('Roll Stakes'));

    await director.send({ type: 'tic.call', stakes: 8 }, [d(8, 5)]);
    await crowd.play(friend, { type: 'tic.choose', ...answer(friend, 'words') });
    await inSight('helping', player, player.button('Help'), ...dice);
    await director.send({ type: 'tic.withdraw', call: crowd.game.tic.calls[0].id });

    const both = [lead.character, friend.character];
    await director.send({ type: 'tic.call', kind: 'each', characters: both, stakes: 8 }, [d(8, 2)]);
    for (const bot of [friend, lead]) {
      await crowd.play(bot, { type: 'tic.choose', ...answer(bot, 'words') });
    }
    await crowd.play(lead, { type: 'tic.roll', ...answer(lead, 'words') }, [d(4, 4)]);
    await inSight('free again', player, player.button('Declare'), player.button('Help'), ...dice);
    await director.send({ type: 'tic.withdraw', call: crowd.game.tic.calls[0].id });

    const clashing = others.slice(0, 3);
    const characters = clashing.map(({ character }) => character);
    await director.send({ type: 'tic.call', kind: 'all', characters, stakes: 8 }, [d(8, 5)]);
    for (const [index, choice] of ['words', 'patience', 'absence'].entries()) {
      await crowd.play(clashing[index], { type: 'tic.choose', ...answer(clashing[index], choice) });
    }
    await inSight('three to help', player, player.button('Help').nth(2), ...dice);
    await player.setViewportSize(SIZES.laptop);
    const stakesDie = player.locator('.duel .sides').last();
    await expect.poll(() => whyOutOfSight(stakesDie), 'no tool covers the Stakes').toBeNull();
    await director.send({ type: 'tic.withdraw', call: crowd.game.tic.calls[0].id });
  });

  await test.step('One Action per Pip', async () => {
    const scene = await crowd.pipScene('dark');
    await inSight('questions', gm, gm.button('Call the roll'));
    await director.send({ type: 'pips.callRoll', scene });
    await inSight('the pip roll', player, player.button('Roll pip dice'), ...dice);
    await crowd.takePips([friend, ...others]);
    const hand = { scene, character: lead.character };
    await crowd.play(lead, { type: 'pips.roll', ...hand }, [d(6, 5), d(6, 4), d(6, 3)]);
    await inSight('deducting', player, player.button('Deduct'), player.button('Bargain'));
    await crowd.play(lead, { type: 'pips.deduct', ...hand });

    const price = { character: lead.character, text: 'A cutlass finds your arm' };
    await director.send({ type: 'ledger.add', kind: 'bargain', ...price });
    const [threat] = await crowd.threaten();
    await inSight('the dangers act', gm, gm.button('Players act'));
    const round = crowd.game.pips.scene.round.id;
    await director.send({ type: 'pips.playersAct', round });
    await inSight('a turn', player, player.button('Act'), player.button('Pass'));
    for (const size of withBoard ? [] : ['small phone', 'phone', 'phone on its side']) {
      await player.setViewportSize(SIZES[size]);
      const words = player.getByRole('main').getByText('over the rail').filter({ visible: true });
      await expect(words, `what threatens them, on a ${size}`).toBeInViewport({ ratio: 0.5 });
    }
    await inSight('the players act', gm, gm.button('Undo'));

    await director.send({ type: 'tic.call', characters: [lead.character], stakes: 10 }, [d(10, 6)]);
    await crowd.play(lead, { type: 'tic.choose', ...answer(lead, 'words') });
    await inSight('a pivotal roll', player, player.button('Roll'), ...dice);
    await inSight('a pivotal call', gm, gm.button('Withdraw'));
    await lead.send({ type: 'tic.roll', ...answer(lead, 'words') });
    for (const bot of cast) {
      const counters = bot === friend ? threat : undefined;
      await crowd.play(bot, { type: 'pips.act', round, character: bot.character, counters });
    }
    await inSight('Judgement', gm, gm.button('Next round'));

    await gm.setViewportSize(SIZES.laptop);
    await player.setViewportSize(SIZES.phone);
    const { id: turn } = crowd.game.pips.scene.round.turns.at(-1);
    await director.send({ type: 'pips.markAction', turn, mark: 'fails' });
    const idle = await director.send({ type: 'pips.addDanger', scene, name: 'The fog' });
    await director.send({ type: 'pips.setProgress', danger: idle, segments: 3, filled: 0 });
    const verdictOn = (person) =>
      person.getByRole('list', { name: 'Turn order' }).getByText('Fails', { exact: true });
    for (const part of [gm.button('Add progress'), verdictOn(gm), verdictOn(player)]) {
      await expect(part).toBeInViewport({ ratio: 0.9 });
    }

    await director.send({ type: 'tic.call', characters: [friend.character], stakes: 10 }, [
      d(10, 9),
    ]);
    await crowd.play(friend, { type: 'tic.choose', ...answer(friend, 'patience') });
    await friend.send({ type: 'tic.roll', ...answer(friend, 'patience') });
    await gm.button('Rule otherwise').first().waitFor({ state: 'attached' });
    const card = gm
      .getByRole('list', { name: 'Threats' })
      .getByRole('button', { name: /tide gate/ })
      .first();
    await card.click();
    await inSight('marks under a roll', gm, gm.button('Blunted'), gm.button('Next round'));
  });
}

test('in a crowded room, the next act is in view at every size, through both games', ({ table }) =>
  playBothGames(table, { withBoard: false }));

test('so it is with a board on the stage', ({ table }) =>
  playBothGames(table, { withBoard: true }));

test("the GM's fullest roll fits the stage of any laptop", async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const ana = await table.bot('Ana');
  const { character } = ana;
  const opponent = await director.send({ type: 'tic.addNpc', name: 'Warden Pell', stakes: 8 });
  await director.send({ type: 'ledger.add', character, text: 'Bring Pell the missing page' });
  const call = await director.send({ type: 'tic.call', opponent }, [d(8, 5)]);
  const answer = { call, character, choice: 'violence' };
  const intent = 'to knock the lamp out of his hand before he can call the guard';
  await director.send({ type: 'tic.choose', ...answer });
  await director.send({ type: 'tic.commit', ...answer }, [d(20, 2)]);
  const [entry] = Object.keys(director.view.game.tic.rolls);
  await director.send({ type: 'feed.describe', entry, intent });
  await gm.button('Rule otherwise').first().waitFor();

  const card = gm.locator('.duel', { hasText: intent });
  await card.waitFor();
  for (let height = 650; height <= 1100; height += 25) {
    await gm.setViewportSize({ width: 1366, height });
    await expect.soft(card, `${height} px high`).toBeInViewport({ ratio: 0.995 });
  }
});

test('an entrance after a group has rolled cuts off no result', async ({ table }) => {
  const director = await table.gmBot();
  const bots = [await table.bot('Ana'), await table.bot('Bruno')];
  const people = [
    await table.player('Cleo', { phone: true, viewport: { width: 320, height: 568 } }),
    await table.spectator({ viewport: { width: 1366, height: 768 } }),
  ];
  await director.send({ type: 'scene.start', plan: { game: 'tic', title: 'The customs house' } });
  const characters = bots.map(({ character }) => character);
  const opponent = await director.send({ type: 'tic.addNpc', name: 'Inspector Voss' });
  const call = await director.send({ type: 'tic.call', kind: 'each', characters, opponent });
  for (const bot of bots) {
    const attempt = { call, character: bot.character, choice: 'words' } as const;
    await bot.send({ type: 'tic.choose', ...attempt });
    await bot.send({ type: 'tic.roll', ...attempt });
  }
  await director.send({ type: 'tic.addNpc', name: 'Mother Eel' });

  for (const person of people) {
    const stage = person.getByRole('region', { name: 'Stage' });
    await expect(stage.getByRole('group', { name: 'Entrance' })).toBeInViewport({ ratio: 0.98 });
    await expect(stage.locator('.duel')).toBeInViewport({ ratio: 0.98 });
  }
});

test('six long declarations, and a result above a group, fit every stage', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  const [gm, player] = [await table.gm(), await crowd.player()];
  const spectator = await table.spectator({ viewport: SIZES.laptop });
  const tv = await table.visitor(undefined, { viewport: SIZES['full HD'] });
  await tv.goto((await table.links()).spectator.replace('#', '/tv#'));
  const sizes = Object.entries(SIZES);

  async function fits(moment: string, lastWords: string) {
    for (const [who, person] of Object.entries({ gm, player, spectator, tv })) {
      const box = person.locator('.stage .moment');
      await expect(box).toContainText(lastWords);
      for (const [size, viewport] of [gm, player].includes(person) ? sizes : [['big screen']]) {
        if (viewport) await person.setViewportSize(viewport);
        const message = `${moment}: ${who}, on a ${size}`;
        await expect.poll(() => pixelsCutOff(box), { message }).toBeLessThan(2);
      }
    }
  }

  const intent =
    'to bring the great chandelier down on the halberdiers before they reach the stairs';
  const choices = ['violence', 'words', 'patience', 'absence', 'violence', 'words'];
  for (const [index, { character }] of cast.entries()) {
    await director.send({ type: 'tic.declare', character, choice: choices[index], intent });
  }
  await director.send({
    type: 'talk.narrate',
    text: 'The halberdiers reach the landing. '.repeat(6),
  });
  await fits('six declarations', 'reach the landing');

  await gm.setViewportSize(SIZES['small phone']);
  await gm.button('Read the declarations').click();
  const last = gm.getByRole('dialog').getByRole('group', { name: 'Oru of the Salt Marshes' });
  await last.scrollIntoViewIfNeeded();
  await expect(last.getByText(intent)).toBeInViewport({ ratio: 1 });
  await gm.button('Close').click();

  const characters = cast.slice(0, -1).map(({ character }) => character);
  const opponent = crowd.game.tic.npcs[0].id;
  const call = await director.send(
    { type: 'tic.call', kind: 'each', characters, opponent, stakes: 8 },
    [d(8, 1)],
  );
  const { character } = cast[4];
  const sides = crowd.game.characters[4].sheet.dice.violence.base;
  const roll = await crowd.play(
    cast[4],
    { type: 'tic.roll', call, character, choice: 'violence' },
    [d(sides, sides)],
  );
  await fits('a result above a call', 'Clean success');
  await inSight('a fight among several', player, player.button('Roll'));

  await director.send({ type: 'tic.withdraw', call: crowd.game.tic.calls[0].id });
  await director.send({ type: 'tic.defeat', roll, defeat: { kind: 'down' } });
  await fits('a defeat', 'is Down');
  await player.setViewportSize(SIZES['small phone']);
  await expect(player.locator('.moment').getByText('is Down')).toBeInViewport({ ratio: 0.95 });

  const clash = await director.send(
    { type: 'tic.call', kind: 'all', characters: cast.map((bot) => bot.character), stakes: 8 },
    [d(8, 3)],
  );
  await fits('a call to all', '5 of you: what do you choose?');
  for (const [index, { character }] of cast.slice(0, -1).entries()) {
    const choice = index === 4 ? 'chaos' : choices[index];
    await director.send({ type: 'tic.choose', call: clash, character, choice });
    await director.send({ type: 'tic.intend', character, intent });
  }
  await fits('a clash', '+1');
});

test('a debt that is called in fits a phone, with its buttons', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  await crowd.ticScene();
  const gm = await table.gm();
  const debt = { character: crowd.cast[0].character, npc: crowd.game.tic.npcs[0].id };
  const text = 'To bring the letter back before the midnight unmasking, and tell nobody';
  const item = await crowd.director.send({ type: 'ledger.add', kind: 'promise', text, ...debt });
  await crowd.director.send({ type: 'ledger.callIn', item });
  const settle = gm.getByRole('region', { name: 'Debt called in' }).getByRole('button').first();
  for (const [size, viewport] of Object.entries(SIZES)) {
    await gm.setViewportSize(viewport);
    await expect(settle, size).toBeInViewport({ ratio: 0.95 });
  }
});

test("a fumble's rulings fit the GM's phone", async ({ table }) => {
  const crowd = await Crowd.gather(table);
  await crowd.ticScene();
  const gm = await table.gm();
  const [lead] = crowd.cast;
  const terms = {
    opponent: crowd.game.tic.npcs[0].id,
    stakes: 12,
    fumble: 'The lamp falls on you',
  };
  const call = await crowd.director.send({ type: 'tic.call', ...terms }, [d(12, 9)]);
  const answer = { call, character: lead.character, choice: 'violence' } as const;
  await crowd.play(lead, { type: 'tic.choose', ...answer });
  await crowd.play(lead, { type: 'tic.roll', ...answer }, [d(12, 1)]);
  const gavel = gm.locator('.duel').getByRole('button', { name: 'Rule otherwise' });
  for (const size of ['small phone', 'phone', 'phone on its side']) {
    await gm.setViewportSize(SIZES[size]);
    await expect(gavel, size).toBeInViewport({ ratio: 0.95 });
  }
});

test('news of a handout and of a whisper covers nothing', async ({ table }) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  const player = await crowd.player();
  const plan = { title: 'The letter from the Doge to his cousin', text: 'Come alone.' };
  const handout = await director.send({ type: 'prep.saveHandout', plan });
  await director.send({ type: 'handout.reveal', handout, plan });
  await director.send({ type: 'talk.whisper', to: [cast[0].seat], text: 'Trust nobody.' });
  const news = player.getByRole('region', { name: 'New handout' });
  await news.waitFor();
  await player.getByRole('region', { name: 'For you' }).waitFor();
  await inSight('two pieces of news', player, player.button('Declare'));

  await player.setViewportSize(SIZES.phone);
  await player.button('Cast').click();
  await expect(news, 'it reaches the other tabs').toBeVisible();
  await director.send({ type: 'spotlight.show', handout: crowd.game.props.handouts.at(-1).id });
  await expect(player.button('Shown to all')).toBeVisible();
  await expect(news, 'it is not announced twice').toBeHidden();
});

test('a ruling is written on, though a keyboard comes up and someone else rolls', async ({
  table,
}) => {
  const crowd = await Crowd.gather(table);
  const { director, cast } = crowd;
  await crowd.ticScene();
  const gm = await table.gm();
  const characters = cast.map(({ character }) => character);
  const opponent = crowd.game.tic.npcs[0].id;
  const terms = { kind: 'each', characters, opponent, stakes: 12, reason: 'The floor gives way.' };
  const call = await director.send({ type: 'tic.call', ...terms }, [d(12, 12)]);
  const answers = characters.map((character) => ({ call, character, choice: 'violence' }));
  for (const answer of answers.slice(0, 3)) await director.send({ type: 'tic.choose', ...answer });
  await director.send({ type: 'tic.roll', ...answers[0] }, [d(12, 1)]);
  const gavel = gm.locator('.duel').getByRole('button', { name: 'Rule otherwise' });
  await gavel.waitFor();
  for (const [size, viewport] of Object.entries(SIZES)) {
    await gm.setViewportSize(viewport);
    await expect.poll(() => wordsOutOfSight(gm.locator('.stage')), size).toEqual([]);
  }

  await gavel.click();
  await gm.getByRole('textbox', { name: 'A consequence in your own words' }).click();
  await gm.keyboard.type('The lamp ');
  await gm.setViewportSize(SIZES['phone with its keyboard up']);
  await director.send({ type: 'tic.roll', ...answers[1] });
  await expect(gm.locator('.duel', { hasText: 'Matteo' }).first()).toBeAttached();
  await expect(gm.locator('.duel .flare')).toHaveCount(2);
  await gm.keyboard.type('falls');
  await expect(gm.getByRole('dialog').getByRole('textbox')).toHaveValue('The lamp falls');
});

test('a notice takes its row from the stage, and not from the hand', async ({ table }) => {
  const ana = await table.player('Ana', { phone: true });
  const director = await table.gmBot();
  await ana.setViewportSize(SIZES['phone with its keyboard up']);
  const declared = { character: director.view.game.characters[0].id, choice: 'words' } as const;
  const proposal = await director.send({ type: 'tic.declare', ...declared });
  await director.send({ type: 'tic.sayYes', proposals: [proposal] });
  await expect(ana.getByRole('alert')).toContainText('says yes');
  await director.send({ type: 'tic.call', stakes: 8, lethal: true }, [d(8, 3)]);
  await ana.button('Violence').click();
  await ana.button('Disarmed').waitFor();
  expect(await whyOutOfSight(ana.button('Roll'))).toBeNull();
  await ana.evaluate(() => new Promise(requestAnimationFrame));
  expect(await wordsOutOfSight(ana.getByRole('main'))).toEqual([]);
});
