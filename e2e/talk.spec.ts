import { axeFindings } from './support/accessibility.ts';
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
    await useVoice(gm, 'Narrate');
    await gm.say('/me thunder rolls');
    await expect(ana.entries('thunder').getByRole('paragraph')).toHaveText('thunder rolls');
  });

  await test.step('a roll shows the formula as understood, with every die', async () => {
    await ana.willRoll(d(6, 2), d(6, 6), d(6, 1), d(6, 5));
    await ana.say('/R 4D6k3 +1 sneak');
    const roll = gm.entries('Ana rolls 4d6kh3 + 1');
    await expect(roll).toContainText('= 14');
    await expect(roll.getByText('+ 1', { exact: true }), 'a sign keeps its number').toBeVisible();
    await expect(roll.getByRole('img', { name: 'd6 showing' })).toHaveCount(4);
    await expect(roll.getByRole('img', { name: 'd6 showing 1, dropped' })).toBeVisible();
    await expect(roll.getByRole('button', { name: 'Remove' })).toHaveCount(0);
  });

  await test.step('Up recalls the last entry, and its card rolls it again', async () => {
    await messageBox(ana).press('ArrowUp');
    await expect(messageBox(ana)).toHaveValue('/R 4D6k3 +1 sneak');
    await gm.entries('4d6kh3').getByRole('button', { name: 'Roll again' }).click();
    await expect(ana.entries('GM rolls 4d6kh3 + 1')).toContainText('sneak');
  });

  await test.step('what is not understood gives a private hint and keeps the draft', async () => {
    for (const [draft, hint] of [
      ['/r 9999d6', 'at most 100 dice'],
      ['/r 5d10>7', 'counting successes'],
      ['/w Nobody hi', 'Nobody at this table'],
      ['\\w Bruno secret', 'starts with /'],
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

test('a half-written whisper is still one after another tab has spoken', async ({ table }) => {
  await table.gmBot();
  const ana = await table.player('Ana', { dice: false });
  const tab = await table.tab(ana, (await ana.snapshot()).link);
  await messageBox(tab).waitFor();
  await useVoice(ana, 'Whisper to GM');
  await messageBox(ana).fill('I am the');
  await useVoice(tab, 'Out of character');
  await tab.say('Hello');

  await ana.reload();
  await expect(messageBox(ana)).toHaveValue('I am the');
  await expect(messageBox(ana)).toHaveAccessibleDescription(/Only GM will read/);
});

test('names complete by keyboard and by touch, and the box says who will hear', async ({
  table,
}) => {
  await table.bot('Bruno');
  const cleo = await table.bot('Cleo Vex');
  const ana = await table.player('Ana', { dice: false });
  const options = ana.getByRole('listbox', { name: 'Whisper to' }).getByRole('option');

  // The key of M, as a Russian layout types it.
  await ana.locator('body').dispatchEvent('keydown', { key: 'ь', code: 'KeyM' });
  await ana.keyboard.type('/w ');
  await expect(options).toHaveText(['GM', 'Bruno', 'Cleo Vex']);
  await ana.keyboard.press('ArrowDown');
  const active = await options.filter({ hasText: 'Bruno' }).getAttribute('id');
  await expect(messageBox(ana)).toHaveAttribute('aria-activedescendant', active);
  expect(await axeFindings(ana)).toEqual([]);
  await ana.keyboard.type('\n, ve');
  await ana.keyboard.press('Tab');
  await ana.keyboard.type('the key is fake');
  await expect(messageBox(ana)).toHaveAccessibleDescription(/Only Bruno and Cleo Vex will read/);
  await ana.keyboard.press('Enter');
  await cleo.until(({ feed }) => feed.at(-1).body.text === 'the key is fake');

  const phone = await table.visitor((await ana.snapshot()).link, { phone: true });
  await phone.button('Feed').tap();
  await messageBox(phone).fill('/w c');
  await phone.getByRole('option', { name: 'Cleo Vex', exact: true }).tap();
  await expect(messageBox(phone)).toHaveValue('/w "Cleo Vex" ');
  await expect(messageBox(phone)).toBeFocused();
});

test('an author edits and removes messages, from two devices', async ({ table }) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { dice: false });
  const otherDevice = await table.botAt((await ana.snapshot()).link);
  const editor = ana.getByRole('dialog').getByRole('textbox', { name: 'Text' });

  await ana.say('/w GM I pocket the *kye*');
  await ana.entries('kye').getByRole('button', { name: 'Edit' }).click();
  await expect(editor).toHaveValue('I pocket the *kye*');
  await editor.fill('I pocket the *key*');
  await editor.press('Enter');
  await expect(gm.entries('I pocket the key')).toContainText('(edited)');
  await expect(gm.entries('I pocket').getByRole('button', { name: 'this message' })).toHaveCount(0);
  await expect(gm.getByText('kye')).toHaveCount(0);

  await ana.entries('I pocket').getByRole('button', { name: 'Edit' }).click();
  await editor.fill('I drop the key');
  const entry = otherDevice.room.feed.at(-1).id;
  await otherDevice.send({ type: 'talk.edit', entry, text: 'I hide the key' });
  await expect(ana.getByRole('dialog')).toContainText('I hide the key');
  await ana.button('Replace it').click();

  await ana.entries('I drop the key').getByRole('button', { name: 'Remove' }).click();
  await ana.button('Remove it').click();
  await expect(gm.entries().last()).toHaveText('Ana removed a message');
  await expect(ana.entries().last()).toHaveText('Ana removed a message');
});

test('messages written offline outlast their tab, and a roll does not', async ({ table }) => {
  const gm = await table.gmBot();
  const bruno = await table.bot('Bruno');
  const ana = await table.player('Ana', { dice: false });
  const { link } = await ana.snapshot();

  await ana.context().setOffline(true);
  await expect(ana.getByText(/Offline|Reconnecting/).first()).toBeVisible();
  for (const text of ['On the train', '/r d20', '/w Bruno wait for me']) await ana.say(text);
  await ana.close();
  await bruno.client.send({ type: 'seat.remove', seat: bruno.seat });
  await ana.context().setOffline(false);

  const tab = await table.tab(ana, link);
  await expect(messageBox(tab)).toHaveValue('/w "": wait for me');
  await expect(tab.getByRole('alert')).toContainText('no longer at the table');
  await (await table.tab(ana, link)).say('Back');
  await gm.until(({ feed }) => feed.at(-1).body.text === 'Back');
  const posted = gm.room.feed.filter(({ body }) => body.kind.startsWith('talk.'));
  expect(posted.map(({ body }) => body.text)).toEqual(['On the train', 'Back']);
});

test('a roll that replaces another on the stage leaves no empty plate in between', async ({
  table,
}) => {
  const ana = await table.player('Ana');
  const stage = ana.getByRole('region', { name: 'Stage' });
  await ana.say('/r 2d6');
  await expect(stage).toContainText('2d6');
  const plates = await stage.evaluateHandle((section) => {
    const seen = [];
    const note = () => seen.push(section.querySelector('article').textContent.trim());
    new MutationObserver(note).observe(section, { childList: true, subtree: true });
    return seen;
  });
  await ana.say('/r d20');
  await expect(stage).toContainText('d20');
  expect(await plates.jsonValue()).not.toContain('');
});
