import { describe, expect, test } from 'vitest';
import { waitingOn } from '../../../index.ts';
import {
  oddsOf,
  percentagesOf,
  presentStakesOf,
  prospectOf,
  successesIn,
  unrolledCommitments,
  withCommitment,
} from '../../../index.ts';
import { TicTable } from '../testing/tic-table.ts';

const amend = (table, terms) => table.byGm({ type: 'tic.amend', call: table.open.id, ...terms });
const rollAnew = (table, terms, faces) =>
  table.byGm({ type: 'tic.rollStakes', call: table.open.id, ...terms }, faces);

describe("a call's opponent can change while it is open", () => {
  test.each([
    { from: 'the Guard', order: 'stakes-first' },
    { from: 'nobody', order: 'stakes-first' },
    { from: 'the Guard', order: 'choose-first' },
  ])('from $from, $order: the defeat lands on the Captain', ({ from, order }) => {
    const table = new TicTable();
    const [guard, captain] = [table.npc('Guard', 6), table.npc('Captain', 10)];
    table.byGm({ type: 'tic.setOptions', order });
    table.call(order === 'stakes-first' ? 3 : [], { opponent: from === 'nobody' ? null : guard });
    table.choose(table.ana, 'violence');
    rollAnew(table, { opponent: captain, stakes: 10 }, [2]);
    expect(table.open.attempts[0].defeat).toEqual({ kind: 'down' });

    const defeat = { kind: 'broken', choice: 'words', to: 4 };
    table.send(table.ana.seat, { type: 'tic.nameDefeat', ...table.answer(table.ana), defeat });
    table.byGm({ type: 'tic.defeat', roll: table.roll(table.ana, 'violence', 5).id, defeat });
    expect(table.tic.npcs.map(({ broken }) => broken)).toEqual([{}, { words: 4 }]);
  });

  test('an opponent with the same die earns no reroll, and a Broken that fits them no more goes', () => {
    const table = new TicTable();
    const [ogre, guard] = [table.npc('Ogre', 12), table.npc('Guard', 6)];
    table.call(3, { opponent: ogre, stakes: 6 }).choose(table.ana, 'violence');
    const defeat = { kind: 'broken', choice: 'words', to: 10 };
    table.send(table.ana.seat, { type: 'tic.nameDefeat', ...table.answer(table.ana), defeat });
    expect(() => rollAnew(table, { opponent: guard, stakes: 6 }, [])).toThrow('rolled already');
    amend(table, { opponent: guard });
    expect(table.open).toMatchObject({ opponent: guard, results: [{ sides: 6, face: 3 }] });
    expect(table.open.attempts[0].defeat).toEqual({ kind: 'down' });
  });

  test('a player character who becomes the opponent stops helping, and resists', () => {
    const table = new TicTable().call(7);
    table.choose(table.ana, 'words').choose(table.bruno, 'words');
    amend(table, { opponent: table.bruno.character });
    expect(table.open).toMatchObject({ results: [], attempts: [{ helpers: [] }] });
    expect(table.feed().at(-2).mark).toBe('struck');
    const resist = { type: 'tic.resist', ...table.answer(table.bruno), choice: 'absence' };
    table.send(table.bruno.seat, resist, [2]);
    expect(table.roll(table.ana, 'words', 5).opponent.name).toBe('Bruno');
  });
});

test('where players choose first, a player resists only once there is a Choice', () => {
  const table = new TicTable();
  const { ana, bruno } = table;
  table.byGm({ type: 'tic.setOptions', order: 'choose-first' });
  table.call([], { characters: [ana.character], opponent: bruno.character });
  const resist = () => ({ type: 'tic.resist', ...table.answer(bruno), choice: 'absence' });
  expect(table.refusal(bruno.seat, resist()).message).toContain('Players choose first');
  expect(waitingOn(table.view())).toEqual([{ character: ana.character, toDo: 'to choose' }]);
  table.choose(ana, 'words').send(bruno.seat, resist(), [2]);
  expect(table.whyRefused(ana, 'tic.choose', 'patience')).toBe('Words is locked in.');
});

test('a call on a character whom nobody plays waits on the GM', () => {
  const table = new TicTable();
  table.call(5, { characters: [table.bruno.character] });
  table.byGm({ type: 'seat.setRole', seat: table.bruno.seat, role: 'gm' });
  expect(waitingOn(table.view())).toEqual([{ character: null, toDo: 'to play for Bruno' }]);
});

test('a call goes to someone else, or to everyone, and keeps its number', () => {
  const table = new TicTable();
  table.call(7, { characters: [table.ana.character] }).choose(table.ana, 'words');
  amend(table, { characters: [table.bruno.character] });
  expect(table.open).toMatchObject({ attempts: [], results: [{ face: 7 }] });
  amend(table, { kind: 'each', characters: [] });
  for (const player of [table.ana, table.bruno, table.cleo]) table.play(player, 'words', 2);
  expect([table.tic.calls, table.tic.stakes]).toEqual([[], 10]);
});

