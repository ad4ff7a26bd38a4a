import { expect, test } from 'vitest';
import { dangerWarning } from '../../index.ts';
import { PipTable } from './testing/pip-table.ts';

const KRAKEN = { name: 'Kraken', hidden: true, limits: 'It fears fire' };

function seenBy(table: PipTable, audience: 'player' | 'spectator') {
  const view = table.view(audience);
  return JSON.stringify({ view, feed: table.feed(audience), warning: dangerWarning(view) });
}

const withoutIds = (text: string) => text.replaceAll(/"[a-z][0-9a-f]{14}"/g, '"id"');

test.each(['player', 'spectator'] as const)(
  'to a %s, a scene with a hidden danger looks just like one without',
  (audience) => {
    const plain = new PipTable({ dangers: [{ name: 'Storm' }] });
    const haunted = new PipTable({ dangers: [KRAKEN, { name: 'Storm', limits: 'Rain only' }] });
    expect(withoutIds(seenBy(haunted, audience))).toBe(withoutIds(seenBy(plain, audience)));
  },
);

test('adding, annotating and removing a hidden danger, and undoing it, shows players nothing', () => {
  const table = new PipTable();
  const before = seenBy(table, 'player');
  table.byGm({ type: 'pips.addDanger', scene: table.scene, ...KRAKEN });
  table.byGm({ type: 'pips.noteLimits', danger: table.danger('Kraken'), limits: 'Two arms' });
  table.byGm({ type: 'pips.defeatDanger', danger: table.danger('Kraken') });
  expect(table.game.secrets.pips).toEqual({ hiddenDangers: [], limits: [] });
  for (let step = 0; step < 3; step++) table.undo();
  expect(seenBy(table, 'player')).toBe(before);
});

test('a hidden danger shows itself by acting, and its limits stay private', () => {
  const table = new PipTable({ dangers: [KRAKEN] }).dealBoth(2, 2);
  table.threaten('Kraken', table.ana);
  expect(table.lastHeadline).toBe('A threat to Ana, out of hiding: Kraken');
  expect(table.view('player').game.pips.scene?.dangers).toMatchObject([{ name: 'Kraken' }]);
  expect(seenBy(table, 'player')).not.toContain(KRAKEN.limits);
});

test('a player who names a hidden danger learns nothing from the refusal', () => {
  const table = new PipTable({ dangers: [KRAKEN] });
  const probe = (danger: string) =>
    table.refusal(table.ana.seat, { type: 'pips.revealDanger', danger });
  expect(probe(table.danger('Kraken'))).toEqual(probe('d00000000000000'));
});

test('hidden dangers count towards the limit on dangers', () => {
  const table = new PipTable({ dangers: [KRAKEN] }, { limits: { listItems: 1 } });
  const another = { type: 'pips.addDanger', scene: table.scene, name: 'Storm' };
  expect(table.refusal(table.gm, another).code).toBe('limit');
});
