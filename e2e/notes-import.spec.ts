import { GM_NOTES } from '../packages/rules/src/testing/gm-notes.ts';
import {
  bring,
  chooseFile,
  closePrep,
  downloadBy,
  field,
  openPanel,
  page,
  saveButton,
} from './prep-helpers.ts';
import { axeFindings } from './support/accessibility.ts';
import { expect, test, type Person } from './support/index.ts';

const stageOf = (person: Person) => person.getByRole('region', { name: 'Stage' });
const previewOf = (person: Person) => person.getByRole('dialog', { name: /^Import “/ });
const startButtons = (person: Person) =>
  person.getByRole('complementary', { name: 'Prep' }).getByRole('button', { name: /^Start The/ });

async function addToLibrary(gm: Person) {
  await gm.button('Add to the library').click();
  await expect(previewOf(gm)).toBeHidden();
}

test("a GM's notes become the evening's prep, and go back to Markdown", async ({
  table,
  server,
}) => {
  const gm = await table.gm();
  const ana = await table.player('Ana', { phone: true });
  const preview = previewOf(gm);
  await openPanel(gm, 'Prep');

  await test.step('the preview marks what players will see, and names a missing picture', async () => {
    const { data } = await page(gm, 'market');
    const chooser = gm.waitForEvent('filechooser');
    await gm.button('Import a file').click();
    const notes = GM_NOTES.replace('Stakes: d10', 'Stakes: d10, Words d6');
    const utf16 = Buffer.from(`\ufeff${notes.replaceAll('\n', '\r\n')}`, 'utf16le');
    await (
      await chooser
    ).setFiles([
      { name: 'Eel Market.JPG', mimeType: 'image/jpeg', buffer: Buffer.from(data, 'base64') },
      { name: 'fenland.md', mimeType: '', buffer: utf16 },
    ]);
    await expect(preview).toContainText('This adds 3 scenes, 3 NPCs and 1 notebook page.');
    await expect(preview.getByRole('list', { name: 'Worth a look' })).toHaveText(
      'The belfry: The picture “belfry.png” is missing.',
    );
    const seen = preview.getByRole('group', { name: 'Players will see' });
    await expect(seen.nth(0)).toContainText(/Rain drums.*Stakes d10.*Words d6.*Mother Sedge/s);
    await expect(seen.nth(1)).toContainText(/The road ahead.*Danger Level 3.*a bolting pony/s);
    expect((await seen.allTextContents()).join()).not.toContain('SECRET');
    expect(await axeFindings(gm)).toEqual([]);

    const level = preview.getByRole('combobox', { name: 'Headings that are scenes' });
    await level.selectOption({ index: 1 });
    await expect(preview).toContainText('This adds 2 scenes');
    await level.selectOption({ index: 2 });
  });

  await test.step('two clicks put the first scene on stage', async () => {
    await addToLibrary(gm);
    await startButtons(gm).first().click();
    await expect(stageOf(ana)).toContainText('Rain drums on the awnings');
    await expect(ana.button("See the scene's picture")).toBeVisible();
  });

  await test.step('a note made in the pip scene outlives it, and a restart', async () => {
    await openPanel(gm, 'Prep');
    await startButtons(gm).nth(1).click();
    await expect(stageOf(ana)).toContainText('a bolting pony');
    await gm.button('Notes').click();
    await field(gm, 'Notes on the scene').fill('Ana lost a boot.');
    await gm.button('End scene').click();
    await gm.button('End the scene').click();
    await expect(stageOf(ana)).not.toContainText('a bolting pony');
    expect(await ana.content()).not.toContain('SECRET');
    await server.restart();
    await gm.reload();
  });

  await test.step('the file, dropped again, updates its scenes and keeps the note', async () => {
    await openPanel(gm, 'Prep');
    await gm.button('Import a file').waitFor();
    const edited = GM_NOTES.replace('Level:** 3', 'Level:** 9');
    await bring(gm, 'drop', [{ name: 'fenland.md', data: Buffer.from(edited).toString('base64') }]);
    await expect(preview).toContainText('This updates 2 scenes.');
    await expect(preview).toContainText('“DL: 9” is kept in the notes.');
    await expect(preview).toContainText('Ana lost a boot.');
    await expect(preview.getByRole('group', { name: 'Players will see' })).toHaveCount(2);
    await expect(preview).toContainText('Unchanged The belfry and The Drowned Bell');
    await addToLibrary(gm);
    await expect(startButtons(gm)).toHaveCount(3);
  });

  await test.step('the download has it all, and can be pasted back', async () => {
    const { bytes } = await downloadBy(gm, 'Save as Markdown');
    expect(String(bytes)).toMatch(/### The causeway floods.*Ana lost a boot.*SECRET-PAGE/s);
    await gm.button('Paste notes').click();
    await field(gm, 'Your notes').fill(String(bytes));
    await gm.button('Preview').click();
    await expect(preview).toContainText('This changes nothing in the library.');
    await addToLibrary(gm);
    expect(String((await downloadBy(gm, 'Save as Markdown')).bytes)).toBe(String(bytes));
  });

  await test.step('a file that cannot be notes says why', async () => {
    const files = [
      ['blank.md', Buffer.from('\ufeff \n'), '"blank.md" is empty.'],
      ['notes.docx', Buffer.from('PK\x03\x04\0\0'), '"notes.docx" is not a text file.'],
      ['huge.txt', Buffer.alloc(25_000_001, 'a'), '"huge.txt" is too large.'],
    ] as const;
    for (const [name, bytes, cause] of files) {
      await chooseFile(gm, 'Import a file', name, bytes);
      await expect(gm.getByRole('alert').filter({ hasText: cause })).toBeVisible();
    }
  });
});

test('notes that come again lose no words that were written in the app', async ({ table }) => {
  const gm = await table.gm();
  const notes = (line, letter) =>
    `# Act 1\n## The quay\nNPCs: Oll\n# NPCs\n## Oll\n> ${line}\n# Handouts\n## A letter\n> ${letter}`;
  const choose = (text) => chooseFile(gm, 'Import a file', 'quay.md', Buffer.from(text));
  const prep = await openPanel(gm, 'Prep');
  await choose(notes('A stout man.', 'Come at noon.'));
  await addToLibrary(gm);
  await prep.getByRole('button', { name: 'Start The quay' }).click();
  await expect(stageOf(gm)).toContainText('Oll');

  await openPanel(gm, 'Prep');
  await prep.getByRole('radio', { name: 'Handouts' }).check();
  await gm.button('More for A letter').click();
  await prep.getByRole('button', { name: 'Edit', exact: true }).click();
  await field(gm, 'Text').fill('Come at dusk.');
  await saveButton(gm).click();
  await expect(gm.getByRole('dialog')).toBeHidden();

  await choose(notes('A thin man.', 'Come at one.'));
  const preview = previewOf(gm);
  await expect(preview).toContainText('A letter: The file’s text replaces yours');
  await preview.getByRole('checkbox', { name: 'Keep the players’ text' }).check();
  await expect(preview).toContainText('The file has instead: Come at one.');
  await addToLibrary(gm);
  await prep.getByRole('radio', { name: 'Handouts' }).check();
  await gm.button('Reveal A letter').click();
  await closePrep(gm);
  await expect(gm.entries('Come at dusk.')).toHaveCount(1);

  await openPanel(gm, 'Prep');
  await prep.getByRole('radio', { name: 'NPCs' }).check();
  await prep.getByRole('button', { name: 'Edit Oll' }).click();
  await expect(field(gm, 'Public line')).toHaveValue('A thin man.');
});
