import { describe, expect, test } from 'vitest';
import {
  CHOICES,
  prospectOf,
  prospectOfCommitting,
  suggestionsFor,
  wordsFor,
} from '../../../index.ts';
import { TicTable } from '../testing/tic-table.ts';

describe('an assist', () => {
  test("rolls the highest die, adds one for each helper, and is the first declarer's to roll", () => {
    const table = new TicTable().call(7);
    table.choose(table.bruno, 'words').choose(table.ana, 'words').choose(table.cleo, 'words');
    expect(table.whyRefused(table.ana, 'tic.roll', 'words')).toContain('Bruno declared first');
    expect(table.roll(table.bruno, 'words', 5)).toMatchObject({
      dice: [{ sides: 10 }],
      outcome: 'cost',
      owner: { name: 'Ana' },
    });
    expect(wordsFor(table.feed().at(-1)).details).toContain(
      'Choosing Words again, Ana would roll a d8.',
    );
    table.overrule(table.latest, 'failure');
    expect(suggestionsFor(table.game, table.latest)[0].label).toBe("Step Ana's Words down");
  });

  test("gives growth and consequences to the die's owner, and repetition to everyone", () => {
    const table = new TicTable();
    table.injure(table.ana, 'chaos').injure(table.cleo, 'violence');
    table.byGm({ type: 'tic.setDie', character: table.ana.character, choice: 'chaos', base: 8 });
    table.call(2).choose(table.cleo, 'violence').choose(table.ana, 'violence');
    table.roll(table.cleo, 'violence', 4);
    expect(table.story(table.ana, 'violence')).toBe('d6, grown to d8, repeated to d6');
    expect(table.sheet(table.cleo).dice.violence).toMatchObject({ growth: 0, repeats: 1 });
  });

  test('that is given up is told apart from standing down', () => {
    const table = new TicTable();
    const { ana, bruno, cleo } = table;
    table.call(7, { kind: 'each', characters: [ana.character, bruno.character] });
    table.choose(ana, 'words');
    const standDown = (player) => {
      table.send(player.seat, { type: 'tic.standDown', ...table.answer(player) });
      return table.headlines().at(-1);
    };
    for (const helper of [bruno, cleo]) {
      const help = { lead: ana.character, choice: 'words' };
      table.send(helper.seat, { type: 'tic.assist', ...table.answer(helper), ...help });
    }
    expect(standDown(cleo)).toBe('Cleo stops helping Ana');
    expect(standDown(bruno)).toBe('Bruno stops helping Ana');
    expect(standDown(bruno)).toBe('Bruno stands down');
  });

  test('shows its odds to a helper who has no roll of their own, where each rolls', () => {
    const table = new TicTable();
    const { ana, bruno, cleo } = table;
    table.call(3, { kind: 'each', characters: [ana.character, bruno.character] });
    table.choose(ana, 'words');
    for (const helper of [bruno, cleo]) {
      const help = { lead: ana.character, choice: 'words' };
      table.send(helper.seat, { type: 'tic.assist', ...table.answer(helper), ...help });
    }
    const seenBy = (player) => prospectOf(table.game, table.characterOf(player), 'words');
    expect(seenBy(cleo)).toEqual(seenBy(ana));
    expect([ana, bruno].map((player) => seenBy(player).helpers)).toEqual([2, 0]);
  });

  test('is open to someone who was not called, with the same Choice only', () => {
    const table = new TicTable();
    table.call(7, { characters: [table.ana.character] }).choose(table.ana, 'words');
    expect(table.whyRefused(table.bruno, 'tic.choose', 'violence')).toContain('Only Words helps');
    table.choose(table.bruno, 'words');
    expect(table.roll(table.ana, 'words', 7).outcome).toBe('clean');
  });
});

