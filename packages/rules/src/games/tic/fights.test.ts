import { expect, test } from 'vitest';
import { TicTable } from './testing/tic-table.ts';

/** Ana has picked Violence against the Captain, whose Stakes show 4. */
function fight(terms = {}) {
  const table = new TicTable();
  const opponent = table.byGm({ type: 'tic.addNpc', name: 'Captain', stakes: 10 }).created;
  return table.call(4, { opponent, ...terms }).choose(table.ana, 'violence');
}

function name(table, defeat) {
  table.send(table.ana.seat, { type: 'tic.nameDefeat', ...table.answer(table.ana), defeat });
}

function settle(table, defeat, pending = false) {
  table.byGm({ type: 'tic.defeat', roll: table.latest.id, defeat, pending });
}

test("a call against an NPC rolls the card's die, and preselects Down for Violence", () => {
  const table = fight();
  expect(table.open.results).toEqual([{ sides: 10, face: 4 }]);
  expect(table.open.attempts[0].defeat).toEqual({ kind: 'down' });
});

test('without an opponent no defeat is preselected, and any Choice may name one', () => {
  const table = new TicTable().call(4);
  expect(table.choose(table.ana, 'violence').open.attempts[0].defeat).toBeNull();
  name(table.choose(table.ana, 'words'), { kind: 'driven-off' });
  expect(table.roll(table.ana, 'words', 7).defeat).toEqual({ kind: 'driven-off' });
});

test.each([
  ['down', 'down'],
  ['disarmed', 'disarmed'],
  ['driven-off', 'fled'],
  ['dead', 'dead'],
])('a clean success gives the defeat that was named: %s', (kind, tag) => {
  const table = fight();
  name(table, { kind });
  table.roll(table.ana, 'violence', 5);
  settle(table, { kind });
  expect(table.tic.npcs[0].tags).toEqual([tag]);
});

test('only a cost can bring a death that was not declared', () => {
  const clean = fight();
  clean.roll(clean.ana, 'violence', 5);
  expect(() => settle(clean, { kind: 'dead' })).toThrow('the defeat that was named, and no other');

  const messy = fight();
  messy.roll(messy.ana, 'violence', 4);
  settle(messy, { kind: 'dead' });
  expect(messy.tic.npcs[0].tags).toEqual(['dead']);
});

test("Broken is recorded on an NPC's card, and lowers its die for that Choice", () => {
  const table = fight();
  const defeat = { kind: 'broken', choice: 'words', to: 6 };
  name(table, defeat);
  table.roll(table.ana, 'violence', 5);
  settle(table, defeat);
  const [captain] = table.tic.npcs;
  expect(captain.broken).toEqual({ words: 6 });
  table.call([1, 1], { opponent: captain.id });
  expect(table.open).toMatchObject({ stakes: 10, choiceStakes: { words: 6 } });
});

test('Broken has to lower a die', () => {
  expect(() => name(fight(), { kind: 'broken', choice: 'words', to: 10 })).toThrow('has to lower');
});

test('after a failure the opponent names a defeat, which can hang as a visible threat', () => {
  const table = fight();
  table.roll(table.ana, 'violence', 2);
  settle(table, { kind: 'broken', choice: 'absence', to: 8 }, true);
  const [threat] = table.view('player').game.ledger;
  expect(threat.text).toBe('Captain means to leave Ana Broken (Absence to d8).');
  expect(table.standing(table.ana, 'absence')).toBe(12);

  table.byGm({ type: 'tic.landThreat', item: threat.id });
  expect(table.standing(table.ana, 'absence')).toBe(8);
  expect(table.game.ledger).toEqual([]);
});

test('an opponent may name Dead only on a call flagged lethal', () => {
  const tame = fight();
  tame.roll(tame.ana, 'violence', 2);
  expect(() => settle(tame, { kind: 'dead' })).toThrow('flagged lethal');

  const lethal = fight({ lethal: true });
  lethal.roll(lethal.ana, 'violence', 2);
  settle(lethal, { kind: 'dead' });
  expect(lethal.characterOf(lethal.ana).tags).toEqual(['dead']);
});

test('a fight is settled once', () => {
  const table = fight();
  table.roll(table.ana, 'violence', 5);
  settle(table, { kind: 'down' });
  expect(() => settle(table, { kind: 'down' })).toThrow('already settled');
});

test('the GM can always set and clear a tag, and someone who is down cannot answer', () => {
  const table = new TicTable().call(4);
  const tag = { type: 'cast.tag', character: table.ana.character, tag: 'down' };
  table.byGm(tag);
  expect(table.whyRefused(table.ana, 'tic.choose', 'words')).toBe('Ana is out of the action.');
  table.byGm({ ...tag, on: false });
  expect(table.play(table.ana, 'words', 9).outcome).toBe('clean');
});

const lift = (table, loser) => table.byGm({ type: 'tic.liftDefeat', roll: table.latest.id, loser });

