import { expect, test } from 'vitest';
import { taleOf, tellEntry } from '../../index.ts';
import { PipTable } from './testing/pip-table.ts';

function haggling(options?: ConstructorParameters<typeof PipTable>[1]) {
  const table = new PipTable({}, options);
  return table.roll(table.ana, [5, 2, 3]).roll(table.bruno, [1, 2, 6]);
}

function counter(table: PipTable, text: string) {
  table.byGm({ type: 'pips.offer', scene: table.scene, character: table.ana.character, text });
}

test('an accepted bargain removes the red die, and stands in the ledger for all to see', () => {
  const table = haggling();
  table.bargain(table.ana, 'I lose my sabre');
  expect(table.hand(table.ana).pips).toEqual([2, 5]);
  expect(table.view('spectator').game.ledger).toMatchObject([
    { kind: 'bargain', character: table.ana.character, text: 'I lose my sabre' },
  ]);
});

test('a bargain needs no text', () => {
  const table = haggling();
  table.bargain(table.bruno);
  expect(table.game.ledger[0]?.text).toBe('The price agreed aloud');
  const struck = table.feed().find(({ body }) => body.kind === 'pips.bargained');
  expect(taleOf(struck).headline).toBe("Bruno strikes a devil's bargain.");
});

test('a price that nobody wrote is left out of what becomes of the bargain', () => {
  const table = haggling();
  table.bargain(table.bruno);
  const [{ id }] = table.game.ledger;
  table.byGm({ type: 'ledger.callIn', item: id });
  table.byGm({ type: 'pips.fulfil', bargain: id });
  const told = table.feed().map((entry) => [tellEntry(entry), taleOf(entry)]);
  expect(JSON.stringify(told)).not.toContain('agreed aloud');

  const paid = table.feed().find(({ body }) => body.kind === 'pips.settled');
  const inRelease1 = { ...paid, body: { ...paid.body, fact: undefined } };
  for (const entry of [paid, inRelease1]) {
    expect(taleOf(entry).headline).toBe('Bruno pays the devil.');
  }
});

test('a player cannot accept their own offer, nor answer for another', () => {
  const table = haggling();
  const offer = table.offer(table.ana).offerOf(table.ana);
  expect(table.refusal(table.ana.seat, { type: 'pips.accept', offer }).code).toBe('forbidden');
  expect(table.refusal(table.bruno.seat, { type: 'pips.decline', offer }).code).toBe('forbidden');
});

test("a counter needs the player's consent", () => {
  const table = haggling();
  counter(table.offer(table.ana, 'A scratch'), 'A deep wound');
  expect(table.lastHeadline).toBe('The GM makes Ana a counter-offer for 7 actions');
  expect(table.hand(table.ana).pips).toBeNull();

  table.send(table.ana.seat, { type: 'pips.accept', offer: table.offerOf(table.ana) });
  expect(table.game.ledger[0]?.text).toBe('A deep wound');
});

test('a GM who agrees for an absent player is seen to do so', () => {
  const table = haggling();
  counter(table, 'A deep wound');
  table.byGm({ type: 'pips.accept', offer: table.offerOf(table.ana) });
  expect(table.lastHeadline).toMatch(/^Ana \(played by the GM\) strikes/);
});

test('an offer that has changed cannot be accepted unseen', () => {
  const table = haggling();
  const offer = table.offer(table.ana, 'My ship').offerOf(table.ana);
  table.offer(table.ana, 'My hat');
  expect(table.refusal(table.gm, { type: 'pips.accept', offer }).code).toBe('stale');
});

test('after a decline a player offers again or deducts, while others bargain too', () => {
  const table = haggling();
  table.offer(table.ana).offer(table.bruno);
  table.byGm({ type: 'pips.decline', offer: table.offerOf(table.ana) });
  table.byGm({ type: 'pips.decline', offer: table.offerOf(table.bruno) });
  expect(table.hand(table.ana).declined).toBe(true);

  table.bargain(table.bruno);
  table.deduct(table.ana);
  expect([table.actions(table.ana), table.actions(table.bruno)]).toEqual([4, 3]);
});

test('a choice is made once', () => {
  const table = haggling();
  table.deduct(table.ana);
  expect(() => table.offer(table.ana)).toThrow('already has their actions');
});

test('a bargain is owed until the GM fulfils it', () => {
  const table = haggling();
  const bargain = table.bargain(table.ana);
  expect(table.refusal(table.ana.seat, { type: 'pips.fulfil', bargain }).code).toBe('forbidden');
  table.byGm({ type: 'pips.fulfil', bargain });
  expect(table.lastHeadline).toBe("The devil collects on Ana's bargain");
  expect(table.refusal(table.gm, { type: 'pips.fulfil', bargain }).code).toBe('stale');
});

test('a full ledger takes no more bargains, and the player can still deduct', () => {
  const table = haggling({ limits: { ledgerItems: 1 } });
  table.bargain(table.ana);
  expect(() => table.bargain(table.bruno)).toThrow('at most 1 open ledger items');
  expect(table.deduct(table.bruno).phase).toBe('dangers');
});
