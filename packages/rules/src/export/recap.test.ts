import { expect, test } from 'vitest';
import { TestRoom } from '../testing/index.ts';
import { toldAmong } from './chronicle.ts';
import { escapeMarkdown } from './markdown.ts';
import { recap } from './recap.ts';

async function recapOf(room, session = null) {
  let text = '';
  const feed = room.feed('player').filter((entry) => (session ?? entry.session) === entry.session);
  const titleOf = (id) => feed.findLast(({ scene, body }) => scene === id && body.title).body.title;
  for await (const part of recap(room.view('player'), [feed], titleOf)) text += part;
  return text;
}

function twoSessions() {
  const room = new TestRoom();
  const ana = room.join('Ana');
  const plan = { game: 'tic', title: 'The quay', readAloud: 'Rain.\n\nMore rain.' };
  const scene = room.send(room.gm, { type: 'scene.start', plan }).created;
  room.send(ana, { type: 'talk.roll', formula: 'd6' }, [4]);
  room.send(room.gm, { type: 'ledger.add', text: 'A mistake' });
  room.undo();
  room.send(ana, { type: 'safety.addBoundary', kind: 'line', text: 'Spiders' });
  room.send(room.gm, { type: 'scene.end', scene });
  room.send(room.gm, { type: 'tic.endSession', session: 1 });
  room.send(room.gm, { type: 'ledger.add', kind: 'promise', text: 'Pay the\nferrywoman' });
  return room;
}

test('a recap tells the story by session and scene, and ends with what is still open', async () => {
  const text = await recapOf(twoSessions());
  expect(text).toContain(
    '# Test\n\n## Session 1\n\n### The quay\n\n> Rain.  \n> More rain.\n\n' +
      '**Ana rolls 1d6: 4**\n\n## Session 2\n\n',
  );
  expect(text).toMatch(/## Session 2\n[^]*## Still open\n\n- Promise: Pay the ferrywoman\n$/);
  expect(text).not.toMatch(/mistake|undid|joins|Spiders|a line/);
});

test("one session's recap leaves the others out", async () => {
  const room = twoSessions();
  expect(await recapOf(room, 1)).not.toContain('Session 2\n');
  expect(await recapOf(room, 2)).not.toContain('The quay');
});

test('the recap of an empty room says so', async () => {
  expect(await recapOf(new TestRoom())).toBe(
    '# Test\n\nNothing has happened yet.\n\n## Still open\n\nNothing is open in the ledger.\n',
  );
});

test('no line that someone types can start a block of its own', async () => {
  const room = new TestRoom();
  room.send(room.gm, { type: 'talk.narrate', text: 'Look:\n# Big\n\n    code\n---\n> said' });
  expect(await recapOf(room)).toContain('Look:  \n\\# Big  \ncode  \n\\---  \n&gt; said\n\n');
});

test('a link keeps every character, and a spoiler its words and its bars', async () => {
  const room = new TestRoom();
  const text = 'See https://a.test/1a-_Xy9_-Qz, [the map](https://a.test/m) and ||the *butler*||';
  room.send(room.gm, { type: 'talk.narrate', text });
  expect(await recapOf(room)).toContain(
    'See <https://a.test/1a-_Xy9_-Qz>, the map (<https://a.test/m>) and \\|\\|the butler\\|\\|\n',
  );
});

test.each([
  ['<b>hi</b>', '&lt;b&gt;hi&lt;/b&gt;'],
  ['![x](http://a.test/x)', '!\\[x\\](<http://a.test/x>)'],
  ['http://a.test/[<b>]', '<http://a.test/>\\[&lt;b&gt;\\]'],
  ['*a* _b_ `c` ~~d~~ |e|', '\\*a\\* \\_b\\_ \\`c\\` \\~\\~d\\~\\~ \\|e\\|'],
  ['&lt; \\', '&amp;lt; \\\\'],
  ['1. first', '1\\. first'],
  ["O'Neil & Sons, Zoë 🎲, 李雷", "O'Neil & Sons, Zoë 🎲, 李雷"],
])('%s stays text in Markdown', (typed, escaped) => {
  expect(escapeMarkdown(typed)).toBe(escaped);
});

test('table talk is told apart from what a character of the same name says', async () => {
  const room = new TestRoom();
  const { seat, character } = room.player('Ana');
  room.send(seat, { type: 'talk.say', text: 'Pizza is here' });
  room.send(seat, { type: 'talk.speak', character, text: 'I will not go down there.' });
  expect(await recapOf(room)).toContain(
    '(Out of character) Ana: Pizza is here\n\nAna: I will not go down there.',
  );
});

test('ticks of one clock that follow one another are told as the last', async () => {
  const room = new TestRoom();
  const start = (name) => room.send(room.gm, { type: 'clock.start', name, segments: 6 }).created;
  const [tide, dawn] = [start('Tide'), start('Dawn')];
  const tick = (clock, filled) => room.send(room.gm, { type: 'clock.set', clock, filled });
  for (const filled of [1, 2, 3]) tick(tide, filled);
  tick(dawn, 4);
  tick(tide, 4);
  room.send(room.gm, { type: 'talk.narrate', text: 'Water rises.' });
  for (const filled of [5, 6]) tick(tide, filled);

  const feed = room.feed('player');
  const readings = (told) => told.flatMap(({ body }) => body.filled || []);
  expect(readings(toldAmong(feed))).toEqual([3, 4, 4, 6]);
  expect(readings(toldAmong(feed, feed.at(-2).id))).toEqual([3, 4, 4, 5, 6]);

  let text = '';
  const slices = feed.map((entry) => [entry]);
  for await (const part of recap(room.view('player'), slices, () => '')) text += part;
  expect(text.match(/(?<=ticks: ).*?\d|Water|full/g)).toEqual([
    'Tide, 3',
    'Dawn, 4',
    'Tide, 4',
    'Water',
    'full',
  ]);
});
