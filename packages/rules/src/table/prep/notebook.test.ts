import { describe, expect, test } from 'vitest';
import { sceneNotesOf } from '../../index.ts';
import { TestRoom } from '../../testing/index.ts';

const PAGE = 'lpage0001';
const QUAY = { game: 'tic', title: 'The quay', notes: 'A bribe.' };

function notebook(limits = {}) {
  const room = new TestRoom({ limits });
  const send = (command) => room.send(room.gm, command).created;
  const save = (item, text, more = {}) => ({ type: 'prep.saveNotes', item, text, ...more });
  const pages = () => room.view().gm.prep.pages.map((page) => room.items.get(page));
  function writeInScene(text) {
    const { item, start } = sceneNotesOf(room.view());
    send(save(item, text, { title: start.title }));
  }
  return { room, send, save, pages, writeInScene };
}

describe('a page', () => {
  test('is saved outside undo, and its text is in no step of the log', () => {
    const { room, send, save, pages } = notebook();
    send({ type: 'clock.start', name: 'Dawn', segments: 4 });
    send(save(PAGE, 'First words', { title: 'Ideas' }));
    send(save(PAGE, 'Second words'));
    expect(JSON.stringify(room.last.change)).not.toContain('words');
    expect(room.view().gm.undo.label).toBe('starting the clock Dawn');
    room.undo();
    expect(pages()).toEqual([{ title: 'Ideas', text: 'Second words' }]);
  });

  test('is not saved over what its author has not read, even when two begin it at once', () => {
    const { room, send, save } = notebook();
    send(save(PAGE, 'Mine', { title: 'Ideas', revision: 0 }));
    const late = save(PAGE, 'Theirs', { title: 'Ideas', revision: 0 });
    expect(room.refusal(room.gm, late).code).toBe('stale');
    send({ ...late, revision: room.view().gm.prep.revision });
  });

  test('leaves nothing in the state when deleted, and comes back for whoever still writes in it', () => {
    const { room, send, save, pages } = notebook();
    send(save(PAGE, 'Old', { title: 'Ideas' }));
    send({ type: 'prep.delete', item: PAGE });
    expect(JSON.stringify(room.state)).not.toContain(PAGE);
    send(save(PAGE, 'Old and new', { title: 'Ideas', revision: 1 }));
    expect(pages()).toEqual([{ title: 'Ideas', text: 'Old and new' }]);
  });

  test('is refused with the cause', () => {
    const { room, send, save } = notebook({ notebookPages: 1, pageLength: 20, textLength: 10 });
    const why = (...input) => room.refusal(room.gm, save(...input)).message;
    const scene = send({ type: 'prep.saveScene', plan: QUAY });
    const handout = send({ type: 'prep.saveHandout', plan: { title: 'A map' } });
    expect(why(PAGE, '')).toBe('Give the page a title.');
    send(save(PAGE, 'x'.repeat(20), { title: 'Ideas' }));
    expect(why(PAGE, 'x'.repeat(21))).toBe('A page can have at most 20 characters.');
    expect(why(scene, 'x'.repeat(11))).toBe("A scene's notes can have at most 10 characters.");
    expect(why('lpage0002', '', { title: 'More' })).toMatch(/at most 1 notebook pages/);
    expect(why(handout, '')).toBe('That is neither a page nor a prepared scene.');
    expect(room.refusal(room.join('Ana'), save(PAGE, '')).code).toBe('forbidden');
  });
});

const ENDINGS = {
  ends: ({ room, send }) => send({ type: 'scene.end', scene: room.game.scene.id }),
  'is replaced': ({ send }) => send({ type: 'scene.start', plan: { game: 'pips' } }),
  'is undone from its start': ({ room }) => {
    while (room.game.scene) room.undo();
  },
  'ends, runs again by undo, and ends again': (table) => {
    ENDINGS.ends(table);
    table.room.undo();
    ENDINGS.ends(table);
  },
};
const WRITERS = {
  'the notebook': ({ writeInScene }, text) => writeInScene(text),
  'scene.edit': ({ room, send }, notes) =>
    send({ type: 'scene.edit', scene: room.game.scene.id, notes }),
};

