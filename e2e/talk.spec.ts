import { d, expect, test } from './support/index.ts';

test.use({ scriptedDice: true });

const messageBox = (person) => person.getByRole('textbox', { name: 'Message' });
const useVoice = (person, label) =>
  person.getByRole('combobox', { name: 'Voice' }).selectOption({ label });

test('a table talks in its voices, whispers and rolls', async ({ table }) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { dice: false });
  const bruno = await table.bot('Bruno');
  const watcher = await table.botAt((await table.links()).spectator);
  const heardBy = (bot) => JSON.stringify(bot.room.feed);

  await test.step('narration has paragraphs and emphasis, and markup stays text', async () => {
    await useVoice(gm, 'Narrate');
    await messageBox(gm).fill('The doors *creak*.');
    await gm.keyboard.press('Shift+Enter');
    await gm.keyboard.press('Shift+Enter');
    await gm.keyboard.type('**Run.** <b>hi</b>\n');

    const narration = ana.entries('The doors');
    await expect(narration.getByRole('paragraph')).toHaveText([
      'The doors creak.',
      'Run. <b>hi</b>',
    ]);
    await expect(narration.getByRole('emphasis')).toHaveText('creak');
    await expect(narration.getByRole('strong')).toHaveText('Run.');
  });

  await test.step('/me speaks for the chosen character', async () => {
    await useVoice(gm, 'As Bruno');
    await gm.say('/me bows low');
    await expect(ana.entries('Bruno bows low')).toContainText('played by the GM');
  });

  await test.step('a roll shows the formula as understood, with every die', async () => {
    await ana.willRoll(d(6, 2), d(6, 6), d(6, 1), d(6, 5));
    await ana.say('/R 4D6k3 +1 sneak');
    const roll = gm.entries('Ana rolls 4d6kh3 + 1');
    await expect(roll).toContainText('= 14');
    await expect(roll.getByRole('img', { name: 'd6 showing' })).toHaveCount(4);
    await expect(roll.getByRole('img', { name: 'd6 showing 1, dropped' })).toBeVisible();
    await expect(roll.getByRole('button', { name: 'Remove' })).toHaveCount(0);
  });

  await test.step('what is not understood gives a private hint and keeps the draft', async () => {
    for (const [draft, hint] of [
      ['/r 9999d6', 'at most 100 dice'],
      ['/r 5d10>7', 'counting successes'],
      ['/w Nobody hi', 'Nobody at this table'],
      ['/gmroll d20', 'All rolls here are open'],
    ]) {
      await ana.say(draft);
      await expect(ana.getByRole('alert')).toContainText(hint);
      await expect(messageBox(ana)).toHaveValue(draft);
    }
  });

  await test.step('a whisper reaches its hearer alone', async () => {
    await ana.say('/w bruno the key is under the mat');
    await useVoice(ana, 'Whisper to GM');
    await ana.say('I am the traitor');
    await expect(gm.entries('I am the traitor')).toContainText('Ana whispers to you');

    await bruno.send({ type: 'talk.say', text: 'something rude' });
    await watcher.until(() => heardBy(watcher).includes('something rude'));
    await expect(gm.entries().last()).toContainText('something rude');
    await expect(gm.entries(/under the mat|9999|>7|Nobody|gmroll/)).toHaveCount(0);
    expect(heardBy(bruno)).toContain('under the mat');
    expect(heardBy(bruno)).not.toContain('traitor');
    expect(heardBy(watcher)).not.toContain('whisper');
  });

  await test.step('the GM removes a message from every screen', async () => {
    await gm.entries('something rude').getByRole('button', { name: 'Remove' }).click();
    await gm.button('Remove it').click();
    await expect(ana.entries().last()).toHaveText('The GM removed a message');
    await expect(ana.getByText('something rude')).toHaveCount(0);
  });

  await test.step('a whisper to someone who has left never falls back to the table', async () => {
    await useVoice(ana, 'Whisper to Bruno');
    await bruno.client.send({ type: 'seat.remove', seat: bruno.seat });
    await expect(ana.entries('Bruno leaves')).toBeVisible();
    await ana.say('meet me at midnight');
    await expect(ana.getByRole('alert')).toContainText('Choose another');
    await expect(messageBox(ana)).toHaveValue('meet me at midnight');
  });
});

test('a draft outlasts other people’s acts, a reload and an input method', async ({ table }) => {
  const gm = await table.gmBot();
  const ana = await table.player('Ana', { dice: false });

  await ana.keyboard.press('m');
  await ana.keyboard.type('I was about to');
  await gm.send({ type: 'talk.narrate', text: 'A bell rings.' });
  await gm.send({ type: 'seat.rename', seat: (await ana.snapshot()).seat, name: 'Anna' });
  await expect(ana.entries('now called Anna')).toBeVisible();
  await ana.keyboard.type(' say ');
  await expect(messageBox(ana)).toBeFocused();

  await ana.reload();
  await expect(messageBox(ana)).toHaveValue('I was about to say ');

  await messageBox(ana).press('End');
  const keyboard = await ana.context().newCDPSession(ana);
  await keyboard.send('Input.imeSetComposition', {
    text: 'はい',
    selectionStart: 2,
    selectionEnd: 2,
  });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' });
  await keyboard.send('Input.insertText', { text: 'はい' });
  // Safari's way: the composition is over, and only the key code tells.
  await messageBox(ana).dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(messageBox(ana)).toHaveValue('I was about to say はい');

  await ana.keyboard.press('Enter');
  await expect(ana.entries('I was about to say')).toHaveText([/say はい\s*$/]);
  await expect(messageBox(ana)).toHaveValue('');
});
