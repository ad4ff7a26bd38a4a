import { describe, expect, test } from 'vitest';
import { isBroken } from '../../index.ts';
import { TicTable } from './testing/tic-table.ts';

/** Ana's Absence is down from d12 to d4. */
function wounded() {
  const table = new TicTable();
  return table.injure(table.ana, 'absence', { steps: 4 });
}

const absence = (table) => table.standing(table.ana, 'absence');

function tryToHeal(table, stakes, face) {
  table.byGm({ type: 'tic.callHealing', character: table.ana.character }, [stakes]);
  return table.roll(table.ana, 'patience', face);
}

describe('healing by time', () => {
  test('a d12 injured to d4 is a d10 after six days, and takes four more for d12', () => {
    const table = wounded();
    const byDay = Array.from({ length: 10 }, () => absence(table.passDays(1)));
    expect(byDay).toEqual([6, 6, 8, 8, 8, 10, 10, 10, 10, 12]);
  });

  test('Choices heal in parallel, and a whole one starts its count again', () => {
    const table = wounded();
    table.injure(table.ana, 'words').passDays(1).injure(table.ana, 'words').passDays(1);
    expect([absence(table), table.standing(table.ana, 'words')]).toEqual([6, 10]);
  });

  test('the Broken mark heals first, as one step', () => {
    const table = wounded();
    table.injure(table.ana, 'absence').passDays(1);
    expect([absence(table), isBroken(table.sheet(table.ana).dice.absence)]).toEqual([4, false]);
  });

  test('the GM can change the time needed', () => {
    const table = wounded();
    const { character } = table.ana;
    table.byGm({ type: 'tic.setHealingTime', character, choice: 'absence', days: 5 });
    expect([absence(table.passDays(4)), absence(table.passDays(1))]).toEqual([4, 6]);
  });

  test('no day passes with a scene or a session', () => {
    expect(absence(wounded().call(2).endScene().endSession())).toBe(4);
  });
});

describe('healing by a Patience roll', () => {
  test('opens no scene, and has Stakes of its own', () => {
    const table = wounded();
    table.byGm({ type: 'tic.setStakes', stakes: 4 });
    expect(tryToHeal(table, 7, 2).against.sides).toBe(8);
    expect(table.game.scene).toBeNull();
    expect(table.tic.stakes).toBe(4);
  });

  test('a clean success brings a step back, and a retry rolls Patience a step lower', () => {
    const table = wounded();
    tryToHeal(table, 2, 5);
    expect(tryToHeal(table, 2, 5).dice[0].sides).toBe(6);
    expect(absence(table)).toBe(8);
  });

  test('the player picks which Choice it heals', () => {
    const table = wounded();
    const { seat, character } = table.injure(table.ana, 'words').ana;
    table.byGm({ type: 'tic.callHealing', character }, [2]);
    const pick = { choice: 'patience', heals: 'absence' };
    table.send(seat, { type: 'tic.choose', ...table.answer(table.ana), ...pick });
    table.roll(table.ana, 'patience', 5);
    expect([absence(table), table.standing(table.ana, 'words')]).toEqual([6, 8]);
  });

  test("a tie brings a step back, then forces that step's days of rest, which heal no more", () => {
    const table = wounded().passDays(1);
    tryToHeal(table, 4, 4);
    expect(absence(table)).toBe(8);
    expect(() => tryToHeal(table, 2, 5)).toThrow('Ana must first rest 2 days.');
    expect([absence(table.passDays(4)), absence(table.passDays(1))]).toEqual([8, 10]);
  });

  test('a failure raises the healing Stakes, and a day resets them and the repeats', () => {
    const table = wounded();
    tryToHeal(table, 5, 2);
    expect(tryToHeal(table, 5, 2)).toMatchObject({ against: { sides: 10 }, dice: [{ sides: 6 }] });
    table.passDays(1);
    expect(tryToHeal(table, 5, 2)).toMatchObject({ against: { sides: 8 }, dice: [{ sides: 8 }] });
  });

  test('a fumble bars tries for a day', () => {
    const table = wounded();
    tryToHeal(table, 5, 1);
    expect(() => tryToHeal(table, 2, 5)).toThrow('must wait a day');
    expect(tryToHeal(table.passDays(1), 2, 5).outcome).toBe('clean');
  });

  test('the extra suggests a second step', () => {
    const table = wounded();
    tryToHeal(table, 2, 8);
    expect(absence(table.take('extra'))).toBe(8);
  });

  test('Total Commitment is allowed', () => {
    const table = wounded();
    table.byGm({ type: 'tic.callHealing', character: table.ana.character }, [8]);
    expect(absence(table.commit(table.ana, 'patience', [15]))).toBe(6);
  });

  test('is refused to someone who is whole', () => {
    expect(() => tryToHeal(new TicTable(), 2, 5)).toThrow('Ana has nothing to heal.');
  });
});
