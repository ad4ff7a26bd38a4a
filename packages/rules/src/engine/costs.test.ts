import { expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { must, takingDown, taleOf, warningFor } from '../index.ts';

const START = { type: 'scene.start', plan: { game: 'pips' } } as const;

const costs = (table, command) => warningFor(table.view(), command)?.costs ?? [];

test('starting a scene warns of the open calls and the pips that it would cost, and only then', () => {
  const table = new PipTable();
  expect(warningFor(table.view(), START)).toBeNull();

  table.dealBoth(3, 1).byGm({ type: 'tic.call' }, [4]);
  expect(costs(table, START)).toEqual([
    'The open call closes without a roll.',
    "Ana's 3 pips and Bruno's 1 pip will vanish.",
  ]);
  table.byGm(START);
  expect([table.game.tic.calls, table.actions(table.ana)]).toEqual([[], 0]);
});

test('it warns of a Total Commitment that has not been rolled yet', () => {
  const table = new PipTable();
  const { ana, bruno } = table;
  const call = must(
    table.byGm({ type: 'tic.call', kind: 'all', characters: [ana.character, bruno.character] }, [4])
      .created,
  );
  const answer = { call, character: ana.character };
  table.send(ana.seat, { type: 'tic.choose', ...answer, choice: 'words' });
  table.send(ana.seat, { type: 'tic.commit', ...answer, choice: 'words' });
  expect(costs(table, START)).toContain("Ana's Total Commitment stays spent.");
});

test.each([{ type: 'cast.tag', tag: 'down' }, { type: 'cast.retire' }] as const)(
  '$type warns when it would close the call of that character',
  (command) => {
    const table = new PipTable();
    const { ana, bruno } = table;
    table.byGm({ type: 'tic.call', characters: [ana.character] }, [4]);
    expect(costs(table, { ...command, character: bruno.character })).toEqual([]);
    expect(costs(table, { ...command, character: ana.character })).toEqual([
      'The open call closes without a roll.',
    ]);
    table.byGm({ ...command, character: ana.character });
    expect(table.game.tic.calls).toEqual([]);
  },
);

test('Undo warns before it brings back what was taken down in a pause, and only then', () => {
  const table = new PipTable();
  const undo = () => ({ type: 'undo', step: table.view().gm.undo.step });
  table.byGm({ type: 'ledger.add', text: 'Spiders' });
  const entry = table.feed().at(-1);
  table.send(table.ana.seat, { type: 'safety.pause' });
  expect(costs(table, undo())).toEqual([]);

  for (const command of takingDown(table.game, entry)) table.byGm(command);
  table.byGm({ type: 'safety.resume', card: table.view().safety.card });
  expect(costs(table, undo())).toEqual(['Whatever it took down comes back, for everyone.']);
  const leftBehind = table.feed().findLast(({ body }) => body.kind === 'ledger.added');
  expect([leftBehind.body.text, taleOf(leftBehind)]).toEqual(['…', null]);
  table.undo();
  expect(costs(table, undo())).toEqual([]);
});
