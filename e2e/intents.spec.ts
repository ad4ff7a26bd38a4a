import { d, expect, test, type Person } from './support/index.ts';

const TURN = 'to turn the Cardinal';
const stageOf = (person: Person) => person.getByRole('region', { name: 'Stage' });
const field = (person: Person, name: string) => person.getByRole('textbox', { name });
const trying = (person: Person) => field(person, 'What are you trying to do?');

test.use({ scriptedDice: true });

test('a player starts a roll, and its words follow it to every screen', async ({ table }) => {
  const gm = await table.gm({ viewport: { width: 1366, height: 768 } });
  const ana = await table.player('Ana', { phone: true });
  const director = await table.gmBot();
  const bruno = await table.bot('Bruno');
  const watcher = await table.spectator();
  const overlay = await table.visitor((await table.links()).spectator.replace('#', '/overlay#'));
  const screens = [stageOf(gm), stageOf(ana), stageOf(watcher), stageOf(overlay)];

  await test.step('she declares in free play, lowers it, and declares again', async () => {
    await trying(ana).fill(TURN);
    await ana.button('Patience').click();
    await ana.button('Declare').click();
    for (const screen of screens) await expect(screen).toContainText(`Patience, ${TURN}`);
    await ana.button('Take back').click();
    await expect(stageOf(watcher)).not.toContainText(TURN);
    await expect(ana.button('Declare')).toBeVisible();
    await expect(trying(ana)).toHaveValue(TURN);
    await ana.reload();
    await expect(trying(ana)).toHaveValue(TURN);
    await ana.button('Patience').click();
    await trying(ana).press('Enter');
    await expect(stageOf(gm)).toContainText(TURN);
  });

  await test.step('one click rolls the Stakes, and she changes her Choice', async () => {
    await gm.willRoll(d(8, 3));
    await gm.button('Roll Stakes').click();
    await expect(ana.button('Roll')).toBeEnabled();
    await expect(ana.button('Patience')).toHaveAttribute('aria-pressed', 'true');
    await ana.button('Words').click();
    for (const screen of screens) await expect(screen).toContainText(/Words.*turn the Cardinal/s);
    await trying(ana).fill(`${TURN} at last`);
    await ana.willRoll(d(10, 3));
    await ana.button('Roll').click();
    await expect(gm.entries('Success with cost')).toContainText(`Words, ${TURN} at last`);
    await expect(trying(ana)).toHaveValue('');
  });

  await test.step('a declaration does not cut off the GM’s line on what came of it', async () => {
    await field(gm, 'What came of it?').fill('He listens');
    await bruno.send({ type: 'tic.declare', character: bruno.character, choice: 'chaos' });
    await expect(stageOf(gm)).toContainText('I choose Chaos');
    await ana.button('Feed').click();
    await ana.button(/Bruno declares: .Today, I choose Chaos/).click();
    await expect(stageOf(ana)).toContainText('I choose Chaos');
    await gm.keyboard.type(', for now.');
    await gm.keyboard.press('Enter');
    for (const place of [stageOf(ana), stageOf(watcher), watcher.feed, stageOf(overlay)]) {
      await expect(place).toContainText('He listens, for now.');
    }
  });

  await test.step('two declarations become one call', async () => {
    await ana.button('Absence').click();
    await ana.button('Declare').click();
    await gm.getByRole('group', { name: 'Ana declares' }).getByText('Not now').click();
    await expect(ana.getByText('The GM says not now.')).toBeVisible();
    await expect(gm.button('Roll Stakes for all')).toBeHidden();
    await gm.button('Undo').click();
    await gm.button('Roll Stakes for all').click();
    const { view } = await director.until(({ view }) => view.game.tic.calls.length > 0);
    expect(view.game.tic.calls[0].attempts.map(({ choice }) => choice)).toEqual([
      'chaos',
      'absence',
    ]);
    await director.send({ type: 'scene.end', scene: view.game.scene.id });
  });

  const rolled = director.room.feed.find(({ body }) => body.kind === 'tic.roll');

  await test.step('after the scene, a correction meets words that she has not seen', async () => {
    await ana.getByRole('navigation').getByRole('button', { name: 'Feed' }).click();
    await ana
      .entries()
      .filter({ has: ana.button('Put it in words') })
      .tap();
    await ana.button('Put it in words').click();
    await field(ana, 'What it was for').fill('to win the Cardinal over');
    await director.send({ type: 'feed.describe', entry: rolled.id, intent: 'to bribe him' });
    await expect(ana.getByRole('group', { name: 'Two versions' })).toContainText('to bribe him');
    await ana.button('Keep mine').click();
    await ana.button('Save').click();
    await expect(watcher.entries('Success with cost')).toContainText('to win the Cardinal over');
  });

  await test.step('the replay has the words, until the GM takes them down', async () => {
    const replay = await table.spectator();
    await replay.getByRole('link', { name: 'Replay' }).click();
    // The scene starts, the Stakes are rolled, and then she rolls.
    await replay.getByRole('slider').fill('2');
    await expect(stageOf(replay)).toContainText(/to win the Cardinal over.*He listens/s);

    await bruno.send({ type: 'safety.pause' });
    await gm.entries('Success with cost').getByRole('button', { name: 'Take down' }).click();
    await gm.button('Erase the words').click();
    await expect(watcher.entries('Success with cost')).not.toContainText(/Cardinal|listens/);
  });
});

