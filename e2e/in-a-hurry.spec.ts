// What goes wrong when people are quick, on a small screen, or gone.
import { d, expect, test } from './support/index.ts';
import { frameByFrame } from './support/sight.ts';

test.use({ scriptedDice: true });

const stageOf = (person) => person.getByRole('region', { name: 'Stage' });

async function chooseAndRoll(bot, choice, die) {
  const { view } = await bot.until(({ view }) => view.game.tic.calls.length > 0);
  const answer = { call: view.game.tic.calls[0].id, character: bot.character, choice };
  await bot.send({ type: 'tic.choose', ...answer });
  await bot.send({ type: 'tic.roll', ...answer }, [die]);
}

/** The second half of a double click, landing on whatever the first half put there. */
async function clickAgain(person, { x, y, width, height }) {
  await person.mouse.move(x + width / 2, y + height / 2);
  await person.mouse.down({ clickCount: 2 });
  await person.mouse.up({ clickCount: 2 });
}

test('a double click does one thing, and a call’s details stay with that call', async ({
  table,
}) => {
  const gm = await table.gm();
  const [ana, bruno] = [await table.bot('Ana'), await table.bot('Bruno')];

  await test.step('a double click on Undo takes back one step', async () => {
    await gm.getByRole('radio', { name: 'd10' }).check();
    await gm.getByRole('radio', { name: 'd12' }).check();
    await gm.button('Undo setting the Stakes to d12').click();
    await clickAgain(gm, await gm.button('Undo setting the Stakes to d10').boundingBox());
    await gm.say('Done');
    await expect(gm.entries('Done')).toHaveCount(1);
    await expect(gm.entries('The GM undid')).toHaveCount(1);
  });

  await test.step('details given during a call go to it, past a double click', async () => {
    await gm.getByRole('combobox', { name: 'Who rolls' }).selectOption('Each rolls');
    await gm.willRoll(d(10, 5));
    await gm.button('Roll Stakes').click();
    await expect(stageOf(gm)).toContainText('Ana and Bruno, what do you choose?');
    await gm.button('Call details').click();
    await clickAgain(gm, { x: 0, y: 0, width: 10, height: 10 });
    await gm.getByRole('checkbox', { name: 'Lethal' }).check();
    await gm.button('Announce the change').click();
    await expect(stageOf(gm)).toContainText('Lethal');
  });

  await test.step('the second result leaves the first in sight', async () => {
    await chooseAndRoll(ana, 'words', d(10, 2));
    await chooseAndRoll(bruno, 'absence', d(12, 9));
    await expect(stageOf(gm)).toContainText('Clean success');
    await expect(gm.getByRole('list', { name: 'Earlier rolls' })).toHaveText(/Ana, Words: Failure/);
    await expect(gm.getByText('Next call')).toBeHidden();
    // At a table that plays aloud, the roll stays until the next.
    for (const name of ['New scene', 'Just say yes']) await expect(gm.button(name)).toBeVisible();
  });

  await test.step('the next scene starts with a call to anyone', async () => {
    await gm.button('Start pip scene').click();
    await gm.button('Call the roll').waitFor();
    await gm.button('Roll Stakes').click();
    await expect(gm.getByRole('group', { name: 'Call to anyone' })).toBeVisible();
  });
});

test('a Choice tapped just before a call counts for it, and an idle one does not', async ({
  table,
}) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  async function tapThenCall(choice, millisecondsBetween) {
    await ana.clock.setFixedTime(0);
    await ana.button(choice).click();
    await ana.clock.setFixedTime(millisecondsBetween);
    return director.send({ type: 'tic.call', stakes: 8 }, [d(8, 5)]);
  }

  const call = await tapThenCall('Patience', 60_000);
  await expect(ana.button('Roll')).toBeDisabled();
  await expect(ana.button('Patience')).toHaveAttribute('aria-pressed', 'false');
  await director.send({ type: 'tic.withdraw', call });
  await expect(ana.button('Declare')).toBeDisabled();

  await tapThenCall('Words', 1000);
  await expect(ana.button('Roll')).toBeEnabled();
  await expect(stageOf(ana)).toContainText('I choose Words');
});

test('a declared Choice can change while the Stakes tumble', async ({ table }) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana', { reducedMotion: 'no-preference' });
  await ana.clock.install();
  await ana.button('Violence').click();
  await ana.button('Declare').click();
  await ana.button('Take back').waitFor();
  const { view } = await director.until(({ view }) => view.game.tic.proposals.length > 0);
  await ana.clock.pauseAt(Date.now() + 10_000);
  const proposals = [view.game.tic.proposals[0].id];
  await director.send({ type: 'tic.call', stakes: 8, proposals }, [d(8, 5)]);
  await frameByFrame(ana, () => stageOf(ana).textContent()).not.toContain('declares');
  await ana.button('Absence').click();
  await ana.clock.resume();
  await expect(stageOf(ana)).toContainText('I choose Absence');
  await expect(ana.getByRole('alert')).toHaveCount(0);
});

