import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DelayLine } from './reveal.ts';

let frames;
beforeEach(() => {
  vi.useFakeTimers();
  frames = [];
  vi.stubGlobal('window', {});
  vi.stubGlobal('requestAnimationFrame', (draw) => frames.push(draw));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function drawFrame() {
  frames.splice(0).forEach((draw) => draw());
  await vi.advanceTimersByTimeAsync(1);
}

function line() {
  const released = [];
  return { released, delays: new DelayLine((item) => released.push(item)) };
}

test('with nothing in the air, a change shows at once', () => {
  const { released, delays } = line();
  delays.push('chat', 0);
  expect(released).toEqual(['chat']);
});

test('nothing overtakes a roll, which lands after a frame', async () => {
  const { released, delays } = line();
  delays.push('roll', 800);
  delays.push('its consequence', 0);
  vi.advanceTimersByTime(799);
  await drawFrame();
  expect(released).toEqual([]);
  await drawFrame();
  expect(released).toEqual(['roll', 'its consequence']);
});

test('a burst of rolls tumbles together, not one after another', async () => {
  const { released, delays } = line();
  for (const roll of ['a', 'b', 'c']) delays.push(roll, 800);
  vi.advanceTimersByTime(800);
  await drawFrame();
  expect(released).toEqual(['a', 'b', 'c']);
});

test('a roll lands in a tab that was hidden while it tumbled, and draws no frames', async () => {
  const { released, delays } = line();
  delays.push('roll', 800);
  await vi.advanceTimersByTimeAsync(900);
  expect(released).toEqual(['roll']);
});
