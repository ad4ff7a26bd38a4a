import { expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { picturesOf, textOf, traitsOf, wordsFor } from '../index.ts';

function tableOwing(text: string) {
  const table = new PipTable();
  const bargain = table.roll(table.ana, [2, 3, 1]).bargain(table.ana, text);
  return { table, bargain };
}

test('what the product writes is stored as a fact, beside the text that old clients show', () => {
  const { table, bargain } = tableOwing('');
  const written = { text: 'The price agreed aloud', fact: { kind: 'pips.spoken-price' } };
  expect(table.game.ledger).toMatchObject([written]);
  table.byGm({ type: 'pips.fulfil', bargain });
  expect(table.feed().at(-1).body).toMatchObject(written);
});

test('what a person typed has no fact, and is shown as it is', () => {
  const [item] = tableOwing('{name} owes $& a ship').table.game.ledger;
  expect(item).not.toHaveProperty('fact');
  expect(textOf(item)).toBe('{name} owes $& a ship');
});

test('a fact is worded when it is shown, and its values stay text', () => {
  const fact = { kind: 'tic.twist', values: { name: '{says} $&', says: 'frozen' } };
  const body = { kind: 'tic.consequence', text: 'An earlier wording.', fact };
  expect(wordsFor({ body, by: null }).headline).toBe('{says} $& freezes.');
});

test('a fact or an entry from a newer version falls back on plain words', () => {
  expect(textOf({ text: 'As sent', fact: { kind: 'tic.unheard-of', values: {} } })).toBe('As sent');
  const body = { kind: 'tic.unheard-of' };
  expect(wordsFor({ body, by: null }).headline).toContain('takes a newer client');
  expect(traitsOf(body).role).toBe('notice');
});

test('an entry names the pictures that it shows', () => {
  const table = new PipTable({ picture: 'i12345678' });
  table.byGm({ type: 'scene.edit', scene: table.scene, picture: 'i22345678' });
  table.byGm({ type: 'scene.edit', scene: table.scene, picture: null });
  const { created: handout } = table.byGm({ type: 'prep.saveHandout', plan: { title: 'Map' } });
  table.byGm({ type: 'handout.reveal', handout, plan: { title: 'Map', picture: 'i32345678' } });
  const pictures = table.feed().flatMap(({ body }) => picturesOf(body));
  expect(pictures).toEqual(['i12345678', 'i22345678', 'i32345678']);
});
