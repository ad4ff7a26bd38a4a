import { expect, test } from 'vitest';
import { pipsByBargaining, pipsByDeducting, removePips, totalPips, withTotal } from './dice.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const ALL_ROLLS = FACES.flatMap((first) =>
  FACES.flatMap((second) => FACES.map((red) => ({ white: [first, second], red }))),
);

test.each([
  { white: [1, 2], red: 6, deducted: [], bargained: 3 },
  { white: [5, 2], red: 3, deducted: [4], bargained: 7 },
  { white: [6, 6], red: 1, deducted: [5, 6], bargained: 12 },
])('white $white and red $red leave $deducted, or $bargained by bargain', (roll) => {
  expect(pipsByDeducting(roll)).toEqual(roll.deducted);
  expect(totalPips(pipsByBargaining(roll))).toBe(roll.bargained);
});

test('an action comes off the smaller die, and a die at 0 is removed', () => {
  expect(removePips([4, 1], 1)).toEqual([4]);
  expect(removePips([3, 4], 1)).toEqual([2, 4]);
});

test('over all 216 rolls, deducting gives 791 actions and 35 zeros, and bargaining 1,512', () => {
  const deducted = ALL_ROLLS.map((roll) => totalPips(pipsByDeducting(roll)));
  expect(totalPips(deducted)).toBe(791);
  expect(deducted.filter((actions) => actions === 0)).toHaveLength(35);
  expect(totalPips(ALL_ROLLS.flatMap(pipsByBargaining))).toBe(1512);
});

test('any hand can be turned to any total, on at most two real faces', () => {
  for (const hand of ALL_ROLLS.map(pipsByDeducting)) {
    for (let total = 0; total <= 12; total++) {
      const dice = withTotal(hand, total);
      expect(totalPips(dice)).toBe(total);
      expect(dice.length <= 2 && dice.every((face) => FACES.includes(face))).toBe(true);
    }
  }
});
