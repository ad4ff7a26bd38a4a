import { describe, expect, test } from 'vitest';
import { wordsFor } from '../../index.ts';
import { TicTable } from './testing/tic-table.ts';

const setStakes = (table, input) => table.byGm({ type: 'tic.setStakes', ...input });
const noEscalation = (table, { id }) =>
  table.byGm({ type: 'tic.reverse', roll: id, step: 'escalation' });
const diceOf = ({ stakes, choiceStakes }) => ({ stakes, choiceStakes });

/** A call whose Stakes show 4, which Ana fails. */
function fail(table, terms = {}) {
  return table.call(4, terms).play(table.ana, 'absence', 2);
}

function bothFail() {
  const table = new TicTable().call(7, { kind: 'each' });
  return [table, table.play(table.ana, 'words', 2), table.play(table.bruno, 'violence', 2)];
}

describe('overruling a failure takes away its own step and no other', () => {
  test('a shared step stands while any of its rolls is a failure', () => {
    const [table, first, second] = bothFail();
    expect(table.overrule(first, 'clean').tic.stakes).toBe(10);
    expect(table.overrule(second, 'cost').tic.stakes).toBe(8);
    expect(table.overrule(first, 'failure').tic.stakes).toBe(10);
  });

  test('No escalation, on either roll, takes a shared step away for good', () => {
    const [table, first, second] = bothFail();
    noEscalation(table, second);
    expect(table.tic.stakes).toBe(8);
    expect(table.overrule(first, 'fumble').tic.stakes).toBe(8);
  });

  test('a size picked by hand has taken the place of the step', () => {
    const table = new TicTable();
    const roll = fail(table);
    setStakes(table, { stakes: 8 });
    expect(() => noEscalation(table, roll)).toThrow('no such step left');
    expect(table.overrule(roll, 'clean').tic.stakes).toBe(8);
    expect(table.overrule(roll, 'failure').tic.stakes).toBe(8);
  });

  test('a failure at d12 counts, though it could raise nothing', () => {
    const table = new TicTable();
    const first = fail(table, { stakes: 10 });
    fail(table, { stakes: 12 });
    setStakes(table, {});
    expect(table.tic.atCeiling).toBe(false);
    expect(table.overrule(first, 'clean').tic.stakes).toBe(12);
    expect(table.overrule(table.latest, 'clean').tic.stakes).toBe(10);
  });

  test.each([
    ['overruling', (table, roll) => table.overrule(roll, 'clean')],
    ['No escalation', noEscalation],
  ])("in a clash, %s lowers the next group's die too, and the feed says so", (_, rule) => {
    const table = new TicTable().call(7, { kind: 'all' });
    table.choose(table.ana, 'violence').choose(table.bruno, 'patience').choose(table.cleo, 'words');
    const roll = table.roll(table.ana, 'violence', 2);
    expect(table.open.stakes).toBe(10);
    rule(table, roll);
    expect(table.view('player').game.tic).toMatchObject({ stakes: 8, calls: [{ stakes: 8 }] });
    expect(wordsFor(table.feed('player').at(-1)).details).toContain('The Stakes stand at d8.');
  });
});

describe("an NPC's dice come from that NPC", () => {
  /** Ana has won against the Guard, naming their Violence as Broken. */
  function guardBeaten() {
    const table = new TicTable();
    const [guard, captain] = [table.npc('Guard', 6), table.npc('Captain', 10)];
    const defeat = { kind: 'broken', choice: 'violence', to: 4 };
    table.call(2, { opponent: guard }).choose(table.ana, 'words');
    table.send(table.ana.seat, { type: 'tic.nameDefeat', ...table.answer(table.ana), defeat });
    const { id: roll } = table.roll(table.ana, 'words', 5);
    const land = () => table.byGm({ type: 'tic.defeat', roll, defeat });
    return { table, guard, captain, land };
  }

  test('another opponent keeps the steps', () => {
    const table = new TicTable();
    const [guard, captain] = [table.npc('Guard', 8), table.npc('Captain', 4)];
    fail(table, { opponent: guard });
    fail(table, { opponent: guard, stakes: 10 });
    setStakes(table, { opponent: captain });
    expect(table.tic.stakes).toBe(8);
    setStakes(table, { opponent: guard });
    expect(table.tic.stakes).toBe(12);
  });

  test("breaking one NPC leaves the next opponent's dice alone", () => {
    const { table, guard, captain, land } = guardBeaten();
    setStakes(table, { opponent: captain });
    land();
    expect(diceOf(table.tic)).toEqual({ stakes: 10, choiceStakes: {} });
    setStakes(table, { opponent: guard });
    expect(diceOf(table.tic)).toEqual({ stakes: 6, choiceStakes: { violence: 4 } });
  });

  test.each([6, 12])(
    'healing an NPC faced at d%i makes their die whole, and keeps them',
    (stakes) => {
      const { table, guard, land } = guardBeaten();
      if (stakes !== 6) setStakes(table, { stakes });
      land();
      expect(diceOf(table.tic)).toEqual({ stakes, choiceStakes: { violence: 4 } });
      table.byGm({ type: 'tic.editNpc', npc: guard, broken: {} });
      expect(diceOf(table.tic)).toEqual({ stakes, choiceStakes: {} });
      expect(table.tic.opponent).toBe(guard);
    },
  );

  test('saving an NPC keeps them as the opponent, with their new die', () => {
    const { table, guard } = guardBeaten();
    table.byGm({ type: 'tic.editNpc', npc: guard, name: 'Sergeant', stakes: 12, choiceStakes: {} });
    expect(table.tic).toMatchObject({ opponent: guard, stakes: 12 });
  });

  test.each([{ type: 'tic.removeNpc' }, { type: 'tic.editNpc', tags: ['dead'] }])(
    'an NPC who is removed or killed opposes nobody, and their dice go too: $type',
    (command) => {
      const { table, guard, land } = guardBeaten();
      land();
      table.call([1, 1], { opponent: guard }).byGm({ ...command, npc: guard });
      expect(diceOf(table.tic)).toEqual({ stakes: 8, choiceStakes: {} });
      expect([table.tic.opponent, table.open.opponent]).toEqual([null, null]);
    },
  );
});