describe.each(Object.keys(WRITERS))('notes written through %s', (writer) => {
  test.each(Object.keys(ENDINGS))('are in the prepared scene once it %s', (ending) => {
    const table = notebook();
    const item = table.send({ type: 'prep.saveScene', plan: QUAY });
    table.send({ type: 'scene.start', item, plan: QUAY });
    WRITERS[writer](table, 'A bribe. She took it.');
    ENDINGS[ending](table);
    expect(table.room.items.get(item)).toMatchObject({ ...QUAY, notes: 'A bribe. She took it.' });
    expect(table.pages()).toEqual([]);
  });

  test.each(Object.keys(ENDINGS))('are one page once an improvised scene %s', (ending) => {
    const table = notebook();
    table.send({ type: 'scene.start', plan: QUAY });
    WRITERS[writer](table, 'A bribe. She took it.');
    ENDINGS[ending](table);
    expect(table.pages()).toEqual([{ title: 'The quay', text: 'A bribe. She took it.' }]);
  });
});

test('the notes that an improvised scene started with become a page, and no notes make none', () => {
  const table = notebook();
  table.send({ type: 'scene.start', plan: { game: 'tic', notes: 'A bribe.' } });
  table.send({ type: 'scene.start', plan: { game: 'tic', title: 'Nothing noted' } });
  ENDINGS.ends(table);
  expect(table.pages()).toEqual([{ title: 'Scene notes, session 1', text: 'A bribe.' }]);
});

test('the page of an untitled scene takes the name that the scene is given later', () => {
  const table = notebook();
  const scene = table.send({ type: 'scene.start', plan: { game: 'tic' } });
  table.writeInScene('A bribe.');
  table.send({ type: 'scene.edit', scene, title: 'The quay' });
  ENDINGS.ends(table);
  expect(table.pages()).toEqual([{ title: 'The quay', text: 'A bribe.' }]);
  expect(table.room.view().gm.prep.pageTitles).toEqual({ [scene]: 'The quay' });
});

test('a scene ends even when the notebook is full, and the GMs get its notes in the feed', () => {
  const table = notebook({ notebookPages: 1 });
  table.send(table.save(PAGE, '', { title: 'Ideas' }));
  table.send({ type: 'scene.start', plan: QUAY });
  WRITERS['scene.edit'](table, 'She took it.');
  ENDINGS.ends(table);
  expect(JSON.stringify(table.room.feed('gm'))).toContain('She took it.');
  expect(JSON.stringify(table.room.feed('player'))).not.toContain('She took it.');
});

test('scene.edit keeps what the notebook wrote, which its sender cannot have seen', () => {
  const table = notebook();
  table.send({ type: 'scene.start', plan: QUAY });
  table.writeInScene('A bribe.\nShe took it.');
  WRITERS['scene.edit'](table, 'A threat.');
  expect(table.pages()[0].text).toBe('A threat.\nShe took it.');
  table.writeInScene('All new.');
  WRITERS['scene.edit'](table, 'A gift.');
  expect(table.pages()[0].text).toBe('All new.\n\nA gift.');
});

test('notes go to a page once the running scene is deleted from the library', () => {
  const table = notebook();
  const item = table.send({ type: 'prep.saveScene', plan: QUAY });
  table.send({ type: 'scene.start', item, plan: QUAY });
  table.send({ type: 'prep.delete', item });
  table.writeInScene('She took it.');
  ENDINGS.ends(table);
  expect(table.pages()).toEqual([{ title: 'The quay', text: 'She took it.' }]);
  expect(table.room.view().gm.prep.played).toEqual([]);
});
