import { describe, expect, test } from 'vitest';
import { isBroken, previewSessionEnd } from '../../../index.ts';
import { TicTable } from '../testing/tic-table.ts';

describe('a spread', () => {
  test('has one each of d4 to d12', () => {
    const table = new TicTable();
    const spread = { violence: 12, words: 12, patience: 8, chaos: 4, absence: 6 };
    const refusal = table.refusal(table.join('Dee'), { type: 'cast.create', name: 'Dee', spread });
    expect(refusal.message).toContain('one each of d4, d6, d8, d10 and d12');
  });

  test('is swapped by its player until their first roll, and then only by the GM', () => {
    const table = new TicTable();
    const { seat, character } = table.ana;
    const swap = { type: 'tic.swap', character, choices: ['violence', 'absence'] };
    table.send(seat, swap);
    expect(table.spread(table.ana)).toEqual([12, 10, 8, 4, 6]);
    table.call(3).play(table.ana, 'words', 3);
    expect(table.refusal(seat, swap).message).toContain('only the GM');
    table.byGm(swap);
    expect(table.spread(table.ana)).toEqual([6, 10, 8, 4, 12]);
  });

  test('is not swapped by an injured player, who could shed the injury on the d4', () => {
    const table = new TicTable();
    table.injure(table.ana, 'absence');
    const { seat, character } = table.ana;
    const swap = { type: 'tic.swap', character, choices: ['chaos', 'absence'] };
    expect(table.refusal(seat, swap).message).toContain('or injury, only the GM');
  });
});

describe('growth', () => {
  test('the lowest d4 rolls 4 against 2: extra, it grows to d6, and the repeat rolls d4', () => {
    const table = new TicTable().call(2);
    expect(table.play(table.bruno, 'words', 4).outcome).toBe('extra');
    expect(table.story(table.bruno, 'words')).toBe('d4, grown to d6, repeated to d4');
    expect(table.call(2).play(table.bruno, 'words', 2).dice[0].sides).toBe(4);
  });

  test('a tie on the lowest die, or a clean success on another, grows nothing', () => {
    const table = new TicTable();
    table.call(3).play(table.bruno, 'words', 3);
    table.call(2).play(table.bruno, 'absence', 5);
    expect(table.spread(table.bruno)).toEqual([12, 4, 8, 10, 6]);
  });

  test('a die tied for lowest qualifies, only the rolled one grows, and it can recur', () => {
    const table = new TicTable();
    table.call(2).play(table.bruno, 'words', 3);
    table.call(2).play(table.bruno, 'absence', 5);
    expect(table.spread(table.bruno)).toEqual([12, 6, 8, 10, 8]);
    table.call(2).play(table.bruno, 'words', 5);
    expect(table.spread(table.bruno)).toEqual([12, 8, 8, 10, 8]);
  });

  test('standing dice are compared, so a repeat does not make a die the lowest', () => {
    const table = new TicTable();
    table.call(3).play(table.bruno, 'absence', 3);
    expect(table.call(2).play(table.bruno, 'absence', 4).dice[0].sides).toBe(4);
    expect(table.standing(table.bruno, 'absence')).toBe(6);
  });

  test('heals nothing', () => {
    const table = new TicTable();
    table.injure(table.bruno, 'absence').call(2).play(table.bruno, 'absence', 3);
    expect(table.standing(table.bruno, 'absence')).toBe(6);
    expect(table.endSession().standing(table.bruno, 'absence')).toBe(4);
  });
});

describe('repetition', () => {
  const tie = (table, choice) => table.call(2).play(table.ana, choice, 2).dice[0].sides;
  const choices = ['words', 'words', 'words', 'patience', 'words'];

  test('Words three times, Patience, then Words rolls d10, d8, d6, and d10 again', () => {
    const table = new TicTable();
    expect(choices.map((choice) => tie(table, choice))).toEqual([10, 8, 6, 8, 10]);
  });

  test('as an option, any reuse in the scene counts', () => {
    const table = new TicTable();
    table.byGm({ type: 'tic.setOptions', repetition: 'any-reuse' });
    expect(choices.map((choice) => tie(table, choice))).toEqual([10, 8, 6, 8, 4]);
  });

  test("is each character's own, and ends with the scene", () => {
    const table = new TicTable();
    tie(table, 'words');
    table.call(2).play(table.cleo, 'patience', 2);
    expect([table.next(table.ana, 'words'), table.next(table.cleo, 'words')]).toEqual([8, 10]);
    expect(table.endScene().next(table.ana, 'words')).toBe(10);
  });

  test('can be waived by the GM', () => {
    const table = new TicTable();
    tie(table, 'words');
    table.byGm({ type: 'tic.setDie', character: table.ana.character, choice: 'words', repeats: 0 });
    expect(tie(table, 'words')).toBe(10);
  });

  test('a die explains each of its modifiers', () => {
    const table = new TicTable();
    tie(table.injure(table.ana, 'words'), 'words');
    expect(table.story(table.ana, 'words')).toBe('d10, injured to d8, repeated to d6');
  });
});

