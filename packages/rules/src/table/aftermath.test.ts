import { expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { aftermathOf } from './aftermath.ts';

test('what a threat brought can be reversed once it no longer lands, and nothing else', () => {
  const table = new PipTable().dealBoth(3, 3);
  const { character } = table.ana;
  const clock = table.byGm({
    type: 'clock.start',
    name: 'Hull',
    segments: 6,
    secret: true,
  }).created;
  const injure = (cause) => table.byGm({ type: 'tic.injure', character, choice: 'words', cause });
  const tick = (filled) => table.byGm({ type: 'clock.set', clock, filled });
  injure('Storm');
  tick(1);
  table.threaten('Storm', table.ana);
  table.playersAct().act(table.ana).act(table.bruno);
  const [{ id, danger: source }] = table.game.pips.scene.round.threats;
  const mark = (mark) => table.byGm({ type: 'pips.markThreat', threat: id, mark });
  const standing = () => aftermathOf(table.view(), table.feed(), { id, source });

  mark('lands');
  injure('Storm');
  injure('Boarders');
  tick(2);
  table.byGm({ type: 'cast.tag', character, tag: 'down' });
  const item = table.byGm({ type: 'ledger.add', kind: 'threat', text: 'Storm' }).created;
  table.byGm({ type: 'ledger.edit', item, text: 'The mast will fall' });
  mark('stopped');
  table.byGm({ type: 'cast.tag', character: table.bruno.character, tag: 'fled' });

  expect(standing()).toHaveLength(4);
  for (const { reversal } of standing()) table.byGm(reversal);
  expect(standing()).toEqual([]);
  const [ana, bruno] = table.game.characters;
  expect(ana.sheet.dice.words.injuries.map(({ cause }) => cause)).toEqual(['Storm', 'Boarders']);
  expect([ana.tags, bruno.tags, table.game.ledger]).toEqual([[], ['fled'], []]);
  expect(table.view().gm.secrets.clocks).toMatchObject([{ filled: 1 }]);
  table.undo();
  expect(standing()).toHaveLength(1);
});
