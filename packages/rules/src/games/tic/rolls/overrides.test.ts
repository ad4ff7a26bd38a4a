import { expect, test } from 'vitest';
import {
  byId,
  helpIn,
  rollAsRuled,
  rulingsByRoll,
  tellComparison,
  wordsFor,
} from '../../../index.ts';
import { TicTable } from '../testing/tic-table.ts';
import { tellStep } from './words.ts';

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

test('a failure against a Choice’s own Stakes says that those rise too', () => {
  const table = new TicTable().call([7, 7], { choiceStakes: { words: 10 } });
  table.play(table.ana, 'words', 2);
  expect(wordsFor(table.feed('spectator').at(-1)).details).toContain(
    'The Stakes escalate to d10, and those for Words rise a size too.',
  );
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

test('a roll reads as it was ruled, from the feed alone, and as it fell once that is undone', () => {
  const table = new TicTable().call(7);
  const { id } = table
    .choose(table.ana, 'words')
    .choose(table.bruno, 'words')
    .roll(table.ana, 'words', 6);
  const read = () => {
    const feed = table.feed('spectator');
    return rollAsRuled(byId(feed, id).body, rulingsByRoll(feed).get(id));
  };
  reverse(table, 'assists');
  expect([read().outcome, helpIn(read())]).toEqual(['failure', 0]);
  table.overrule({ id }, 'clean');
  expect(read()).toMatchObject({
    outcome: 'clean',
    steps: table.latest.steps,
    dice: [{ face: 6 }],
  });
  expect(tellComparison(read())).toBe("6 falls short of the Stakes' 7.");
  table.undo();
  table.undo();
  expect([read().outcome, helpIn(read())]).toEqual(['cost', 1]);
});

test('a step that was reversed does not come back with another outcome', () => {
  const table = new TicTable().call(2);
  const roll = table.play(table.bruno, 'words', 3);
  reverse(table, 'growth');
  table.overrule(roll, 'failure').overrule(roll, 'clean');
  expect(table.standing(table.bruno, 'words')).toBe(4);
});

test('a ruling on an outcome that another GM has changed is refused', () => {
  const table = new TicTable().call(7);
  const roll = table.play(table.ana, 'words', 2);
  table.overrule(roll, 'clean');
  const late = { type: 'tic.overrule', roll: roll.id, from: 'failure', outcome: 'cost' };
  expect(table.refusal(table.gm, late).message).toBe(
    'That roll has since been ruled: Clean success.',
  );
});

test('a failure against a larger die than the next call’s says what escalates', () => {
  const step = { kind: 'escalation', from: 6, to: 8, raised: [] } as const;
  const against = (sides) => tellStep(step, { choice: 'words', against: { sides, face: 5 } });
  expect(against(6)).toBe('The Stakes escalate to d8.');
  expect(against(8)).toBe('The next Stakes escalate from d6 to d8.');
});
