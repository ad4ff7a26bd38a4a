import { expect, test } from 'vitest';
import { TicTable } from '../testing/tic-table.ts';

const reverse = (table, step) => table.byGm({ type: 'tic.reverse', roll: table.latest.id, step });

test('an overruled outcome swaps what followed from it, and stands beside the true faces', () => {
  const table = new TicTable().call(7);
  table.play(table.bruno, 'words', 2);
  table.byGm({ type: 'tic.overrule', roll: table.latest.id, outcome: 'clean' });

  expect([table.tic.stakes, table.standing(table.bruno, 'words')]).toEqual([8, 6]);
  const [roll, ruling] = table.feed('spectator').slice(-2);
  expect(roll.body).toMatchObject({ outcome: 'failure', dice: [{ face: 2 }] });
  expect(ruling.body).toMatchObject({ outcome: 'clean', die: { face: 2 }, against: { face: 7 } });
});

test('one command reverses growth, and only once', () => {
  const table = new TicTable().call(2);
  table.play(table.bruno, 'words', 3);
  reverse(table, 'growth');
  expect(table.standing(table.bruno, 'words')).toBe(4);
  expect(() => reverse(table, 'growth')).toThrow('no such step');
});

test('one command reverses escalation, and another repetition', () => {
  const table = new TicTable().call([7, 7], { choiceStakes: { chaos: 10 } });
  table.play(table.ana, 'words', 2);
  reverse(table, 'escalation');
  expect(table.tic).toMatchObject({ stakes: 8, choiceStakes: { chaos: 10 } });
  reverse(table, 'repetition');
  expect(table.next(table.ana, 'words')).toBe(10);
});

test('reversing the assists compares the face alone', () => {
  const table = new TicTable().call(7);
  table.choose(table.ana, 'words').choose(table.bruno, 'words').roll(table.ana, 'words', 6);
  reverse(table, 'assists');
  expect([table.latest.outcome, table.tic.stakes]).toEqual(['failure', 10]);
});

test('a die that the GM sets is shown to all as a ruling', () => {
  const table = new TicTable();
  table.byGm({ type: 'tic.setDie', character: table.ana.character, choice: 'chaos', base: 12 });
  expect(table.standing(table.ana, 'chaos')).toBe(12);
  expect(table.headlines('spectator').at(-1)).toMatch(/GM.*Chaos/);
});

test('no player can overrule', () => {
  const table = new TicTable().call(7);
  const { id } = table.play(table.ana, 'words', 2);
  const refusal = table.refusal(table.ana.seat, {
    type: 'tic.overrule',
    roll: id,
    outcome: 'clean',
  });
  expect(refusal.code).toBe('forbidden');
});
