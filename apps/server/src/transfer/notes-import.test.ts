import { prepOf, previewNotes, writeNotes } from '@open-stakes/rules';
import { GM_NOTES } from '@open-stakes/rules/testing';
import { expect, test } from 'vitest';
import { tableWithFiles } from '../../test/support/campaign.ts';
import { onEachStore } from '../../test/support/index.ts';
import { problemOf, serve } from '../../test/support/table.ts';

const markersIn = (value) => [...new Set(JSON.stringify(value).match(/SECRET[A-Z-]*/g))].sort();

/** Does what the browser does, and gives the function that adds what was previewed. */
async function preview(table, text, choices = {}) {
  const { gm, limits } = table.gm.view;
  const library = await table.json('/prep');
  const guesses = { name: 'Notes', level: null, update: null, keepNotes: true };
  const read = previewNotes({ ...guesses, ...choices, text, library, limits, pictures: new Map() });
  const file = JSON.stringify({
    format: 'open-stakes-scenes',
    version: 2,
    ...read.items,
    images: [],
  });
  return { ...read, add: () => table.post(`/prep/import?revision=${gm.prep.revision}`, file) };
}

async function add(table, text, choices) {
  const { revision } = table.gm.view.gm.prep;
  const answer = await (await (await preview(table, text, choices)).add()).json();
  await table.gm.until(() => table.gm.view.gm.prep.revision > revision);
  return { answer, ...(await table.json('/prep')) };
}

test('of imported notes that are played, only the GM is told the secrets', async () => {
  const table = await tableWithFiles(await serve());
  const library = await add(table, GM_NOTES);
  expect(markersIn(library)).toEqual(markersIn(GM_NOTES));

  for (const { id, plan, cast } of library.scenes) {
    await table.gm.play({ type: 'scene.start', item: id, plan, cast });
  }
  for (const who of ['ana', 'spectator']) {
    await table[who].until(() => table[who].view.game.scene?.title === 'The belfry');
    const heard = [table[who].messages, await table.text('/recap', table.keys[who])];
    expect(JSON.stringify(heard)).toMatch(/Rain drums.*Mother Sedge.*a bolting pony/s);
    expect(markersIn(heard)).toEqual([]);
  }
});

test('an NPC whose die the file changes keeps their place, and the preview shows every die', async () => {
  const table = await tableWithFiles(await serve());
  const yard = (npcs) => `## Yard\n\nNPCs: ${npcs}\n\n## Hall\n\nEmpty.`;
  await add(table, yard('Alf (d6), Bet (d6), Col (d6)'));
  const edited = yard('Alf (d10), Bet (d6), Col (d12), Dan');
  const [shown] = (await preview(table, edited)).prep.scenes;
  expect(shown.npcs.map(({ dice }) => dice?.stakes)).toEqual([10, 6, 12, undefined]);

  const library = await add(table, edited);
  const order = ['Alf', 'Bet', 'Col', 'Dan'];
  expect(prepOf(library).scenes[0].npcs.map(({ name }) => name)).toEqual(order);
  expect((await preview(table, edited)).prep.scenes[0].isUnchanged).toBe(true);
  const [{ id, plan, cast }] = library.scenes;
  await table.gm.play({ type: 'scene.start', item: id, plan, cast });
  await table.gm.until(() => table.gm.view.game.scene?.title === 'Yard');
  const present = table.gm.view.game.tic.npcs.filter((npc) => order.includes(npc.name));
  expect(present.map(({ name }) => name)).toEqual(order);
  expect(present.slice(0, 3).map(({ stakes }) => stakes)).toEqual([10, 6, 12]);
});

