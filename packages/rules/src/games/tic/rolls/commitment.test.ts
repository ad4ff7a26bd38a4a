import { expect, test } from 'vitest';
import { wordsFor } from '../../../index.ts';
import { TicTable } from '../testing/tic-table.ts';

function committed(stakes, face, table = new TicTable()) {
  return table.call(stakes).choose(table.bruno, 'words').commit(table.bruno, 'words', [face]);
}

test('a d20 that rolls 3 against 1 fumbles, and the Commitment is spent', () => {
  const table = committed(1, 3);
  expect(table.latest).toMatchObject({ dice: [{ sides: 20, face: 3 }], outcome: 'fumble' });
  table.call(1).choose(table.bruno, 'words');
  expect(table.whyRefused(table.bruno, 'tic.commit', 'words')).toContain('until the next session');
});

test('it posts the full line', () => {
  const words = JSON.stringify(wordsFor(committed(5, 12).feed('spectator').at(-1)));
  expect(words).toContain('With total commitment, I choose Words');
});

test('20 gives the extra, grows no die, and counts for repetition', () => {
  const table = committed(5, 20);
  expect(table.latest.outcome).toBe('extra');
  expect(table.sheet(table.bruno).dice.words).toMatchObject({ growth: 0, repeats: 1 });
});

test('it ignores injury and repetition', () => {
  const table = new TicTable();
  table.injure(table.bruno, 'words').call(2).play(table.bruno, 'words', 2);
  expect(committed(5, 17, table).latest.dice).toEqual([{ sides: 20, face: 17 }]);
});

test('it takes no help, and gives none', () => {
  const table = new TicTable().call(5);
  table.choose(table.bruno, 'words').choose(table.ana, 'words');
  expect(table.whyRefused(table.ana, 'tic.commit', 'words')).toContain('gives no help');
  table.commit(table.bruno, 'words', [4]);
  expect(table.latest).toMatchObject({ helpers: [], outcome: 'failure' });
  expect(table.next(table.ana, 'words')).toBe(10);
});

test('it is declared after seeing the Stakes', () => {
  const table = new TicTable();
  table.byGm({ type: 'tic.setOptions', order: 'choose-first' });
  table.call([]).choose(table.ana, 'words');
  expect(table.whyRefused(table.ana, 'tic.commit', 'words')).toContain('after the Stakes');
});

test("with Chaos it waits for the GM's ruling", () => {
  const table = new TicTable().call(5);
  table.choose(table.ana, 'chaos').commit(table.ana, 'chaos', []);
  table.byGm({ type: 'tic.ruleChaos', ...table.answer(table.ana) });
  expect(table.roll(table.ana, 'chaos', 19).dice[0].sides).toBe(20);
});

test("the GM's undo returns it, and voids the roll in public", () => {
  const table = committed(5, 2);
  table.undo();
  expect(table.sheet(table.bruno).commitmentSpent).toBe(false);
  const roll = table.feed('spectator').find(({ body }) => body.kind === 'tic.roll');
  expect(roll).toMatchObject({ mark: 'undone', body: { dice: [{ face: 2 }] } });
});
