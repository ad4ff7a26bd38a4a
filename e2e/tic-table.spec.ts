import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

const BRAWLER = { violence: 12, words: 6, patience: 4, chaos: 10, absence: 8 };

const stageOf = (person) => person.getByRole('region', { name: 'Stage' });
const cardOf = (person, name) => person.getByRole('listitem', { name });

async function answer(bot, choice) {
  const room = await bot.until(({ view }) => view.game.tic.calls.length > 0);
  const [{ id: call }] = room.view.game.tic.calls;
  const answered = { call, character: bot.character, choice };
  await bot.send({ type: 'tic.choose', ...answered });
  return answered;
}

async function rollStakes(gm, ...dice) {
  await gm.willRoll(...dice);
  await gm.button('Roll Stakes').click();
}

async function roll(person, die) {
  await person.willRoll(die);
  await person.button('Roll').click();
}

test('characters help each other, clash and commit, and the GM undoes a roll', async ({
  table,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana');
  const bruno = await table.bot('Bruno', { spread: BRAWLER });
  const who = gm.getByRole('combobox', { name: 'Who rolls' });

  await test.step('one click helps: the highest die is rolled, plus 1', async () => {
    await who.selectOption('Bruno');
    await rollStakes(gm, d(8, 7));
    const words = await answer(bruno, 'words');
    await expect(ana.button('Help Bruno')).toContainText('0% → 50%');
    await ana.button('Help Bruno').click();
    await expect(stageOf(gm)).toContainText('d10 + 1 against 7');
    await bruno.send({ type: 'tic.roll', ...words }, [d(10, 7)]);
    await expect(ana.entries('Clean success')).toContainText("Ana's die");
  });

  await test.step('undo voids the roll in public, and the call stands again', async () => {
    await gm.button("Undo Bruno's Words roll").click();
    await expect(ana.entries('Clean success')).toContainText('Voided');
    await expect(ana.button('Stop helping Bruno')).toBeVisible();
    await gm.button('Withdraw').click();
  });

  await test.step('equal dice roll off, and the later group faces new Stakes', async () => {
    await who.selectOption('All declare');
    await rollStakes(gm, d(8, 3));
    await expect(stageOf(ana)).toContainText('Ana and Bruno, what do you choose?');
    await bruno.until(({ view }) => view.game.tic.calls[0]?.kind === 'all');
    const words = await answer(bruno, 'words');
    await ana.button('Violence').click();
    await ana.willRoll(d(6, 2), d(6, 5));
    await ana.button('Roll off').click();
    await expect(ana.entries("Bruno's Words goes first")).toHaveCount(1);
    const faces = ana.entries("Bruno's Words goes first").locator('g.rolled');
    await expect(faces.first()).toHaveAttribute('style', /--words/);
    await expect(faces.last()).toHaveAttribute('style', /--violence/);
    await expect(ana.button('Roll')).toBeDisabled();
    await expect(ana.button('Absence')).toBeDisabled();

    await bruno.send({ type: 'tic.roll', ...words }, [d(6, 2)]);
    await expect(gm.getByRole('radio', { name: 'd10' })).toBeChecked();
    await rollStakes(gm, d(10, 10));
    await expect(stageOf(ana)).toContainText('d6 against 10');
    await ana.button('Absence').click();
  });

  await test.step('the confirmation of Total Commitment is its roll, once a session', async () => {
    await ana.button('Total Commitment').click();
    await ana.willRoll(d(20, 20));
    await ana.button('With total commitment, I choose Absence').click();
    await expect(gm.entries('With total commitment, I choose Absence')).toContainText(
      'a little extra',
    );
    await expect(cardOf(gm, 'Ana')).toContainText('Commitment spent');
  });

  await test.step('the GM acts for a player, and the feed says so', async () => {
    await who.selectOption('Bruno');
    await gm.button('Call details').click();
    await gm.getByText('A die for each Choice').click();
    await gm.getByRole('combobox', { name: 'Against Words' }).selectOption('d12');
    await gm.button('Close Absence').click();
    await gm.getByRole('textbox', { name: 'Reason' }).fill('The mob has torches');
    await gm.getByRole('checkbox', { name: 'Lethal' }).check();
    await gm.button('Done').click();
    await rollStakes(gm, d(10, 8), d(12, 11));
    await expect(stageOf(ana)).toContainText('The mob has torches');
    await expect(stageOf(ana)).toContainText('d10 · d12 for Words');
    await gm.button('Act for a player').click();
    await expect(gm.button('Absence')).toBeDisabled();
    await gm.button('Violence').click();
    await roll(gm, d(12, 3));
    await expect(ana.entries('Bruno (played by the GM)')).toContainText('Failure');
  });

  await test.step("the opponent's defeat hangs over him until the GM lands it", async () => {
    await gm.button('The opponent names a defeat').click();
    await gm.getByRole('radio', { name: 'It hangs over them' }).check();
    await gm.button('Dead').click();
    const debts = ana.getByRole('list', { name: 'Debts' });
    await expect(debts).toContainText(/Threat\s+Bruno.*Dead/s);
    await expect(gm.button('Lift the threat from Bruno')).toBeVisible();
    await gm.button('Land it').click();
    await expect(cardOf(ana, 'Bruno')).toContainText('Dead');
  });
});

test('the GM rules on Chaos, overrules a roll, and sees an injury healed', async ({ table }) => {
  const gm = await table.gm();
  const director = await table.gmBot();
  const spread = { violence: 6, words: 10, patience: 8, chaos: 4, absence: 12 };
  await director.send({ type: 'cast.create', name: 'Vesper', spread });
  const ana = await table.player('Ana', { dice: false });
  const card = cardOf(gm, 'Vesper');
  await gm.button('Details of the cast').click();

  await test.step('a player claims a ready-made character', async () => {
    await ana.button('Ready-made').click();
    await ana.button('Play Vesper').click();
    await expect(card).toContainText('Ana');
  });

  await test.step('Chaos waits for the GM, whose resize locks it; a keyboard plays it', async () => {
    await rollStakes(gm, d(8, 8));
    await expect(ana.button('Chaos')).toBeEnabled();
    await ana.keyboard.press('4');
    await expect(ana.getByRole('region', { name: 'Your hand' })).toContainText(
      'Waiting for the GM',
    );
    await gm.willRoll(d(4, 2));
    await gm.button('Resize Chaos to d4').click();
    await expect(ana.button('Words')).toBeDisabled();
    await ana.willRoll(d(4, 3));
    await ana.keyboard.press('r');
    await expect(card).toContainText('d4, grown to d6');
  });

  await test.step('one click reverses the growth, and a ruling shows beside the true faces', async () => {
    await gm.button('No growth').click();
    await expect(card).not.toContainText('grown');
    await gm.button('Rule otherwise').click();
    await gm.button('Failure').click();
    await expect(ana.entries("GM's ruling: Failure")).toContainText(
      '3 on the d4, against 2 on the d4',
    );
    await expect(gm.getByRole('radio', { name: 'd10' })).toBeChecked();
  });

  await test.step('a Patience roll heals one step, at the cost of rest; days heal the other', async () => {
    await gm.button('Edit Vesper').click();
    await gm.getByRole('radio', { name: 'Absence' }).check();
    await gm.button('Injure until healed').click();
    await expect(card).toContainText('injured to d10');
    await gm.button('Injure until healed').click();
    await expect(card).toContainText('injured to d8');
    await gm.keyboard.press('Escape');

    await gm.willRoll(d(8, 4));
    await gm.button('Healing roll').click();
    await expect(stageOf(ana)).toContainText('healing Absence');
    await roll(ana, d(8, 4));
    await expect(card).toContainText('Must rest 1 day');
    await expect(gm.button('Healing roll')).toBeDisabled();

    const panel = gm.getByRole('region', { name: 'Stakes panel' });
    await expect(panel).not.toContainText('should be resting');
    await panel.getByRole('combobox', { name: 'Who rolls' }).selectOption({ label: 'Vesper' });
    await expect(panel).toContainText('Vesper should be resting for 1 more day.');

    await gm.button('Let days pass').click();
    await gm.getByRole('spinbutton', { name: 'Days' }).fill('3');
    await expect(gm.getByRole('list', { name: 'Who is healing' })).toContainText(
      'Vesper gets a step of Absence back in',
    );
    await gm.button('3 days pass').click();
    await expect(ana.entries('3 days pass')).toContainText("Vesper's Absence heals to d12");
  });

  await test.step('a retired character is replaced', async () => {
    await ana.button('Edit Vesper').click();
    await ana.button('Retire this character').click();
    await ana.button('Use these dice').click();
    await expect(cardOf(gm, 'Ana').getByRole('img', { name: 'Words d10' })).toBeVisible();
  });

  await test.step('the reference marks our rulings and credits the game', async () => {
    await ana.button('Rules').click();
    await expect(ana.getByRole('dialog')).toContainText('Ruling');
    await expect(ana.getByRole('dialog')).toContainText('TIC (Today I Choose)');
  });
});

test('days can pass for someone who is whole but must rest', async ({ table }) => {
  const gm = await table.gm();
  const ana = await table.player('Ana');
  const director = await table.gmBot();
  const [{ id: character }] = director.view.game.characters;
  await director.send({ type: 'tic.injure', character, choice: 'absence' });
  await gm.willRoll(d(8, 4));
  await gm.button('Healing roll').click();
  await roll(ana, d(8, 4));
  await expect(cardOf(gm, 'Ana')).toContainText('Must rest 1 day');
  await gm.button('Let days pass').click();
  await gm.button('1 day passes').click();
  await expect(gm.button('Let days pass')).toBeHidden();
});

test('words typed at a dialog with no field for them neither close it nor roll', async ({
  table,
}) => {
  const gm = await table.gm();
  await gm.button('Call details').click();
  await gm.keyboard.type('The raiders find you');
  await expect(gm.getByRole('dialog')).toBeVisible();
  await expect(gm.entries('Stakes')).toHaveCount(0);
});

test('a GM who reloads in a clash still puts the next one to everyone', async ({ table }) => {
  const [director, ana, bruno] = [
    await table.gmBot(),
    await table.bot('Ana'),
    await table.bot('Bruno'),
  ];
  await director.send({ type: 'tic.call', kind: 'all' }, [d(8, 3)]);
  const first = await answer(ana, 'violence');
  await answer(bruno, 'words');
  await ana.send({ type: 'tic.roll', ...first }, [d(6, 6)]);

  const gm = await table.gm();
  await rollStakes(gm, d(8, 3));
  const { view } = await bruno.until(
    ({ view }) => view.game.tic.calls[0].results.length > 0 && view.game.tic.calls[0].rollsMade > 0,
  );
  const last = { call: view.game.tic.calls[0].id, character: bruno.character, choice: 'words' };
  await bruno.send({ type: 'tic.roll', ...last }, [d(10, 9)]);
  await expect(gm.entries('I choose Words')).toBeVisible();
  await rollStakes(gm, d(8, 3));
  await expect(stageOf(gm)).toContainText('Ana and Bruno, what do you choose?');
});
