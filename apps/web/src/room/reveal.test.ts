import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DelayLine } from './reveal.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function line() {
  const released = [];
  return { released, delays: new DelayLine((item) => released.push(item)) };
}

test('with nothing in the air, a change shows at once', () => {
  const { released, delays } = line();
  delays.push('chat', 0);
  expect(released).toEqual(['chat']);
});

test('nothing overtakes a roll', () => {
  const { released, delays } = line();
  delays.push('roll', 800);
  delays.push('its consequence', 0);
  vi.advanceTimersByTime(799);
  expect(released).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(released).toEqual(['roll', 'its consequence']);
});

test('a burst of rolls tumbles together, not one after another', () => {
  const { released, delays } = line();
  for (const roll of ['a', 'b', 'c']) delays.push(roll, 800);
  vi.advanceTimersByTime(800);
  expect(released).toEqual(['a', 'b', 'c']);
});
