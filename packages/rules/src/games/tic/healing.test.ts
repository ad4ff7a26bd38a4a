import { describe, expect, test } from 'vitest';
import { daysUntilHealing, isBroken, taleOf, tellEntry } from '../../index.ts';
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
    expect(tellEntry(table.feed().at(-1)).details).toEqual([
      "Ana's Absence is no longer Broken, at d4.",
    ]);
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

  test('the chronicle says what it healed, if anything', () => {
    const told = (stakes, face) => {
      const table = wounded();
      tryToHeal(table, stakes, face);
      return taleOf(table.feed().findLast(({ body }) => body.kind === 'tic.roll')).details;
    };
    expect([told(2, 5), told(7, 2)]).toEqual([["Ana's Absence heals to d6."], []]);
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

describe('with two dice hurt', () => {
  const callHealing = (table, face) =>
    table.byGm({ type: 'tic.callHealing', character: table.ana.character }, [face]);

  /** Ana's Words is down one step and her Absence three, and an open roll is for Absence. */
  function healingAbsence() {
    const table = new TicTable();
    table.injure(table.ana, 'words').injure(table.ana, 'absence', { steps: 3 });
    callHealing(table, 2);
    const answer = { ...table.answer(table.ana), choice: 'patience', heals: 'absence' };
    table.send(table.ana.seat, { type: 'tic.choose', ...answer });
    return table;
  }

  test('a forced rest holds back only the die that it is for', () => {
    const table = healingAbsence();
    table.roll(table.ana, 'patience', 3);
    callHealing(table, 2);
    table.roll(table.ana, 'patience', 2);
    const sheet = table.sheet(table.ana);
    expect(sheet.healing.forcedRest).toBe(2);
    expect(['words', 'absence'].map((choice) => daysUntilHealing(sheet, choice))).toEqual([1, 5]);
    expect(table.passDays(1).standing(table.ana, 'words')).toBe(10);
    expect(table.passDays(3).standing(table.ana, 'absence')).toBe(10);
    expect(table.passDays(1).standing(table.ana, 'absence')).toBe(12);
  });

  test('trying again stays with the same die while it is hurt, and then turns to the other', () => {
    const table = healingAbsence();
    const healed = [1, 2, 3].map(() => {
      const { heals } = table.roll(table.ana, 'patience', 3);
      callHealing(table, 2);
      return heals;
    });
    expect(healed).toEqual(['absence', 'absence', 'absence']);
    expect(table.open.attempts[0].heals).toBe('words');
  });

  test('Heal now turns an open roll to the other die, and withdraws it when none is left', () => {
    const table = healingAbsence();
    const healNow = (choice) =>
      table.byGm({ type: 'tic.setDie', character: table.ana.character, choice, removeInjury: 0 });
    for (const next of ['absence', 'absence', 'words']) {
      healNow('absence');
      expect(table.open.attempts[0].heals).toBe(next);
    }
    healNow('words');
    expect(table.tic.calls).toEqual([]);
  });

  test('overruling one failed try takes away its own step of the healing Stakes', () => {
    const table = healingAbsence();
    const first = table.roll(table.ana, 'patience', 1);
    table.byGm({ type: 'tic.liftRest', character: table.ana.character });
    callHealing(table, 5);
    table.roll(table.ana, 'patience', 2);
    expect(table.sheet(table.ana).healing.stakes).toBe(12);
    expect(table.overrule(first, 'clean').sheet(table.ana).healing.stakes).toBe(10);
  });

  test('a repeat is told as one of healing, since other Patience keeps its die', () => {
    const table = wounded();
    tryToHeal(table, 5, 2);
    expect(tellEntry(table.feed().at(-1)).details).toContain(
      'For any more healing, Patience is a d6.',
    );
  });

  test('the feed tells what each overruling took back', () => {
    const table = wounded();
    const roll = tryToHeal(table, 5, 5);
    const takenBackBy = (outcome) =>
      tellEntry(table.overrule(roll, outcome).feed().at(-1)).details.filter((line) =>
        line.includes('after all'),
      );
    expect(takenBackBy('clean')).toEqual(['No rest is needed after all.']);
    expect(takenBackBy('failure')).toEqual([
      'Absence does not heal after all, and goes back a step.',
    ]);
    expect(absence(table)).toBe(4);
    expect(takenBackBy('clean')).toEqual(['Healing gets no harder after all.']);
  });
});

test.each([1.5, 0, -1, 366, null])('%s days are refused in plain words', (days) => {
  const table = new TicTable();
  const character = table.ana.character;
  const commands = [
    { type: 'tic.passDays', day: 1, days },
    { type: 'tic.setHealingTime', character, choice: 'words', days },
  ];
  for (const command of commands) {
    expect(table.refusal(table.gm, command).message).toBe(
      'Count the days in whole numbers, from 1 to 365.',
    );
  }
});
