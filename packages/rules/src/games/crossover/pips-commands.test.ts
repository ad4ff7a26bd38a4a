import { describe, expect, test } from 'vitest';
import { must } from '../../index.ts';
import { PipTable, type Player } from '../pips/testing/pip-table.ts';

function callOn(table: PipTable, { character }: Player) {
  return must(table.byGm({ type: 'tic.call', stakes: 8, characters: [character] }, [3]).created);
}

test('a pivotal roll costs no extra pip, and its action cannot be taken back', () => {
  const table = new PipTable().dealBoth(3, 3).playersAct();
  const { seat, character } = table.ana;
  const call = callOn(table.act(table.ana), table.ana);
  table.send(seat, { type: 'tic.choose', call, character, choice: 'words' });
  table.send(seat, { type: 'tic.roll', call, character, choice: 'words' }, [7]);
  expect(table.actions(table.ana)).toBe(2);
  const takeBack = { type: 'pips.takeBack', turn: table.turn(table.ana) };
  expect(table.refusal(seat, takeBack).message).toMatch(/after a roll/);
});

test('nobody takes back an action on seeing Stakes that are open to anyone', () => {
  const table = new PipTable().dealBoth(3, 3).playersAct();
  table.act(table.ana).byGm({ type: 'tic.call', stakes: 12 }, [12]);
  const takeBack = { type: 'pips.takeBack', turn: table.turn(table.ana) };
  expect(table.refusal(table.ana.seat, takeBack).message).toMatch(/after a roll/);
});

test('the next round waits for an open call, which the GM can withdraw', () => {
  const table = new PipTable().dealBoth(3, 3).playersAct();
  const call = callOn(table.act(table.ana).act(table.bruno), table.ana);
  expect(() => table.nextRound()).toThrow('A call is still open');
  table.byGm({ type: 'tic.withdraw', call });
  expect(table.nextRound().phase).toBe('dangers');
});

test('when the last character to act is taken out of the scene, Judgement opens', () => {
  const table = new PipTable().dealBoth(1, 3).playersAct();
  table.act(table.ana).byGm({ type: 'cast.tag', character: table.bruno.character, tag: 'fled' });
  expect(table.phase).toBe('judgement');
  expect(() => table.nextRound()).toThrow('Nobody can act: Bruno is out of the scene');
});

describe("a helper's pip", () => {
  function help(table: PipTable) {
    const { ana, bruno } = table;
    const answer = { call: callOn(table, ana), character: ana.character, choice: 'words' };
    table.send(ana.seat, { type: 'tic.choose', ...answer });
    const helper = { character: bruno.character, lead: ana.character };
    table.send(bruno.seat, { type: 'tic.assist', ...answer, ...helper });
    expect(table.actions(bruno)).toBe(2);
    return answer;
  }

  test('returns with no roll, though they were called earlier in the round', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    table.byGm({ type: 'tic.withdraw', call: callOn(table, table.bruno) });
    table.byGm({ type: 'tic.withdraw', call: help(table).call });
    expect(table.actions(table.bruno)).toBe(3);
  });

  test('returns with no roll, though a coin was tossed meanwhile', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    const { call } = help(table);
    table.byGm({ type: 'pips.tossCoin', scene: table.scene }, [1]);
    table.byGm({ type: 'tic.withdraw', call });
    expect(table.actions(table.bruno)).toBe(3);
  });

  test('is spent for good by the roll that it helped', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    table.send(table.ana.seat, { type: 'tic.roll', ...help(table) }, [7]);
    expect(table.actions(table.bruno)).toBe(2);
  });
});

test('a helper whom a threat takes down before the roll gets their pip back', () => {
  const table = new PipTable();
  const { ana, bruno } = table;
  const words = ({ character }: Player, call: string) => ({ call, character, choice: 'words' });
  const lost = words(bruno, callOn(table, bruno));
  table.send(bruno.seat, { type: 'tic.choose', ...lost });
  const { created: roll } = table.send(bruno.seat, { type: 'tic.roll', ...lost }, [2]);
  table.byGm({ type: 'tic.defeat', roll, defeat: { kind: 'down' }, pending: true });

  const call = callOn(table.dealBoth(3, 3).playersAct().act(ana), ana);
  table.send(ana.seat, { type: 'tic.choose', ...words(ana, call) });
  table.send(bruno.seat, { type: 'tic.assist', ...words(bruno, call), lead: ana.character });
  expect(table.actions(bruno)).toBe(2);
  table.byGm({ type: 'tic.landThreat', item: table.game.ledger[0].id });
  expect(table.actions(bruno)).toBe(3);
});

test.each([
  ['in a round', (table: PipTable) => table.playersAct().act(table.ana)],
  ['before the rounds', null],
])('a helper who sits out %s stops helping, and has paid nothing', (_when, play) => {
  const table = new PipTable();
  const { ana, bruno } = table;
  table.deal(bruno, 3);
  play?.(table.deal(ana, 3));
  const words = { call: callOn(table, ana), choice: 'words' };
  const help = { type: 'tic.assist', ...words, character: bruno.character, lead: ana.character };
  table.send(ana.seat, { type: 'tic.choose', ...words, character: ana.character });
  table.send(bruno.seat, help);
  table.send(bruno.seat, { type: 'pips.sitOut', scene: table.scene, character: bruno.character });
  expect(table.game.tic.calls[0].attempts).toMatchObject([{ helpers: [] }]);
  expect(table.actions(bruno)).toBe(3);
  expect(table.refusal(bruno.seat, help).message).toBe('Bruno is sitting out.');
});