test('Roll cannot be pressed while a Total Commitment tumbles', async ({ table }) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana', { reducedMotion: 'no-preference' });
  await ana.clock.install();
  await director.send({ type: 'tic.call', stakes: 8 }, [d(8, 5)]);
  await ana.getByText('Pick a Choice to beat the Stakes').waitFor();
  await ana.button('Words').click();
  await ana.button('Total Commitment').click();
  const confirm = ana.button('With total commitment');
  await confirm.waitFor();
  await ana.clock.pauseAt(Date.now() + 10_000);
  await confirm.click();
  await frameByFrame(ana, () => ana.button('Roll').isDisabled()).toBe(true);
  await expect(ana.button('Total Commitment')).toBeDisabled();
});

test('a helper’s words go to the roll unasked, and those that miss it go to no other', async ({
  table,
}) => {
  const director = await table.gmBot();
  const bruno = await table.bot('Bruno');
  const ana = await table.player('Ana', { phone: true });
  const words = ana.getByRole('textbox', { name: 'What are you trying to do?' });
  await ana.clock.install();
  const call = await director.send({ type: 'tic.call', stakes: 8, characters: [bruno.character] }, [
    d(8, 5),
  ]);
  const answer = { call, character: bruno.character, choice: 'words' } as const;
  await bruno.send({ type: 'tic.choose', ...answer });
  await ana.button('Help').click();
  await words.fill('to hold ');
  await expect(stageOf(ana)).toContainText('(Ana: to hold)');
  await ana.keyboard.type('the dog');
  await expect(stageOf(ana)).toContainText('(Ana: to hold the dog)');

  await ana.clock.pauseAt(Date.now() + 10_000);
  await words.fill('to hold the dog back');
  await bruno.send({ type: 'tic.roll', ...answer });
  await frameByFrame(ana, () => ana.button('Declare').isVisible()).toBe(true);
  await ana.keyboard.type(' by its collar');
  await ana.clock.resume();
  await expect(ana.getByRole('alert')).toContainText('Your words are in the message box');
  await expect(words).toHaveValue('');
  await ana.button('Feed').click();
  const message = ana.getByRole('textbox', { name: 'Message' });
  await expect(message).toHaveValue('to hold the dog back by its collar');
});

test('a helper is told when their help is let go, and sees old words before Help sends them', async ({
  table,
}) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  const bruno = await table.bot('Bruno');
  const words = ana.getByRole('textbox', { name: 'What are you trying to do?' });
  const callOnBruno = async () => {
    const call = await director.send({ type: 'tic.call', characters: [bruno.character] });
    const choose = (choice) =>
      bruno.send({ type: 'tic.choose', call, character: bruno.character, choice });
    await choose('words');
    return { call, choose };
  };

  const { call, choose } = await callOnBruno();
  await ana.button('Help').click();
  await expect(ana.button('Stop helping')).toBeVisible();
  await choose('absence');
  await expect(ana.getByRole('alert')).toHaveText('You are no longer helping.');
  await ana.button('Help').click();
  await expect(ana.button('Stop helping')).toBeVisible();
  expect(await ana.getByRole('alert').count()).toBe(0);

  await director.send({ type: 'tic.withdraw', call });
  await ana.button('Declare').waitFor();
  await words.fill('to slip away');
  await callOnBruno();
  await expect(ana.button('Help')).toBeVisible();
  await words.fill('');
  await expect(words).toBeFocused();
});

test('Total Commitment says whose help it lets go, and the helper keeps their words', async ({
  table,
}) => {
  const director = await table.gmBot();
  const [ana, bruno] = [await table.player('Ana'), await table.player('Bruno')];
  const words = bruno.getByRole('textbox', { name: 'What are you trying to do?' });
  await director.send({ type: 'tic.call', stakes: 8 }, [d(8, 5)]);
  await expect(ana.button('Roll')).toBeVisible();
  await ana.button('Words').click();
  await bruno.button('Help').click();
  await words.fill('to watch the road');
  await expect(stageOf(ana)).toContainText('to watch the road');

  await ana.button('Total Commitment').click();
  await expect(ana.getByRole('dialog')).toContainText('lets go of the help from Bruno');
  await ana.button('With total commitment').click();
  await expect(bruno.getByRole('alert')).toContainText('You are no longer helping');
  await expect(words).toHaveValue('to watch the road');
});

