import { describe, expect, test } from 'vitest';
import { suggestionsFor } from '../../index.ts';
import { TicTable } from './testing/tic-table.ts';

describe('the outcome', () => {
  test('a d8 that rolls 8 against 8 succeeds with cost, and has no extra', () => {
    const table = new TicTable().call(8);
    expect(table.play(table.ana, 'patience', 8).outcome).toBe('cost');
  });

  test('1 against 1 is a fumble', () => {
    const table = new TicTable().call(1);
    expect(table.play(table.ana, 'patience', 1).outcome).toBe('fumble');
  });

  test('a natural 1 with two helpers against 2 fumbles, and the Stakes go up once', () => {
    const table = new TicTable().call(2);
    table.choose(table.ana, 'words').choose(table.bruno, 'words').choose(table.cleo, 'words');
    expect(table.roll(table.ana, 'words', 1).outcome).toBe('fumble');
    expect(table.tic.stakes).toBe(10);
  });

  test.each([
    { face: 6, stakes: 7, outcome: 'cost' },
    { face: 5, stakes: 4, outcome: 'clean' },
    { face: 6, stakes: 4, outcome: 'extra' },
  ])('a d6 showing $face with one helper against $stakes: $outcome', (row) => {
    const table = new TicTable().call(row.stakes);
    table.choose(table.ana, 'violence').choose(table.cleo, 'violence');
    expect(table.roll(table.ana, 'violence', row.face)).toMatchObject({
      dice: [{ sides: 6 }],
      outcome: row.outcome,
    });
  });

  test('a Choice that cannot succeed can still be rolled', () => {
    const table = new TicTable().call(8);
    expect(table.play(table.ana, 'violence', 6).outcome).toBe('failure');
  });
});

describe('escalation', () => {
  test('a failure raises the standing and per-Choice dice, for everyone', () => {
    const table = new TicTable().call([5, 5], { stakes: 6, choiceStakes: { words: 10 } });
    table.play(table.ana, 'words', 2);
    table.call([1, 1]);
    expect(table.open.results.map(({ sides }) => sides)).toEqual([8, 12]);
  });

  test('a failure at d12 leaves d12, and the GM is prompted', () => {
    const table = new TicTable().call(12, { stakes: 12 });
    expect(table.tic.atCeiling).toBe(false);
    table.play(table.ana, 'words', 2);
    expect(table.tic).toMatchObject({ stakes: 12, atCeiling: true });
  });

  test('a new scene resets the Stakes', () => {
    const table = new TicTable().call([5, 5], { choiceStakes: { words: 10 } });
    table.play(table.ana, 'words', 2);
    table.endScene().call(3);
    expect(table.open.results).toEqual([{ sides: 8, face: 3 }]);
  });
});

describe('consequences', () => {
  const offered = (table) => suggestionsFor(table.game, table.latest).map(({ label }) => label);

  test.each([
    ['violence', ['A witness', 'Step Violence down'], 'It hits an ally'],
    ['words', ['A promise to keep'], 'A lie that binds'],
    ['patience', ['Events advance'], 'Frozen'],
    ['chaos', ['Collateral damage'], 'It backfires'],
    ['absence', ['Something left behind'], 'Stranded'],
  ])('%s suggests its own cost and its own betrayal', (choice, costs, betrayal) => {
    const table = new TicTable().call(3, { chaosStands: true });
    table.play(table.ana, choice, 3);
    expect(offered(table)).toEqual(costs);
    table.call(3, { chaosStands: true }).play(table.bruno, choice, 1);
    expect(offered(table)[0]).toBe(betrayal);
  });

  test('a suggestion is taken once, in the words given, and stands in the ledger', () => {
    const table = new TicTable().call(3);
    table.play(table.ana, 'words', 3);
    table.take('cost', { text: 'Owes the Duke a dance' });
    expect(table.view('spectator').game.ledger).toMatchObject([
      { kind: 'promise', text: 'Owes the Duke a dance', character: table.ana.character },
    ]);
    expect(() => table.take('cost')).toThrow('no longer on offer');
  });

  test('play goes on when the GM takes none', () => {
    const table = new TicTable().call(3);
    table.play(table.ana, 'words', 3);
    expect(table.call(4).play(table.bruno, 'violence', 9).outcome).toBe('clean');
    expect(table.game.ledger).toEqual([]);
  });

  test('an announced fumble takes the place of the usual betrayal', () => {
    const table = new TicTable().call(3, { fumble: 'The chandelier falls' });
    table.play(table.ana, 'words', 1);
    table.take('betrayal');
    expect(table.game.ledger).toMatchObject([{ text: 'The chandelier falls' }]);
  });
});

test('the Masque plays through ordinary commands', () => {
  const table = new TicTable();
  const lucrezia = table.player('Lucrezia');

  expect(table.call(9, { stakes: 10 }).play(lucrezia, 'words', 4).outcome).toBe('failure');
  expect(table.tic.stakes).toBe(12);
  table.take('injury', { lasts: 'session' });

  table.call(5, { stakes: 8 }).choose(lucrezia, 'violence');
  const defeat = { kind: 'disarmed' };
  table.send(lucrezia.seat, { type: 'tic.nameDefeat', ...table.answer(lucrezia), defeat });
  expect(table.roll(lucrezia, 'violence', 5)).toMatchObject({ outcome: 'cost', defeat });
  table.take('injury').take('cost');

  expect(table.spread(lucrezia)).toEqual([4, 8, 8, 4, 12]);
  expect(table.game.ledger).toMatchObject([{ kind: 'witness', character: lucrezia.character }]);
});
