import { seatsMentionedIn } from '@open-stakes/rules';
import { TestRoom } from '@open-stakes/rules/testing';
import { expect, test } from 'vitest';
import { mentionsOf } from './complete-mention.ts';

const room = new TestRoom();
const writer = room.player('Lucrezia').seat;
for (const name of ['Ana', 'Ana Maria', 'Bruno Black', 'Zoë 🎲', '李雷']) room.join(name);
const view = room.view('player');

test.each([
  ['Over to @an', ['Over to @Ana ', 'Over to @Ana Maria ']],
  ['@bla', ['@Bruno Black ']],
  ['(@Bruno B', ['(@Bruno Black ']],
  ['@zoe', ['@Zoë 🎲 ']],
  ['@Ana', []],
  ['@Ana, go', []],
  ['@Luc', []],
  ['Meet @ ', []],
  ['me@an', []],
])('“%s” goes on to %j', (typed, drafts) => {
  expect(mentionsOf(typed, view, writer).map(({ draft }) => draft)).toEqual(drafts);
});

test('every name that is offered calls one seat', () => {
  const called = mentionsOf('@', view, writer).map(({ draft }) => seatsMentionedIn(draft, view));
  expect(called.map((seats) => seats.length)).toEqual([1, 1, 1, 1, 1, 1]);
});
