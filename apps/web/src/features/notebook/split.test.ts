import { expect, test } from 'vitest';
import { splitNote } from './split.ts';

test.each([
  ['one two\nthree four', ['one two', 'three four']],
  ['one two three four', ['one two', 'three four']],
  ['a🎲🎲🎲🎲🎲🎲', ['a🎲🎲🎲🎲', '🎲🎲']],
  ['short', null],
])('%j is cut where no word or character is broken', (text, parts) => {
  expect(splitNote(text, 10, { messageBytes: 64_000 })).toEqual(parts);
});