test('a clash that moves on closes Total Commitment, and then tells only what is left to do', async ({
  table,
}) => {
  const director = await table.gmBot();
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  const bruno = await table.player('Bruno');
  const { view } = await director.until(({ view }) => view.game.characters.length === 2);
  const characters = view.game.characters.map(({ id }) => id);
  await director.send({ type: 'tic.call', kind: 'all', stakes: 8, characters }, [d(8, 8)]);
  await expect(ana.button('Roll')).toBeVisible();
  await ana.button('Absence').click();
  await expect(bruno.button('Roll')).toBeVisible();
  await bruno.button('Violence').click();
  await ana.button('Total Commitment').click();
  await expect(ana.getByRole('dialog')).toBeVisible();
  await bruno.willRoll(d(6, 2));
  await bruno.button('Roll').click();
  await expect(ana.getByRole('dialog')).toBeHidden();
  await expect(ana.getByRole('alert')).toContainText('not committed. The Stakes have changed.');
  await expect(stageOf(bruno)).toContainText('may change or stand down');

  await gm.getByRole('button', { name: /^Undo/ }).click();
  await ana.button('Total Commitment').click();
  await ana.button('With total commitment').click();
  await expect(ana.button('Absence')).toContainText('d20');
  expect(await ana.getByText('You have not committed').count()).toBe(0);
  await bruno.willRoll(d(6, 2));
  await bruno.button('Roll').click();
  await expect(stageOf(bruno)).toContainText('New Stakes are coming.');
  await expect(stageOf(bruno)).not.toContainText('stand down');
  await expect(bruno.getByText('Nobody can help a Total Commitment.')).toBeVisible();
});

test('the GM reads what Chaos is for before ruling on it, though it was never entered', async ({
  table,
}) => {
  const [gm, ana] = [await table.gm(), await table.player('Ana', { phone: true })];
  await gm.button('Roll Stakes').click();
  await expect(ana.button('Roll')).toBeVisible();
  await ana.button('Chaos').click();
  await gm.button('Keep the Stakes').waitFor();
  await ana.getByRole('textbox', { name: 'What are you trying to do?' }).fill('to flood the well');
  await expect(stageOf(gm)).toContainText('to flood the well');
});

test('a folded tray names the clock that has just moved', async ({ table }) => {
  const director = await table.gmBot();
  const ana = await table.player('Ana', { phone: true });
  const tray = ana.getByRole('list', { name: 'On the table' });
  const clocks = [];
  for (const name of ['Dawn', 'Tide', 'Fire', 'Doom']) {
    clocks.push(await director.send({ type: 'clock.start', name, segments: 4 }));
  }
  await expect(tray.getByRole('listitem')).toHaveText([/Tide/, /Fire/, /Doom/, '1 more']);
  await director.send({ type: 'clock.set', clock: clocks[0], filled: 4 });
  await expect(tray.getByRole('listitem')).toHaveText([/Dawn/, /Fire/, /Doom/, '1 more']);
});

test('one player against another sees whose die makes the Stakes', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const ana = await table.player('Ana');
  const bruno = await table.bot('Bruno');
  const { view } = await director.until(({ view }) => view.game.characters.length === 2);
  const characters = [view.game.characters[0].id];
  await director.send({ type: 'tic.call', characters, opponent: bruno.character });

  await expect(stageOf(ana)).toContainText('Bruno, how do you resist Ana?');
  await expect(stageOf(ana)).not.toContainText('d8');
  await expect(ana.getByText('Bruno’s die will be the Stakes')).toBeVisible();

  const list = (name) => gm.getByRole('combobox', { name });
  await expect(list('Opponent')).toHaveValue(bruno.character);
  await expect(list('Who rolls')).toHaveValue(characters[0]);
  await expect(gm.button('Roll Stakes instead')).toBeEnabled();
  await expect(gm.getByText('Next call')).toBeHidden();

  await list('Who rolls').selectOption('Each rolls');
  await expect(gm.getByText('For the next call')).toBeVisible();

  const [call] = director.view.game.tic.calls;
  const resisting = { call: call.id, character: bruno.character, choice: 'patience' };
  await bruno.send({ type: 'tic.resist', ...resisting });
  await expect(stageOf(ana)).toContainText('resisting with Patience');
});

test('phones on their sides play a pip round, without a player who has left', async ({ table }) => {
  const sideways = { phone: true, viewport: { width: 740, height: 360 } };
  const gm = await table.gm(sideways);
  const ana = await table.player('Ana', sideways);
  const bruno = await table.player('Bruno');
  const { link } = await bruno.snapshot();
  await bruno.goto('about:blank');

  async function press(person, name) {
    await expect(person.button(name)).toBeInViewport({ ratio: 1 });
    await person.button(name).click();
  }

  await press(gm, 'Start pip scene');
  await press(gm, 'Call the roll');
  await ana.willRoll(d(6, 5), d(6, 2), d(6, 3));
  await press(ana, 'Roll pip dice');
  await press(ana, 'Deduct: 4 actions');
  await gm.getByRole('group', { name: 'Bruno' }).getByRole('button', { name: 'Sit out' }).click();
  await press(gm, 'Players act');
  await expect(ana.getByRole('banner').getByText(/^Waiting on you to act$/)).toBeVisible();
  await press(ana, 'Act');
  await press(gm, 'Next round');

  await expect(gm.getByRole('region', { name: 'Stakes panel' })).toBeHidden();
  await press(gm, 'Stakes');
  await expect(gm.button('Roll Stakes')).toBeVisible();

  await bruno.goto(link);
  await bruno.button('Come back in').press('Enter');
  await expect(bruno.button('Roll pip dice')).toBeVisible();
  await bruno.keyboard.press('Tab');
  await expect(bruno.button('Roll pip dice')).toBeFocused();
});