test('a price and a pip action have their field in view, and take words later', async ({
  table,
}) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const ana = await table.player('Ana', { phone: true });
  await director.send({
    type: 'scene.start',
    plan: { game: 'pips', dangers: [{ name: 'Pirates' }] },
  });
  await gm.button('Call the roll').click();
  await ana.willRoll(d(6, 3), d(6, 2), d(6, 4));
  await ana.button('Roll pip dice').click();
  await field(ana, 'Price').fill('My swrod is lost');
  await ana.button('Bargain for 5 actions').click();
  await gm.button('Accept').click();
  await gm.button('Players act').click();
  await trying(ana).fill('I cut the rope');
  await ana.button('Act').click();

  const describe = async (entry: string, name: string, text: string) => {
    await gm.entries(entry).getByRole('button', { name: 'Put it in words' }).click();
    await field(gm, name).fill(text);
    await field(gm, name).press('Enter');
  };
  await describe('I cut the rope', 'What came of it', 'The sail falls on them.');
  await expect(stageOf(ana)).toContainText(/I cut the rope.*The sail falls on them/s);
  await describe('strikes a devil', 'The price', 'My sword is lost');
  await expect(stageOf(ana)).toContainText('My sword is lost');
});

test('a scene that gives way to another is asked for its name, and can be renamed', async ({
  table,
}) => {
  const gm = await table.gm();
  const watcher = await table.spectator();
  await gm.button('Roll Stakes').click();
  await gm.button('Withdraw').click();
  await expect(gm.button('Withdraw')).toBeHidden();
  await gm.button('Start pip scene').click();
  await gm.button('Name the last scene').click();
  await field(gm, 'Name').fill('The tol house');
  await (await table.bot('Bruno')).send({ type: 'talk.roll', formula: 'd6' });
  await expect(gm.getByText('Name the last scene')).toBeHidden();
  await gm.keyboard.press('Enter');
  await expect(watcher.entries('The scene ends: The tol house')).toHaveCount(1);

  await gm.entries('The scene ends').hover();
  await gm.button('Name the scene').click();
  await expect(field(gm, 'Name')).toHaveValue('The tol house');
  await field(gm, 'Name').fill('The toll house');
  await gm.button('Save').click();
  await expect(watcher.entries('The scene ends: The toll house')).toHaveCount(1);
  await watcher.reload();
  await watcher.button('Menu').click();
  await watcher.button('Chronicle').click();
  await expect(watcher.getByRole('dialog').getByRole('heading').nth(1)).toHaveText(
    'The toll house',
  );
});