test('a closed Choice whose die was never rolled is opened by new Stakes', () => {
  const table = new TicTable().call(7, { choiceStakes: { words: 12 }, closed: ['words'] });
  expect(() => amend(table, { closed: [] })).toThrow('Roll the Stakes anew');
  rollAnew(table, { stakes: 8, closed: [] }, [3, 11]);
  expect(table.play(table.ana, 'words', 9).against).toEqual({ sides: 12, face: 11 });
});

test('a change to a call that has since changed is refused', () => {
  const table = new TicTable().call(7);
  const call = table.open.id;
  amend(table, { lethal: true });
  for (const change of [{ type: 'tic.amend' }, { type: 'tic.rollStakes', stakes: 4 }]) {
    expect(table.refusal(table.gm, { ...change, call }).code).toBe('stale');
  }
});

describe('a Total Commitment that waits in a clash', () => {
  function committed() {
    const table = new TicTable().call(7, { kind: 'all' });
    return table.choose(table.ana, 'words').commit(table.ana, 'words', []);
  }

  test.each(['tic.withdraw', 'tic.sayYes'])('is given back by %s, if the GM says so', (type) => {
    const table = committed();
    expect(unrolledCommitments(table.game, table.tic.calls)).toMatchObject([{ name: 'Ana' }]);
    table.byGm({ type, call: table.open.id, returnsCommitment: true });
    expect(table.sheet(table.ana).commitmentSpent).toBe(false);
    expect(table.headlines().at(-1)).toBe("GM's ruling: Ana has Total Commitment back");
  });

  test('otherwise stays spent, until the GM gives it back', () => {
    const table = committed();
    const giveBack = { type: 'tic.returnCommitment', character: table.ana.character };
    expect(() => table.byGm(giveBack)).toThrow('about to roll it');
    table.byGm({ type: 'tic.withdraw', call: table.open.id });
    expect(table.sheet(table.ana).commitmentSpent).toBe(true);
    table.byGm(giveBack);
    expect(table.sheet(table.ana).commitmentSpent).toBe(false);
  });

  test('is not lost to a change of terms', () => {
    const table = committed();
    const changes = [
      { kind: 'each' },
      { characters: [table.cleo.character] },
      { closed: ['words'] },
    ];
    for (const change of changes) {
      expect(() => amend(table, change)).toThrow("Ana's Total Commitment");
    }
  });
});

describe('what the table is shown', () => {
  const prospect = (table, choice) => prospectOf(table.game, table.characterOf(table.ana), choice);

  test('the lowest die can grow only when it is the one rolled, and can win cleanly', () => {
    const table = new TicTable().call(2, { chaosStands: true });
    expect(prospect(table, 'chaos').grows).toBe(table.ana.character);
    expect(withCommitment(prospect(table, 'chaos')).grows).toBeNull();
    table.choose(table.ana, 'chaos').choose(table.bruno, 'chaos');
    expect(prospect(table, 'chaos')).toMatchObject({ sides: 10, grows: null });
    expect(prospect(new TicTable().call(4), 'chaos').grows).toBeNull();
  });

  test('a resized Chaos takes the place of the old die', () => {
    const table = new TicTable().call(9, { stakes: 10 });
    table.choose(table.ana, 'chaos');
    table.byGm({ type: 'tic.ruleChaos', ...table.answer(table.ana), stakes: 4 }, [2]);
    const results = [{ sides: 4, face: 2 }];
    expect(presentStakesOf(table.open)).toEqual({ stakes: 4, choiceStakes: {}, results });
  });

  test('rounded odds add up to 100%, agree with the headline, and give nothing impossible a share', () => {
    for (const sides of [4, 6, 8, 10, 12, 20]) {
      for (const face of [null, 1, 2, 3, 4, 5, 6, 7, 8]) {
        const odds = oddsOf(sides, 0, { sides: 8, face });
        const { clean, cost, failure, fumble } = percentagesOf(odds);
        expect(clean + cost + failure + fumble).toBe(100);
        expect(clean + cost).toBe(Math.round((100 * successesIn(odds)) / odds.outOf));
        expect([cost > 0, failure > 0]).toEqual([odds.cost > 0, odds.failure > 0]);
        expect(Math.abs(cost - (100 * odds.cost) / odds.outOf)).toBeLessThan(1);
      }
    }
  });
});

test("a change from a second device is refused until it has seen the first one's", () => {
  const table = new TicTable().call(3);
  const seen = table.open.id;
  amend(table, { lethal: true });
  for (const late of [
    { type: 'tic.amend', lethal: false, reason: 'Ice' },
    { type: 'tic.rollStakes', stakes: 12 },
  ]) {
    expect(table.refusal(table.gm, { ...late, call: seen }).code).toBe('stale');
  }
  expect(table.open).toMatchObject({ lethal: true, reason: '', stakes: 8 });
  amend(table, { lethal: true, reason: 'Ice' });
  expect(table.open.reason).toBe('Ice');
});

test('a call to anyone waits on the characters, though none has a player just now', () => {
  const table = new TicTable().call(7);
  const characters = [table.ana, table.bruno, table.cleo].map(({ character }) => character);
  for (const character of characters) {
    table.send(table.gm, { type: 'cast.give', character, seat: null });
  }
  expect(waitingOn(table.view())).toEqual(
    characters.map((character) => ({ character, toDo: 'to choose' })),
  );
});