onEachStore((newStore) => {
  test('notes that are imported again update their scenes, and keep what play wrote', async () => {
    const table = await tableWithFiles(await serve(await newStore()));
    const first = await add(table, GM_NOTES);
    expect(first.answer).toEqual({ scenes: 3, handouts: 0, npcs: 3, pages: 1 });
    const [market] = first.scenes;
    const text = `${market.plan.notes.replace('[ ]', '[x]')}\nAna owes Sedge.`;
    await table.gm.play({ type: 'prep.saveNotes', item: market.id, text });

    const edited = GM_NOTES.replace('Rain drums', 'Hail drums').replace(
      '### The causeway',
      '### The ferry\n\n### The causeway',
    );
    const second = await add(table, edited);
    expect(second.answer).toEqual({ scenes: 1, handouts: 0, npcs: 0, pages: 0 });
    expect(second.scenes.map(({ plan }) => plan.title)).toEqual([
      'The eel market',
      'The ferry',
      'The causeway floods',
      'The belfry',
    ]);
    const [{ id, plan, cast }] = second.scenes;
    expect([id, cast]).toEqual([market.id, market.cast]);
    expect(plan.readAloud).toMatch(/^Hail drums/);
    expect(plan.notes).toBe(text.replace('\nAna', '\n\nAna'));

    const again = await add(table, edited);
    expect(prepOf(again)).toEqual(prepOf(second));
    const replaced = await add(table, edited, { keepNotes: false });
    expect(replaced.scenes[0].plan.notes).toBe(market.plan.notes);
    const doubled = await add(table, edited, { update: false });
    expect(doubled.answer).toEqual({ scenes: 4, handouts: 0, npcs: 0, pages: 1 });
  });
});

test('reworded notes take the place of the old on every shelf, beside what play wrote', async () => {
  const table = await tableWithFiles(await serve());
  const fileOf = (word) =>
    `# Act\n## Mill\n${word} flour.\n# NPCs\n## Pell\n${word} debts.\n# Notebook\n## Ideas\n${word} rain.`;
  const [page] = (await add(table, fileOf('Some'), { level: 2 })).pages;
  await table.gm.play({ type: 'prep.saveNotes', item: page.id, text: 'Some rain.\nSome hail.' });
  const { scenes, npcs, pages } = await add(table, fileOf('No'), { level: 2 });
  expect([scenes[0].plan.notes, npcs[0].plan.notes, pages[0].plan.text]).toEqual([
    'No flour.',
    'No debts.',
    'No rain.\n\nSome hail.',
  ]);
});

test('a scene that is new in the file goes where the file has it', async () => {
  const table = await tableWithFiles(await serve());
  const fileOf = (outline) => outline.replace(/[A-Z]/g, '\n# $&').replace(/[a-z]/g, '\n## $&');
  for (const outline of ['BcdFg', 'BbcdFfg', 'AaBbcdEeFfgHh']) {
    const { scenes } = await add(table, fileOf(outline), { level: 2 });
    expect(scenes.map(({ plan }) => plan.title).join('')).toBe(outline.replace(/[A-Z]/g, ''));
  }
});

test("another session's notes, made from the same template, update nothing unless asked", async () => {
  const table = await tableWithFiles(await serve());
  await add(table, '# Session 1\n## Opening\n> A knock.');
  const next = await preview(table, '# Session 2\n## Opening\n> A scream.');
  expect(next).toMatchObject({ matches: 1, update: false });
});

test('an update overwrites nothing that was saved after its preview', async () => {
  const table = await tableWithFiles(await serve());
  const { scenes } = await add(table, GM_NOTES);
  const previewed = await preview(table, `${GM_NOTES}\n### A new scene`);
  await table.gm.play({ type: 'prep.saveNotes', item: scenes[1].id, text: 'From the co-GM' });
  const before = await table.text('/prep');
  expect((await problemOf(previewed.add())).message).toMatch(/The library changed/);
  expect(await table.text('/prep')).toBe(before);
});

test('a full library can be updated, and takes nothing of a file that would overfill it', async () => {
  const table = await tableWithFiles(await serve({ limits: { preparedScenes: 3 } }));
  await add(table, GM_NOTES);
  const library = await add(table, GM_NOTES.replace('d10', 'd4'));
  expect(library.scenes[0].plan.stakes).toBe(4);

  const tooMany = await preview(table, `${GM_NOTES}\n### A fourth\nNPCs: Someone new`);
  expect(tooMany.problem).toMatch(/at most 3 prepared scenes. These notes would make it 4/);
  expect((await problemOf(tooMany.add())).message).toMatch(/at most 3 prepared scenes/);
  expect(prepOf(await table.json('/prep'))).toEqual(prepOf(library));
});

test('a library goes to another room as Markdown', async () => {
  const server = await serve();
  const [from, to] = [await tableWithFiles(server), await tableWithFiles(server)];
  const written = writeNotes(prepOf(await add(from, GM_NOTES)));
  expect(writeNotes(prepOf(await add(to, written)))).toBe(written);
});