describe('a clash', () => {
  function clash(ana, bruno, cleo) {
    const table = new TicTable().call(5, { kind: 'all', chaosStands: true });
    return table.choose(table.ana, ana).choose(table.bruno, bruno).choose(table.cleo, cleo);
  }

  test('waits for all to declare, unless the GM closes it early', () => {
    const table = new TicTable().call(5, { kind: 'all' });
    table.choose(table.ana, 'words');
    expect(table.whyRefused(table.ana, 'tic.roll', 'words')).toBe(
      'Waiting for Bruno and Cleo to choose.',
    );
    table.byGm({ type: 'tic.closeEarly', call: table.open.id });
    expect(table.roll(table.ana, 'words', 9).outcome).toBe('clean');
  });

  test('resolves the smallest die first, ranking a group by the die that it would roll', () => {
    const table = clash('words', 'words', 'absence');
    expect(table.whyRefused(table.ana, 'tic.roll', 'words')).toBe('Cleo goes first, with Absence.');
  });

  test('gives later groups new Stakes, and lets them change or stand down for free', () => {
    const table = clash('words', 'violence', 'chaos');
    table.roll(table.cleo, 'chaos', 2);
    expect(table.whyRefused(table.ana, 'tic.roll', 'words')).toContain('roll the Stakes');
    table.choose(table.ana, 'patience');
    table.send(table.bruno.seat, { type: 'tic.standDown', ...table.answer(table.bruno) });
    table.byGm({ type: 'tic.rollStakes', call: table.open.id, stakes: table.open.stakes }, [3]);

    expect(table.roll(table.ana, 'patience', 4).against).toEqual({ sides: 10, face: 3 });
    expect(table.next(table.bruno, 'violence')).toBe(12);
    expect(table.tic.calls).toEqual([]);
  });

  test('has equal sizes roll off: the lower face goes first, and a tie rolls again', () => {
    const table = clash('patience', 'violence', 'absence');
    expect(table.whyRefused(table.ana, 'tic.roll', 'patience')).toContain('roll off');
    const rollOff = { type: 'tic.rollOff', call: table.open.id };
    expect(table.refusal(table.bruno.seat, rollOff).code).toBe('forbidden');
    table.send(table.ana.seat, rollOff, [4, 4, 7, 2]);
    expect(table.whyRefused(table.ana, 'tic.roll', 'patience')).toContain('Cleo goes first');
    table.byGm({ type: 'tic.choose', ...table.answer(table.ana), choice: 'chaos' });
    expect(table.whyRefused(table.cleo, 'tic.roll', 'absence')).toContain('Ana goes first');
  });

  test('gives odds against the number that shows only to whoever will face it', () => {
    const table = clash('words', 'violence', 'chaos');
    const facedBy = (player, choice, prospect = prospectOf) =>
      prospect(table.game, table.characterOf(player), choice).against.face;
    expect(facedBy(table.cleo, 'chaos')).toBe(5);
    expect(facedBy(table.cleo, 'chaos', prospectOfCommitting)).toBeNull();
    expect(facedBy(table.ana, 'words')).toBeNull();
    expect(facedBy(table.ana, 'patience')).toBeNull();

    table.byGm({ type: 'tic.putFirst', ...table.answer(table.bruno) });
    expect(facedBy(table.bruno, 'violence')).toBe(5);
    expect(facedBy(table.cleo, 'chaos')).toBeNull();
  });

  test('foretells the number that each change of Choice then faces', () => {
    const picks = [
      ['words', 'violence', 'chaos'],
      ['absence', 'absence', 'words'],
      ['chaos', 'patience', 'patience'],
    ];
    const changes = ['ana', 'bruno', 'cleo'].flatMap((who) => CHOICES.map((to) => [who, to]));
    for (const first of picks) {
      for (const [who, choice] of changes) {
        const table = clash(...first);
        const faced = () => prospectOf(table.game, table.characterOf(table[who]), choice).against;
        const foretold = faced();
        table.choose(table[who], choice);
        expect(faced(), `${first}: ${who} to ${choice}`).toEqual(foretold);
      }
    }
  });

  test('can be reordered by the GM', () => {
    const table = clash('words', 'violence', 'chaos');
    table.byGm({ type: 'tic.putFirst', ...table.answer(table.bruno) });
    expect(table.roll(table.bruno, 'violence', 9).outcome).toBe('clean');
  });

  test('puts Total Commitment last, with no take-backs', () => {
    const table = clash('words', 'violence', 'chaos');
    table.commit(table.cleo, 'chaos', []);
    expect(table.whyRefused(table.cleo, 'tic.roll', 'chaos')).toContain('Ana goes first');
    expect(table.whyRefused(table.cleo, 'tic.choose', 'words')).toContain('no take-backs');
  });
});
