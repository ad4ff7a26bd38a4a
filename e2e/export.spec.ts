import { chooseFile, downloadBy, openPanel } from './prep-helpers.ts';
import { expect, test } from './support/index.ts';

test('a room is recapped, exported, deleted, and brought back on another server', async ({
  table,
  elsewhere,
}) => {
  const gm = await table.gm();
  const [gmBot, bruno] = [await table.gmBot(), await table.bot('Bruno')];
  const plan = { game: 'tic', title: 'The quay', notes: 'SECRET bribe' };
  await gmBot.send({ type: 'room.rename', title: 'Zoë / "Masque"' });
  await gmBot.send({ type: 'scene.start', plan });
  await gmBot.send({ type: 'ledger.add', kind: 'promise', text: 'Pay the <b>toll</b>' });
  await gmBot.send({ type: 'talk.whisper', to: [bruno.seat], text: 'SECRET whisper' });
  await bruno.send({ type: 'talk.roll', formula: '2d6' });

  await openPanel(gm, 'Recap and export');
  await gm.getByRole('combobox', { name: 'What to recap' }).selectOption('Session 1 (this one)');
  const recap = await downloadBy(gm, 'Download the recap');
  expect(recap.name).toBe('zoë-masque-session-1-recap.md');
  expect(String(recap.bytes)).toMatch(/### The quay[^]*Bruno rolls 2d6[^]*Pay the &lt;b&gt;toll/);
  expect(String(recap.bytes)).not.toContain('SECRET');
  const file = await downloadBy(gm, 'Export this room');

  await test.step('deleting asks for a word, and then the links are dead', async () => {
    await gm.button('Delete this room').click();
    await expect(gm.button('Delete for good')).toBeDisabled();
    await gm.getByRole('textbox', { name: 'to confirm' }).fill('Delete');
    await gm.button('Delete for good').click();
    await expect(gm.button('Create a room')).toBeVisible();
    await expect(gm.getByText('Masque')).toHaveCount(0);
    await expect(bruno.client.request('recap')).rejects.toMatchObject({ code: 'no-room' });
  });

  const newGm = await elsewhere.table.visitor(elsewhere.server.url);
  await chooseFile(newGm, 'Import a room', 'recap.md', recap.bytes);
  await expect(newGm.getByRole('alert')).toHaveText('This file is not an Open Stakes room export.');

  await test.step('a slow upload shows how far it has got', async () => {
    const network = await newGm.context().newCDPSession(newGm);
    const throttle = (uploadThroughput: number) =>
      network.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 0,
        downloadThroughput: -1,
        uploadThroughput,
      });
    await network.send('Network.enable');
    await throttle(100_000);
    const padded = `\ufeff${file.bytes}${'\r\n'.repeat(1_000_000)}`;
    await chooseFile(newGm, 'Import a room', 'room (1).txt', Buffer.from(padded, 'utf16le'));
    await expect(newGm.getByRole('progressbar', { name: /Importing [1-9]\d?%/ })).toBeVisible();
    await throttle(-1);
  });

  await expect(newGm.getByRole('heading', { name: 'Zoë / "Masque"' })).toBeVisible();
  await expect(newGm.entries('SECRET whisper')).toHaveCount(1);
  await expect(newGm.entries('2d6')).toHaveCount(1);
  await openPanel(newGm, 'Recap and export');
  expect(String((await downloadBy(newGm, 'Export this room')).bytes)).toBe(String(file.bytes));
});
