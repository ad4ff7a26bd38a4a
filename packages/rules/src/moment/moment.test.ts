import { expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { TicTable } from '../games/tic/testing/tic-table.ts';
import { cancelledAs, helpIn, momentOf, prospectOf } from '../index.ts';

const live = (table, audience = 'spectator') =>
  momentOf({ view: table.view(audience), entries: table.feed(audience), tumbling: [] });
const replayed = (table) =>
  momentOf({ view: null, entries: table.feed('spectator'), tumbling: [] });

test.each([
  ['overruled', { type: 'tic.overrule', outcome: 'clean' }],
  ['kept from escalating', { type: 'tic.reverse', step: 'escalation' }],
])('when the first roll of a clash is %s, every screen has the d8 again', (_how, ruling) => {
  const table = new TicTable();
  const { ana, bruno } = table;
  table.call(6, { kind: 'all', characters: [ana.character, bruno.character], stakes: 8 });
  table.choose(ana, 'violence').choose(bruno, 'violence').choose(bruno, 'patience');
  const { id: roll } = table.roll(ana, 'violence', 2);
  expect(live(table).stakes).toMatchObject({ stakes: 10, dice: [] });

  table.byGm({ ...ruling, roll });
  for (const audience of ['gm', 'player', 'spectator']) {
    const { stakes, calls } = live(table, audience);
    expect(stakes).toMatchObject({ stakes: 8, dice: [] });
    expect(calls[0].declarations[0].prospect.against).toEqual({ sides: 8, face: null });
  }
  expect(prospectOf(table.game, table.characterOf(bruno), 'words').against.sides).toBe(8);
});

test('Chaos resized from a 9 on the d10 to a 2 on the d4 shows the 2 and the d4', () => {
  const table = new TicTable().call(9, { stakes: 10 });
  table.choose(table.ana, 'chaos');
  table.byGm({ type: 'tic.ruleChaos', ...table.answer(table.ana), stakes: 4 }, [2]);

  const resized = { stakes: { stakes: 4, dice: [{ sides: 4, face: 2 }] } };
  expect(live(table)).toMatchObject({ kind: 'calls', ...resized, calls: [resized] });
  expect(replayed(table)).toMatchObject({ kind: 'stakes', ...resized });
});

test('an overruled roll shows the ruling and who made it, beside the true faces', () => {
  const table = new TicTable().call(6);
  const { id: roll } = table.play(table.ana, 'words', 2);
  table.byGm({ type: 'seat.rename', seat: table.gm, name: 'Sam' });
  table.byGm({ type: 'tic.overrule', roll, outcome: 'cost' });

  for (const { roll } of [live(table), live(table).latestThrow, replayed(table)]) {
    expect(roll.report).toMatchObject({ outcome: 'cost', dice: [{ face: 2 }] });
    expect(roll.explanation[0]).toBe('By Sam’s ruling.');
    expect(roll.explanation.join()).not.toContain('escalate');
  }
  table.undo();
  expect(live(table).roll.report.outcome).toBe('failure');
});

test('after No help, the help is gone from the roll', () => {
  const table = new TicTable().call(5);
  table.choose(table.ana, 'words').choose(table.cleo, 'words');
  const { id: roll } = table.roll(table.ana, 'words', 5);
  expect(helpIn(live(table).roll.report)).toBe(1);

  table.byGm({ type: 'tic.reverse', roll, step: 'assists' });
  for (const { roll } of [live(table), live(table).latestThrow, replayed(table)]) {
    expect(helpIn(roll.report)).toBe(0);
    expect(roll.explanation[0]).toBe("5 ties the Stakes' 5.");
  }
});

test('a die in the air takes the stage, and spoils nothing around it', () => {
  const table = new TicTable().call(6);
  table.choose(table.ana, 'words');
  const [view, entries] = [table.view(), table.feed()];
  table.roll(table.ana, 'words', 2);

  expect(momentOf({ view, entries, tumbling: table.feed().slice(-1) })).toMatchObject({
    kind: 'roll',
    tumbling: true,
    stakes: { stakes: 8 },
  });
  expect(live(table)).toMatchObject({ kind: 'roll', tumbling: false, stakes: { stakes: 10 } });
});

test.each([
  ['one', 1, false],
  ['one', 0, false],
  ['each', 1, false],
  ['each', 2, true],
  ['all', 2, true],
])(
  'in a call of %s for %i, a die in the air knows whether the call goes on',
  (kind, count, goesOn) => {
    const table = new TicTable();
    const { ana, bruno } = table;
    table.call(6, { kind, characters: [ana.character, bruno.character].slice(0, count) });
    table.choose(ana, 'violence');
    if (kind === 'all') table.choose(bruno, 'patience');
    const [view, entries] = [table.view(), table.feed()];
    table.roll(ana, 'violence', 2);

    const inTheAir = momentOf({ view, entries, tumbling: table.feed().slice(entries.length) });
    expect(inTheAir.othersWait ?? false).toBe(goesOn);
    expect(live(table).kind).toBe(goesOn ? 'calls' : 'roll');
  },
);

test('tagging the last player to act as Down opens Judgement everywhere', () => {
  const table = new PipTable().dealBoth(3, 3).playersAct();
  table.act(table.ana);
  table.byGm({ type: 'cast.tag', character: table.bruno.character, tag: 'down', on: true });
  expect([live(table).pips.phase, replayed(table).pips.phase]).toEqual(['judgement', 'judgement']);
});

test('a Danger Level that is changed in a round holds from the next', () => {
  const table = new PipTable().dealBoth(3, 3);
  table.byGm({ type: 'pips.setDangerLevel', scene: table.scene, dangerLevel: 4 });
  for (const { pips } of [live(table), replayed(table)]) {
    expect(pips).toMatchObject({ round: 1, dangerLevel: 2, nextDangerLevel: 4 });
  }
  table.playersAct().act(table.ana).act(table.bruno).nextRound();
  for (const { pips } of [live(table), replayed(table)]) {
    expect(pips).toMatchObject({ round: 2, dangerLevel: 4 });
  }
});

test('a replay shows a turn that was taken back as it stood, and says who took it back', () => {
  const table = new PipTable().dealBoth(3, 3).playersAct();
  table.act(table.ana);
  table.send(table.ana.seat, { type: 'pips.takeBack', turn: table.turn(table.ana) });

  const feed = table.feed('spectator');
  const atTheTurn = momentOf({ view: null, entries: feed.slice(0, -1), tumbling: [] });
  expect(atTheTurn.pips.players[0].pips).toEqual([2]);
  expect(cancelledAs(feed.at(-2), feed)).toBe('Taken back by Ana');
  expect(replayed(table).pips.players[0].pips).toEqual([3]);
});

test('an entry of a kind that only a newer server knows leaves the moment as it was', () => {
  const table = new PipTable().dealBoth(3, 3);
  const entries = [...table.feed('spectator'), { id: 'e1', by: null, body: { kind: 'omen.new' } }];
  const line = { kind: 'entry', entry: entries.at(-1), tumbling: false };
  expect(momentOf({ view: null, entries, tumbling: [] })).toEqual({ ...replayed(table), line });
});

test('the moment says whose turn it is, and why nobody can act while pips are left', () => {
  const table = new PipTable().dealBoth(3, 3).playersAct();
  expect(live(table)).toMatchObject({ up: [{ name: 'Ana' }], stalled: null });
  table.byGm({ type: 'cast.tag', character: table.ana.character, tag: 'down' });
  expect(live(table)).toMatchObject({ up: [{ name: 'Bruno' }], stalled: null });
  table.byGm({ type: 'pips.sitOut', scene: table.scene, character: table.bruno.character });
  const stalled = 'Nobody can act: Ana and Bruno are out of the scene';
  expect(live(table)).toMatchObject({ up: [], stalled });
});

test('what a repeat would roll follows an injury to that die', () => {
  const table = new TicTable();
  const { ana } = table;
  table.call(7).play(ana, 'words', 2);
  const told = () => live(table).roll.explanation.find((line) => line.includes('again'));
  expect(told()).toBe('Choosing Words again would roll a d8.');
  table.injure(ana, 'words');
  expect(told()).toBe('Choosing Words again would roll a d6.');
});

test('a declaration or a turn ends Previously on, and talk does not', () => {
  function show(table) {
    table.byGm({ type: 'talk.narrate', text: 'The tide rises.' });
    table.byGm({ type: 'previously.play', entries: [table.feed('spectator').at(-1).id] });
    table.byGm({ type: 'talk.narrate', text: 'Where were we?' });
    expect(live(table).kind).toBe('previously');
  }
  const tic = new TicTable();
  show(tic);
  tic.send(tic.ana.seat, { type: 'tic.declare', character: tic.ana.character, choice: 'words' });
  expect(live(tic).kind).toBe('proposals');

  const pips = new PipTable().dealBoth(3, 3);
  show(pips);
  pips.playersAct().act(pips.ana);
  expect(live(pips).kind).toBe('scene');
});

test('the latest price is known as the latest, whoever sits first', () => {
  const table = new PipTable();
  const { ana, bruno } = table;
  table.byGm({ type: 'pips.callRoll', scene: table.scene });
  for (const player of [bruno, ana]) {
    table.roll(player, [3, 4, 2]);
    table.offer(player, 'A favour');
    expect(live(table).pips.lastToSpeak).toBe(player.character);
    expect(replayed(table).pips.lastToSpeak).toBe(player.character);
  }
});
