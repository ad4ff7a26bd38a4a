import { expect, test } from 'vitest';
import { overlayParts, overlayQuery } from './overlay-parts.ts';

test.each([
  ['', ['stakes', 'cast', 'feed']],
  ['?show=feed', ['feed']],
  ['?show=Feed,%20stakes', ['stakes', 'feed']],
  ['?show=cast&show=feed', ['cast', 'feed']],
  ['?show=cast,secrets&theme=pink', ['cast']],
  ['?show=nothing-known', ['stakes', 'cast', 'feed']],
  ['?show=debts,clocks,handouts', ['clocks', 'debts', 'handouts']],
  ['?show=%', ['stakes', 'cast', 'feed']],
])('the overlay at "%s" shows %j', (query, parts) => {
  expect(overlayParts(query)).toEqual(parts);
});

test('the plain address is the usual three parts', () => {
  expect(overlayQuery(['stakes', 'cast', 'clocks'])).toBe('?show=stakes,cast,clocks');
  expect(overlayQuery(['stakes', 'cast', 'feed'])).toBe('');
  expect(overlayQuery(['stakes', 'feed'])).toBe('?show=stakes,feed');
});