describe('injury', () => {
  test('lasts the scene, the session or until healed', () => {
    const table = new TicTable().call(2);
    for (const lasts of ['scene', 'session', 'healed'])
      table.injure(table.ana, 'absence', { lasts });
    expect(table.standing(table.ana, 'absence')).toBe(6);
    expect(table.endScene().standing(table.ana, 'absence')).toBe(8);
    expect(table.endSession().standing(table.ana, 'absence')).toBe(10);
  });

  test('at d4 marks the Choice Broken: it rolls d4, and neither grows nor takes more', () => {
    const table = new TicTable();
    table.injure(table.bruno, 'words');
    expect(isBroken(table.sheet(table.bruno).dice.words)).toBe(true);
    expect(table.call(2).play(table.bruno, 'words', 4).dice[0].sides).toBe(4);
    expect(table.sheet(table.bruno).dice.words.growth).toBe(0);
    expect(() => table.injure(table.bruno, 'words')).toThrow('cannot be injured further');
  });

  test('base d4, grown and then injured, is a whole d4 once the session ends', () => {
    const table = new TicTable();
    table.call(2).play(table.bruno, 'words', 3);
    table.injure(table.bruno, 'words').endSession();
    expect(table.sheet(table.bruno).dice.words).toMatchObject({ base: 4, growth: 0, injuries: [] });
  });
});

describe('the end of a session', () => {
  function eventfulSession() {
    const table = new TicTable();
    table.call(2).play(table.bruno, 'words', 3);
    table.injure(table.ana, 'words', { lasts: 'session' });
    return table.call(2).choose(table.cleo, 'words').commit(table.cleo, 'words', [9]);
  }

  test('is previewed in words where a die keeps its size', () => {
    const table = new TicTable();
    table.injure(table.ana, 'chaos', { lasts: 'session' });
    table.call(2).play(table.bruno, 'words', 3);
    table.injure(table.bruno, 'words', { lasts: 'session' });
    expect(previewSessionEnd(table.game)).toEqual([
      "Ana's Chaos loses 1 injury: it is no longer Broken, at d4.",
      "Bruno's Words loses its growth and 1 injury: it stays a d4.",
    ]);
  });

  test('is previewed, and clears just what the preview says', () => {
    const table = eventfulSession();
    expect(previewSessionEnd(table.game)).toEqual([
      "Ana's Words loses 1 injury: d8 becomes d10.",
      "Bruno's Words loses its growth: d6 becomes d4.",
      'Cleo gets Total Commitment back.',
    ]);
    table.endSession();
    expect(table.standing(table.ana, 'words')).toBe(10);
    expect(table.standing(table.bruno, 'words')).toBe(4);
    expect(table.sheet(table.cleo).commitmentSpent).toBe(false);
  });

  test('has each expiry reversed in one command', () => {
    const table = eventfulSession().endSession();
    table.byGm({ type: 'tic.reverseExpiry', character: table.bruno.character, choice: 'words' });
    expect(table.standing(table.bruno, 'words')).toBe(6);
  });

  test('has the offer to reverse its expiries dismissed in one step', () => {
    const table = eventfulSession().endSession();
    const { expired } = table.tic;
    table.byGm({ type: 'tic.acceptExpiries' });
    expect([table.tic.expired, table.standing(table.bruno, 'words')]).toEqual([[], 4]);
    table.undo();
    expect(table.tic.expired).toEqual(expired);
  });

  test('is for the GM alone', () => {
    const table = new TicTable();
    const refusal = table.refusal(table.ana.seat, { type: 'tic.endSession', session: 1 });
    expect(refusal.code).toBe('forbidden');
  });
});
