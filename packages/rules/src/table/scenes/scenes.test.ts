import { describe, expect, test } from 'vitest';
import { byId, SAMPLE_PIP_SCENES } from '../../index.ts';
import { PipTable } from '../../games/pips/testing/pip-table.ts';

function inDebt() {
  const table = new PipTable();
  table.roll(table.ana, [1, 2, 6]).bargain(table.ana, 'My sabre');
  return table;
}

test('leftover pips, dangers and secret notes vanish with the scene', () => {
  const table = new PipTable({ notes: 'A secret', dangers: [{ name: 'Kraken', hidden: true }] });
  table.dealBoth(3, 3).byGm({ type: 'scene.end', scene: table.scene });
  expect([table.game.scene, table.game.pips.scene]).toEqual([null, null]);
  expect(JSON.stringify(table.game)).not.toMatch(/A secret|Kraken/);
});

test('starting a scene ends the running one, and each entry belongs to its own scene', () => {
  const table = new PipTable();
  const first = table.scene;
  const { entries } = table.byGm({ type: 'scene.start', plan: { game: 'tic', title: 'Ashore' } });
  expect(entries.map(({ entry }) => [entry.body.kind, entry.scene])).toEqual([
    ['scene.ended', first],
    ['scene.started', table.scene],
  ]);
  expect(table.game.pips.scene).toBeNull();
  table.undo();
  expect(table.game.pips.scene?.id).toBe(first);
});

test('a GM names a scene after it has ended, unless that ending was undone', () => {
  const table = new PipTable({ title: '' });
  table.byGm({ type: 'ledger.add', kind: 'promise', text: 'A passage north' });
  const { entries } = table.byGm({ type: 'scene.start', plan: { game: 'tic' } });
  const [ended, started] = entries.map(({ entry }) => entry.id);
  const naming = { type: 'scene.name', entry: ended, title: 'Boarded' };
  const title = () => byId(table.feed('player'), ended).body.title;

  expect(table.refusal(table.ana.seat, naming).code).toBe('forbidden');
  expect(table.refusal(table.gm, { ...naming, entry: started }).code).toBe('stale');
  table.byGm(naming);
  expect([title(), table.game.ledger[0].made.title]).toEqual(['Boarded', 'Boarded']);

  table.undo();
  expect([title(), table.game.ledger[0].made.title]).toEqual(['', '']);
  expect(table.refusal(table.gm, naming).code).toBe('stale');
});

test('a tap meant for an earlier scene does not land in this one', () => {
  const table = new PipTable();
  const { scene } = table;
  table.byGm({ type: 'scene.start', plan: { game: 'pips' } });
  for (const type of ['scene.end', 'scene.edit', 'pips.callRoll']) {
    expect(table.refusal(table.gm, { type, scene }).code).toBe('stale');
  }
});

test('editing a scene changes only the fields given, and its notes stay secret', () => {
  const table = new PipTable({ readAloud: 'Black sails', notes: 'First note' });
  table.byGm({ type: 'scene.edit', scene: table.scene, title: 'Boarded' });
  expect(table.game.scene).toMatchObject({ title: 'Boarded', readAloud: 'Black sails' });
  expect(table.game.secrets.scene.notes).toBe('First note');

  const seen = () => JSON.stringify([table.view('player'), table.feed('player')]);
  const before = seen();
  table.byGm({ type: 'scene.edit', scene: table.scene, notes: 'Second note' });
  expect(table.game.secrets.scene.notes).toBe('Second note');
  table.undo();
  expect(seen()).toBe(before);
});

describe('when a bargain is owed', () => {
  test('the scene neither ends nor gives way to another until the GM has answered', () => {
    const table = inDebt();
    expect(table.refusal(table.gm, { type: 'scene.end', scene: table.scene }).message).toMatch(
      /still owed/,
    );
    const start = { type: 'scene.start', plan: { game: 'tic' } };
    expect(table.refusal(table.gm, start).message).toMatch(/still owed/);
  });

  test.each([
    ['fulfil', "The devil collects on Ana's bargain", 0],
    ['waive', "GM's ruling: Ana's bargain is waived", 0],
    ['carry', "GM's ruling: Ana's bargain is carried over", 1],
  ] as const)('the GM may %s it', (owed, headline, left) => {
    const table = inDebt();
    table.byGm({ type: 'scene.end', scene: table.scene, owed });
    expect(table.headlines().slice(-2)).toEqual([headline, 'The scene ends: Pirates']);
    expect(table.game.ledger).toHaveLength(left);
  });

  test('one that is carried over is asked about again when the next scene ends', () => {
    const table = inDebt();
    table.byGm({ type: 'scene.end', scene: table.scene, owed: 'carry' });
    table.byGm({ type: 'scene.start', plan: { game: 'tic' } });
    expect(table.refusal(table.gm, { type: 'scene.end', scene: table.scene }).code).toBe('not-now');
  });
});

test('the five sample scenes start as they are, each with as many dangers as its level', () => {
  const table = new PipTable();
  const started = SAMPLE_PIP_SCENES.map((plan) => {
    table.byGm({ type: 'scene.start', plan });
    return [table.game.pips.scene?.dangerLevel, table.game.pips.scene?.dangers.length];
  });
  expect(started).toEqual([3, 4, 2, 4, 3].map((level) => [level, level]));
});
