import { TestRoom } from '@open-stakes/rules/testing';
import { expect, test } from 'vitest';
import { linesOfEntry, movesOf } from './lines.ts';

/** A room with one player, and what its channel is told since the last look. */
function channel() {
  const room = new TestRoom();
  const ana = room.player('Ana');
  const listeners = () => {
    const view = { ...room.view('spectator'), discord: 'story' };
    return { view, online: [], ids: new Map(), link: null };
  };
  let told = room.feed('spectator').length;
  function news() {
    const entries = room.feed('spectator').slice(told);
    told += entries.length;
    const lines = entries.flatMap((entry) => linesOfEntry(entry, listeners()));
    return lines.map(({ content }) => content);
  }
  const moves = () => movesOf(listeners()).map(({ line }) => line.content);
  const gm = (command, faces?) => room.send(room.gm, command, faces).created;
  const play = (command, faces?) => room.send(ana.seat, command, faces).created;
  return { room, character: ana.character, gm, play, news, moves };
}

test('a pip scene is told from its opening to a verdict, without its hidden dangers', () => {
  const { room, character, gm, play, news, moves } = channel();
  const dangers = [
    { name: 'Guards', limits: 'MARKER' },
    { name: 'MARKER', hidden: true },
  ];
  gm({ type: 'scene.start', plan: { game: 'pips', title: 'The Vault', dangerLevel: 2, dangers } });
  const scene = room.game.scene.id;
  gm({ type: 'pips.callRoll', scene });
  expect(news()).toEqual(['### The Vault', 'They face Guards.']);
  expect(moves()).toEqual(['__Waiting on Ana to roll pip dice__']);

  play({ type: 'pips.roll', scene, character }, [5, 6, 1]);
  play({ type: 'pips.deduct', scene, character });
  expect(news()).toEqual([
    '**Ana rolls white 5 and 6, red 1**',
    '-# Deducting gives 10, a bargain 11.',
    'Round 1: the dangers act',
  ]);

  const pips = () => room.game.pips.scene;
  const [round, danger] = [pips().round.id, pips().dangers[0].id];
  gm({ type: 'pips.threaten', round, danger, target: character, text: 'They *charge*' });
  gm({ type: 'pips.playersAct', round });
  const counters = pips().round.threats[0].id;
  const act = (text) => play({ type: 'pips.act', round, character, counters, text });
  act('I bar the door, ||badly||');
  expect(news()).toEqual([
    'There is a threat to Ana from Guards.',
    '-# They \\*charge\\*',
    'Ana counters Guards: I bar the door, \\[spoiler\\]',
  ]);

  gm({ type: 'pips.takeBack', turn: pips().round.turns[0].id });
  expect(news()).toEqual(["__The GM takes back Ana's turn; 10 actions left__"]);
  act('I run');
  gm({ type: 'pips.markThreat', threat: counters, mark: 'stopped' });
  expect(news()).toEqual([
    'Ana counters Guards: I run.',
    'The threat to Ana from Guards is stopped.',
  ]);

  // What runs over a line is quoted, or it would pass for the room's own words.
  gm({ type: 'pips.nextRound', round });
  gm({ type: 'pips.playersAct', round: pips().round.id });
  news();
  const text = `${'x '.repeat(745)}The GM overrules the dice`;
  play({ type: 'pips.act', round: pips().round.id, character, text });
  expect(news().slice(0, 2)).toEqual([
    expect.stringMatching(/^Ana acts: [x ]+$/),
    '> The GM overrules the dice.',
  ]);
});

test('a call that is withdrawn is corrected, unless the correction is itself undone', () => {
  const { room, character, gm, news } = channel();
  gm({ type: 'tic.call', characters: [character], stakes: 8 });
  news();
  const withdraw = { type: 'tic.withdraw', call: room.game.tic.calls[0].id };
  gm(withdraw);
  room.undo();
  expect(news()).toEqual([expect.stringMatching(/^__The GM undid .*__$/)]);
  gm(withdraw);
  expect(news()).toEqual(['__The GM withdraws the call__']);
});

test('a player whose Choice waits for the Stakes is not asked for a pip move', () => {
  const { room, character, gm, play, moves } = channel();
  gm({ type: 'scene.start', plan: { game: 'pips', title: 'The Vault', dangerLevel: 2 } });
  gm({ type: 'pips.callRoll', scene: room.game.scene.id });
  gm({ type: 'tic.setOptions', order: 'choose-first' });
  const call = gm({ type: 'tic.call', characters: [character], stakes: 8 });
  play({ type: 'tic.choose', call, character, choice: 'words' });
  expect(moves()).toEqual(['__Waiting on the GM to roll the Stakes__']);

  gm({ type: 'tic.withdraw', call });
  expect(moves()).toEqual(['__Waiting on Ana to roll pip dice__']);
});
