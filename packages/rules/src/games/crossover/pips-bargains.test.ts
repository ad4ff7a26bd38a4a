import { expect, test } from 'vitest';
import { byId, must, standingDie, type Choice } from '../../index.ts';
import { PipTable } from '../pips/testing/pip-table.ts';

function stakedOn(stepDown: Choice) {
  const table = new PipTable();
  const { seat, character } = table.ana;
  const offer = { type: 'pips.offer', scene: table.scene, character, stepDown } as const;
  table.roll(table.ana, [5, 2, 3]).send(seat, offer);
  const accept = { type: 'pips.accept', offer: table.offerOf(table.ana) } as const;
  const bargain = must(table.byGm(accept).created);
  const die = () => must(byId(table.game.characters, character)).sheet.dice[stepDown];
  return { table, bargain, die };
}

test("a bargain's price can be a step down, which comes when the bargain is fulfilled", () => {
  const { table, bargain, die } = stakedOn('words');
  expect([table.game.ledger[0]?.text, standingDie(die())]).toEqual(['Words steps down', 10]);
  table.byGm({ type: 'pips.fulfil', bargain });
  expect(standingDie(die())).toBe(8);
  table.undo();
  expect([table.game.ledger.length, standingDie(die())]).toEqual([1, 10]);
});

test.each([
  ['fulfil', 8],
  ['waive', 10],
  ['carry', 10],
] as const)('ending the scene with "%s" leaves a staked d10 at d%i', (owed, size) => {
  const { table, die } = stakedOn('words');
  table.byGm({ type: 'scene.end', scene: table.scene, owed });
  expect(standingDie(die())).toBe(size);
});

test('a step down that is carried over still comes later', () => {
  const { table, bargain, die } = stakedOn('words');
  table.byGm({ type: 'scene.end', scene: table.scene, owed: 'carry' });
  table.byGm({ type: 'pips.fulfil', bargain });
  expect(standingDie(die())).toBe(8);
});

test('a Choice that breaks before its price is paid does not keep the scene from ending', () => {
  const { table, die } = stakedOn('chaos');
  table.byGm({ type: 'tic.injure', character: table.ana.character, choice: 'chaos' });
  table.byGm({ type: 'scene.end', scene: table.scene, owed: 'fulfil' });
  expect([table.game.ledger, die().injuries.length]).toEqual([[], 1]);
});

test('a Broken Choice cannot be offered, nor one that does not exist', () => {
  const table = new PipTable();
  const { seat, character } = table.ana;
  table.roll(table.ana, [5, 2, 3]).byGm({ type: 'tic.injure', character, choice: 'chaos' });
  const offer = { type: 'pips.offer', scene: table.scene, character };
  expect(table.refusal(seat, { ...offer, stepDown: 'chaos' }).message).toMatch(/Broken/);
  expect(table.refusal(seat, { ...offer, stepDown: 'luck' }).code).toBe('invalid');
});