test('the feed shows the words of a call that waits, and keeps them when it is withdrawn', async ({
  table,
}) => {
  const gm = await table.gm();
  const ana = await table.bot('Ana');
  const { character } = ana;
  await ana.send({ type: 'tic.declare', character, choice: 'words', intent: TURN });
  await gm.willRoll(d(8, 3));
  await gm.button('Roll Stakes').click();
  await expect(gm.entries('The Stakes')).toContainText(TURN);
  await ana.send({ type: 'tic.intend', character, intent: 'to stall' });
  await expect(gm.entries('The Stakes')).toContainText('to stall');
  await gm.button('Withdraw').click();
  await expect(gm.entries('It was not rolled')).toContainText('to stall');
  await expect(gm.entries('to stall')).toHaveCount(1);
});

test('words that were refused or never rolled can be taken down in a pause', async ({ table }) => {
  const gm = await table.gm();
  const ana = await table.bot('Ana');
  const declare = { type: 'tic.declare', character: ana.character, choice: 'words' };
  await ana.send({ ...declare, intent: 'to describe the spiders' });
  await gm.button('Not now').click();
  await expect(gm.entries('not now')).toBeVisible();
  await ana.send({ ...declare, intent: 'to describe the maggots' });
  await gm.willRoll(d(8, 3));
  await gm.button('Roll Stakes').click();
  await gm.button('Withdraw').click();
  await expect(gm.entries('It was not rolled')).toBeVisible();
  await ana.send({ type: 'safety.pause' });
  for (const words of ['spiders', 'maggots']) {
    await gm.entries(words).getByRole('button', { name: 'Take down' }).click();
    await gm.button('Erase the words').click();
    await expect(gm.entries(words)).toHaveCount(0);
  }
});

test('words that are being added when the GM answers stay as a plain draft', async ({ table }) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  await ana.button('Words').click();
  await trying(ana).fill('to ask his name');
  await ana.button('Declare').click();
  await ana.button('Take back').waitFor();
  await trying(ana).fill('to ask who pays him');
  await gm.button('Just say yes').click();
  await ana.button('Declare').waitFor();
  await expect(trying(ana)).toHaveValue('to ask who pays him');

  await gm.willRoll(d(8, 3));
  await gm.button('Roll Stakes').click();
  await ana.button('Roll').waitFor();
  await ana.button('Words').click();
  await ana.button('Roll').click();
  await expect(gm.entries(/success|Failure|Fumble/i)).toContainText('to ask who pays him');
});

test('words follow a roll that is made elsewhere, and go to no later one', async ({ table }) => {
  const gm = await table.gmBot();
  const ana = await table.player('Ana', { phone: true });
  const tablet = await table.botAt((await ana.snapshot()).link);
  const call = await gm.send({ type: 'tic.call' }, [d(8, 3)]);
  await ana.button('Roll').waitFor();
  await ana.button('Absence').click();
  await expect(ana.button('Roll')).toBeEnabled();
  await trying(ana).fill('to slip down the stair');
  await tablet.send({ type: 'tic.roll', call, character: tablet.character, choice: 'absence' });

  await expect(stageOf(ana)).toContainText('to slip down the stair');
  await expect(trying(ana)).toHaveValue('');
  await gm.until(({ feed }) => feed.some(({ body }) => body.intent === 'to slip down the stair'));
});