test("a lost fight that is overruled offers the winner's defeat, and the loser's comes off", () => {
  const table = fight();
  const { id: roll } = table.roll(table.ana, 'violence', 2);
  settle(table, { kind: 'down' });
  table.overrule(table.latest, 'clean');

  const late = { type: 'tic.defeat', roll, defeat: { kind: 'down' }, loser: table.ana.character };
  expect(table.refusal(table.gm, late).code).toBe('stale');
  settle(table, { kind: 'down' });
  lift(table, table.ana.character);
  expect([table.characterOf(table.ana).tags, table.tic.npcs[0].tags]).toEqual([[], ['down']]);
  expect(table.headlines().at(-1)).toBe("GM's ruling: Ana is not Down after all");
  expect(() => settle(table, { kind: 'down' })).toThrow('already settled');
});

test.each([
  { picked: undefined, from: 6, to: 8 },
  { picked: 10, from: 10, to: 12 },
])('a fight goes on at d$to when its win is overruled and its defeat comes off', (sizes) => {
  const { picked, from, to } = sizes;
  for (const liftsFirst of [false, true]) {
    const table = new TicTable();
    const opponent = table.byGm({ type: 'tic.addNpc', name: 'Captain', stakes: 6 }).created;
    table.call(2, { opponent, stakes: picked }).play(table.ana, 'violence', 4);
    settle(table, { kind: 'down' });
    expect(table.tic.opponent).toBeNull();
    if (liftsFirst) lift(table, opponent);
    table.overrule(table.latest, 'failure');
    if (!liftsFirst) lift(table, opponent);
    expect(table.tic).toMatchObject({ opponent, stakes: to });
    expect(table.latest.steps).toContainEqual({ kind: 'escalation', from, to, raised: [] });
  }
});

test('an NPC whose defeat comes off is not the opponent again once the table has moved on', () => {
  const table = fight();
  const { id: roll, opponent } = table.roll(table.ana, 'violence', 5);
  settle(table, { kind: 'down' });
  table.call(2, { opponent: null }).play(table.bruno, 'words', 3);
  table.byGm({ type: 'tic.liftDefeat', roll, loser: opponent.id });
  expect(table.tic.opponent).toBeNull();
});

test('new Stakes for the rest of a clash do not make a fallen NPC the next opponent', () => {
  const table = new TicTable();
  const opponent = table.byGm({ type: 'tic.addNpc', name: 'Captain', stakes: 10 }).created;
  const characters = [table.ana.character, table.bruno.character];
  table.call(2, { opponent, kind: 'all', characters });
  table.choose(table.ana, 'violence').choose(table.bruno, 'chaos');
  table.roll(table.ana, 'violence', 3);
  settle(table, { kind: 'down' });
  table.byGm({ type: 'tic.rollStakes', call: table.open.id, stakes: 10 }, [2]);
  expect(table.open).toMatchObject({ opponent, stakes: 10 });
  expect(table.tic.opponent).toBeNull();
});

const DEFEATS = [
  ...['down', 'disarmed', 'driven-off', 'dead'].map((kind) => ({ kind })),
  { kind: 'broken', choice: 'absence', to: 6 },
];

test.each(DEFEATS)('taking off $kind leaves either side as they were', (defeat) => {
  for (const way of ['lands', 'hangs', 'hangs, then lands', 'is dealt to the NPC']) {
    const table = fight({ lethal: true });
    table.injure(table.ana, 'absence');
    table.roll(table.ana, 'violence', way === 'is dealt to the NPC' ? 4 : 2);
    const sides = ({ characters, ledger, tic }) => [
      characters,
      ledger,
      tic.npcs,
      tic.pendingDefeats,
    ];
    const before = sides(table.game);
    settle(table, defeat, way.startsWith('hangs'));
    if (way.endsWith('then lands')) {
      table.byGm({ type: 'tic.landThreat', item: table.game.ledger[0].id });
    }
    expect(sides(table.game)).not.toEqual(before);
    lift(table, table.latest.defeats[0].who.id);
    expect(sides(table.game)).toEqual(before);
  }
});

test('down and fled end with the scene, and lost and dead last', () => {
  const table = new TicTable().call(4);
  const tag = ({ character }, tag) => table.byGm({ type: 'cast.tag', character, tag });
  tag(table.ana, 'down');
  tag(table.bruno, 'fled');
  tag(table.cleo, 'lost');
  table.endScene();
  expect(table.headlines().at(-1)).toBe('Ana and Bruno are back in play');
  expect(table.call(4, { kind: 'all' }).open.characters).toEqual([
    table.ana.character,
    table.bruno.character,
  ]);
});

test('an opponent’s article takes a capital where it opens a sentence, and a name does not', () => {
  const table = new TicTable();
  for (const name of ['the Eel Queen', 'van Helsing']) table.byGm({ type: 'tic.addNpc', name });
  expect(table.headlines().slice(-2)).toEqual([
    'The Eel Queen enters the scene',
    'van Helsing enters the scene',
  ]);
});
