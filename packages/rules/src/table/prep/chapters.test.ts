import { expect, test } from 'vitest';
import { scenesUpNext } from '../../index.ts';
import { TestRoom } from '../../testing/index.ts';

/** Scenes are letters, each followed by the digit of its chapter if it has one: "a1 b1 c". */
function library(outline) {
  const room = new TestRoom();
  const send = (command) => room.send(room.gm, command).created;
  const ids = {};
  for (const [title, chapter] of outline.split(' ')) {
    ids[title] = send({ type: 'prep.saveScene', plan: { game: 'tic', title } });
    send({ type: 'prep.setChapter', items: [ids[title]], chapter });
  }
  const titleOf = (item) => room.items.get(item).title;
  function read() {
    const { scenes, chapters } = room.view().gm.prep;
    return scenes.map((item) => titleOf(item) + (chapters[item] ?? '')).join(' ');
  }
  const start = (title) => send({ type: 'scene.start', item: ids[title], plan: { game: 'tic' } });
  return { room, send, ids, read, start, upNext: () => scenesUpNext(room.view()).map(titleOf) };
}

test.each([
  ['a b c d', 'bd', '1', 'a b1 d1 c'],
  ['a1 b c', 'c', '1', 'a1 c1 b'],
  ['a1 b1 c2', 'ab', '3', 'a3 b3 c2'],
  ['a1 b1 c1 d', 'b', '2', 'a1 c1 b2 d'],
  ['a1 b1 c1', 'b', '', 'a1 c1 b'],
  ['a1 b1 c2', 'abc', '', 'a b c'],
])(
  'in %s, putting %s in chapter "%s" leaves every chapter in one piece',
  (before, scenes, chapter, after) => {
    const { send, ids, read } = library(before);
    send({ type: 'prep.setChapter', items: [...scenes].map((title) => ids[title]), chapter });
    expect(read()).toBe(after);
  },
);

test.each([
  ['a1 b1 c', 'c', 1, 'a1 c1 b1'],
  ['a1 b1 c2 d2', 'b', 2, 'a1 c2 b2 d2'],
  ['a1 b1 c', 'b', 2, 'a1 c b'],
  ['a1 b1 c2', 'b', 0, 'b1 a1 c2'],
  ['a1 b1 c2', 'c', 0, 'c2 a1 b1'],
])('in %s, moving %s to place %i gives %s', (before, title, to, after) => {
  const { send, ids, read } = library(before);
  send({ type: 'prep.move', item: ids[title], to });
  expect(read()).toBe(after);
});

test("a copy is in its original's chapter, and a deleted scene leaves nothing behind", () => {
  const { room, send, ids, read } = library('a1 b2');
  send({ type: 'prep.saveScene', after: ids.a, plan: { game: 'tic', title: 'x' } });
  send({ type: 'prep.setPlayed', item: ids.b, played: true });
  send({ type: 'prep.delete', item: ids.b });
  expect(read()).toBe('a1 x1');
  expect(JSON.stringify(room.state)).not.toContain(ids.b);
});

test('a scene is played once it ends, and the unplayed ones after it come next', () => {
  const { room, send, ids, start, upNext } = library('a b c d');
  start('a');
  room.undo();
  expect(upNext()).toEqual(['a', 'b', 'c', 'd']);
  start('b');
  expect(upNext()).toEqual(['c', 'd', 'a']);
  send({ type: 'scene.end', scene: start('c') });
  expect(upNext()).toEqual(['d', 'a']);
  send({ type: 'prep.setPlayed', item: ids.c, played: false });
  expect(upNext()).toEqual(['c', 'd', 'a']);
});

test('undoing the end of a scene takes back its Played mark, but not one from before', () => {
  const { room, send, ids, start } = library('a b');
  const played = () => room.view().gm.prep.played;
  start('a');
  start('b');
  room.undo();
  expect(played()).toEqual([]);
  send({ type: 'scene.end', scene: start('a') });
  room.undo();
  expect(played()).toEqual([ids.a]);
});
