import { expect, test } from 'vitest';
import { oddsOf, outlookOf, prospectOf, successesIn } from '../../index.ts';
import vectors from './odds-vectors.json';
import { TicTable } from './testing/tic-table.ts';

test.each(vectors)(
  'd$die against d$stakesDie has its exact odds',
  ({ die, stakesDie, ...odds }) => {
    expect(oddsOf(die, 0, { sides: stakesDie, face: null })).toEqual(odds);
  },
);

test('odds are against the Stakes die before it is rolled, and its number after', () => {
  const table = new TicTable();
  const words = () => prospectOf(table.game, table.characterOf(table.ana), 'words').odds;
  expect([successesIn(words()), words().outOf]).toEqual([51, 80]);
  table.call(9, { stakes: 10 });
  expect(words()).toEqual({ outOf: 10, extra: 1, clean: 0, cost: 1, failure: 7, fumble: 1 });
});

test('the odds of a matching Choice count the best die and the help', () => {
  const table = new TicTable().call(8);
  table.choose(table.ana, 'words');
  const prospect = prospectOf(table.game, table.characterOf(table.bruno), 'words');
  expect(prospect).toMatchObject({ sides: 10, helpers: 1 });
  expect(successesIn(prospect.odds)).toBe(4);
});

test('a Choice that can only tie, or cannot succeed, says so', () => {
  const against = (face) => outlookOf(oddsOf(6, 0, { sides: 8, face }));
  expect([5, 6, 7].map(against)).toEqual([null, 'Can only tie', 'Cannot succeed']);
});