test('where each rolls, the feed keeps the words of those who have yet to', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const [ana, bruno] = [await table.bot('Ana'), await table.bot('Bruno')];
  const characters = [ana.character, bruno.character];
  const call = await director.send({ type: 'tic.call', kind: 'each', characters }, [d(8, 3)]);
  for (const bot of [ana, bruno]) {
    await bot.send({ type: 'tic.choose', call, character: bot.character, choice: 'words' });
  }
  await bruno.send({ type: 'tic.intend', character: bruno.character, intent: TURN });
  await ana.send({ type: 'tic.roll', call, character: ana.character, choice: 'words' }, [d(10, 6)]);
  await expect(gm.entries('Clean success')).toBeVisible();
  await expect(gm.entries('The Stakes').first()).toContainText(TURN);
});

test('Keep mine saves a field that has no Save button', async ({ table }) => {
  const gm = await table.gm({ viewport: { width: 1366, height: 768 } });
  const director = await table.gmBot();
  const ana = await table.bot('Ana');
  const call = await director.send({ type: 'tic.call' }, [d(8, 3)]);
  const answer = { call, character: ana.character, choice: 'words' };
  await ana.send({ type: 'tic.choose', ...answer });
  const entry = await ana.send({ type: 'tic.roll', ...answer }, [d(10, 5)]);
  await field(gm, 'What came of it?').fill('He listens');
  await director.send({ type: 'feed.describe', entry, result: 'He laughs' });
  await gm.button('Keep mine').click();
  await expect(gm.entries('I choose Words')).toContainText('He listens');
});

test('a waiting call quotes a Total Commitment as one, also once it is withdrawn', async ({
  table,
}) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const [ana, bruno] = [await table.bot('Ana'), await table.bot('Bruno')];
  const characters = [ana.character, bruno.character];
  const call = await director.send({ type: 'tic.call', kind: 'all', characters }, [d(8, 3)]);
  const answer = { call, character: ana.character, choice: 'words' };
  await ana.send({ type: 'tic.choose', ...answer });
  await ana.send({ type: 'tic.intend', character: ana.character, intent: TURN });
  await ana.send({ type: 'tic.commit', ...answer });
  const line = `With total commitment, I choose Words, ${TURN}`;
  await expect(gm.entries('The Stakes').getByText(line)).toBeVisible();
  await director.send({ type: 'tic.withdraw', call });
  await expect(gm.entries('It was not rolled')).toContainText(line);
});

test('where each rolls, someone who was not called helps with words of their own', async ({
  table,
}) => {
  const director = await table.gmBot();
  const [ana, bruno] = [await table.bot('Ana'), await table.bot('Bruno')];
  const cleo = await table.player('Cleo', { phone: true });
  const watcher = await table.spectator();
  const characters = [ana.character, bruno.character];
  const call = await director.send({ type: 'tic.call', kind: 'each', characters }, [d(8, 3)]);
  const answer = { call, character: ana.character, choice: 'words' };
  await ana.send({ type: 'tic.choose', ...answer });

  await cleo.button('Help Ana').click();
  await trying(cleo).fill('to cover her splash');
  await expect(stageOf(watcher)).toContainText('Cleo: to cover her splash');
  await ana.send({ type: 'tic.roll', ...answer });
  await expect(watcher.entries('I choose Words')).toContainText('Cleo: to cover her splash');
  await expect(trying(cleo)).toHaveValue('');
});

test('words that are typed before Help go with it, without waiting for a pause', async ({
  table,
}) => {
  const director = await table.gmBot();
  const { character } = await table.bot('Ana');
  const cleo = await table.player('Cleo');
  await cleo.getByRole('textbox', { name: 'What are you trying to do?' }).fill('I hold the lamp');
  const call = await director.send({ type: 'tic.call', characters: [character], stakes: 8 });
  await director.send({ type: 'tic.choose', call, character, choice: 'words' });
  await cleo.button('Help Ana').waitFor();
  await cleo.clock.install();
  await cleo.clock.pauseAt(Date.now() + 1000);
  await cleo.button('Help Ana').click();
  await expect
    .poll(() => director.view.game.tic.calls[0].attempts[0].helpers[0]?.intent)
    .toBe('I hold the lamp');
});
