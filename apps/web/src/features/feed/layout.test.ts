import { expect, test } from 'vitest';
import { isStory, layOut } from './layout.ts';

const NOON = new Date(2031, 4, 6, 12).getTime();
const who = { id: 'ana', name: 'Ana' };
const die = { sides: 8, face: 5 };
const call = {
  callKind: 'one',
  called: [],
  opponent: null,
  stakes: 8,
  closed: [],
  choiceStakes: {},
};
const terms = { ...call, reason: '', fumble: '', healing: null };
const BODIES = {
  asked: { kind: 'tic.asked', ...terms },
  stakes: { kind: 'tic.stakes', ...terms, dice: [die], resized: false },
  resized: { kind: 'tic.stakes', ...terms, dice: [die], resized: true },
  answer: { kind: 'tic.committed', who, choice: 'words' },
  withdraw: { kind: 'tic.withdrawn' },
  say: { kind: 'talk.message', text: 'Hello' },
  narrate: { kind: 'talk.narration', text: 'Rain.' },
  join: { kind: 'seat.joined', name: 'Ana' },
  pause: { kind: 'talk.paused' },
  unknown: { kind: 'clock.melted' },
};

function feedOf(script: string, minutesApart = 0) {
  return script.split(' ').map((name, index) => ({
    id: `entry${index}`,
    at: NOON + index * minutesApart * 60_000,
    scene: null,
    by: { seat: 'ana', name: 'Ana', role: 'gm' },
    body: BODIES[name],
  }));
}

test.each([
  ['stakes answer answer say', 'top middle bottom -'],
  ['stakes say join answer', 'top middle middle bottom'],
  ['stakes say say say say say answer', 'whole - - - - - -'],
  ['stakes stakes answer', 'whole top bottom'],
  ['asked stakes resized answer', 'top middle middle bottom'],
])('Stakes share a card with their answers: %s', (script, cards) => {
  const rows = layOut(feedOf(script));
  expect(rows.map(({ card }) => card ?? '-').join(' ')).toBe(cards);
});

test('bookkeeping runs on, but not out of a card', () => {
  const rows = layOut(feedOf('stakes withdraw join join'));
  expect(rows.slice(1).map(({ aside }) => aside)).toEqual([true, true, true]);
  expect(rows.slice(2).map(({ continues }) => continues)).toEqual([false, true]);
});

test('joins and unknown kinds are bookkeeping, a pause never is, and none of them is story', () => {
  const feed = feedOf('join unknown pause narrate');
  expect(layOut(feed).map(({ aside }) => aside)).toEqual([true, true, false, false]);
  expect(feed.map(isStory)).toEqual([false, false, false, true]);
});

test('a voice is named again after another voice or a silence, and each day once', () => {
  const marks = (script, minutes, mark) => layOut(feedOf(script, minutes)).map((row) => row[mark]);
  expect(marks('say say narrate say', 1, 'continues')).toEqual([false, true, false, false]);
  expect(marks('say say', 10, 'continues')).toEqual([false, false]);
  expect(marks('say say say', 7 * 60, 'opensDay')).toEqual([true, false, true]);
});

test('after a silence, an entry without a byline has its time said before it', () => {
  const timed = (script, minutes) => layOut(feedOf(script, minutes)).map((row) => row.timed);
  expect(timed('stakes say join pause', 60)).toEqual([true, false, true, true]);
  expect(timed('stakes say join pause', 1)).toEqual([true, false, false, false]);
});

test('an arrival makes new rows only for itself and for the card that it joins', () => {
  const feed = feedOf('say narrate stakes answer');
  const before = layOut(feed.slice(0, -1));
  const kept = layOut(feed).map((row, index) => row === before[index]);
  expect(kept).toEqual([true, true, false, false]);
});

test('moving the line before the unread entries wakes only the rows beside it', () => {
  const feed = feedOf('join join join join');
  const before = layOut(feed, feed[1].id);
  const after = layOut(feed, feed[2].id);
  expect(after.map(({ opensUnread }) => opensUnread)).toEqual([false, false, true, false]);
  expect(after.map(({ continues }) => continues)).toEqual([false, true, false, true]);
  expect(after.map((row, index) => row === before[index])).toEqual([true, false, false, true]);
});
