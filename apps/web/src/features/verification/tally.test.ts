import { createRoller } from '@open-stakes/rules';
import { expect, test } from 'vitest';
import { rangeOfChance } from './chance.ts';
import { FALSE_ALARM_ODDS, Tally } from './tally.ts';

function chartOf(sides: number, faces: number[]) {
  const tally = new Tally();
  for (const face of faces) tally.add({ sides, face });
  return tally.charts()[0];
}

test.each([
  // Ten coins: 0 or 1 heads has 11/1024, under 2.5 %; up to 2 heads has 56/1024, over it.
  { trials: 10, chance: 1 / 2, low: 2, high: 8 },
  { trials: 100, chance: 1 / 2, low: 40, high: 60 },
  { trials: 1, chance: 1 / 6, low: 0, high: 1 },
  { trials: 1_000_000, chance: 1 / 2, low: 499_020, high: 500_980 },
])('chance allows $low to $high in $trials tries', ({ trials, chance, low, high }) => {
  expect(rangeOfChance(trials, chance, 0.05)).toEqual({ low, high });
});

test('fair dice stray no more often than the page says', () => {
  const charts = Array.from({ length: 400 }, (_, room) => {
    const roll = createRoller('ab'.repeat(32), String(room));
    return chartOf(
      8,
      Array.from({ length: 120 }, () => roll(8)),
    );
  });
  const strayed = charts.filter((chart) => chart?.bars.some((bar) => bar.stray));
  expect(strayed.length).toBeGreaterThan(0);
  expect(strayed.length).toBeLessThanOrEqual(charts.length / FALSE_ALARM_ODDS);
});

test('a die that really gives too many 1s is shown to', () => {
  const fair = Array.from({ length: 120 }, (_, roll) => (roll % 6) + 1);
  const chart = chartOf(6, [...fair, ...Array<number>(30).fill(1)]);
  expect(chart?.bars.map((bar) => bar.stray)).toEqual(['high', null, null, null, null, null]);
});

test('three 1s in six rolls are within chance, and too few to tell', () => {
  const chart = chartOf(6, [1, 1, 1, 2, 4, 5]);
  expect(chart).toMatchObject({ rolls: 6, tellingRolls: 30 });
  expect(chart?.bars[0]).toMatchObject({ count: 3, expected: 1, stray: null });
});

test('a large die is charted in ten runs that hold every face once', () => {
  const everyFace = Array.from({ length: 997 }, (_, index) => index + 1);
  const bars = chartOf(997, everyFace)?.bars ?? [];
  expect([bars.length, bars[0]?.label, bars[9]?.label]).toEqual([10, '1–99', '898–997']);
  for (const bar of bars) expect(bar.count).toBeCloseTo(bar.expected);
});

test('a d1 has no chart', () => {
  expect(chartOf(1, [1, 1])).toBeUndefined();
});
