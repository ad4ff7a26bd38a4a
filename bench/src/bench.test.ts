import { DEFAULT_LIMITS } from '@open-stakes/protocol';
import { viewFor } from '@open-stakes/rules';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startTestServer } from '../../apps/server/test/support/test-server.ts';
import { openRelayTable } from './contenders.ts';
import { counted, paced } from './load.ts';
import { formatTargets, target } from './report.ts';
import { withScope } from './scope.ts';
import { serveRelay } from './servers/relay.ts';
import { openStakesRoom } from './servers/stakes.ts';
import { median, percentile } from './stats.ts';
import { rehearse } from './workload/rehearsal.ts';

const rehearsal = rehearse({ rooms: 2, commands: 300 });

test('a percentile is a value that was measured, whatever the order', () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([median(values), percentile(values, 99), median([9])]).toEqual([100, 198, 9]);
  expect(() => median([])).toThrow('Nothing was measured');
});

test('each target is reported as met or missed', () => {
  const table = formatTargets([
    target('Speed', 0.9876, ['at least', 1, '×']),
    target('Delay', 2, ['at most', 2, '×']),
    target('Memory', 500, ['under', 500, ' MB']),
  ]);
  expect(table.split('\n').slice(4)).toEqual([
    '| Speed   | 0.988× | at least 1×  | MISSED |',
    '| Delay   | 2×     | at most 2×   | met    |',
    '| Memory  | 500 MB | under 500 MB | MISSED |',
  ]);
});

test('the workload rolls dice in both games', () => {
  const rolls = rehearsal.envelopes.filter(({ dice }) => dice).map(({ command }) => command.type);
  expect(rolls).toEqual(expect.arrayContaining(['tic.roll', 'pips.roll']));
});

test('every command that the driver counts is stored, and its view keeps up', () =>
  withScope(async (scope) => {
    const server = await startTestServer({ limits: { commandBurst: 1000 } });
    scope.defer(() => server.stop());
    const { table, player } = await openStakesRoom(scope, server.url, 1);
    const room = await server.rooms.open(new URL(player).pathname.split('/').at(-1));
    const before = room.seq;

    // One for the GM's eyes only, and one that changes nothing for anybody.
    await table.send({ seat: 0, command: { type: 'scene.start', plan: { game: 'tic' } } });
    expect(table.lastWasOpen).toBe(true);
    const edit = { type: 'scene.edit', scene: table.view.game.scene.id, notes: 'A spy' };
    await table.send({ seat: 0, command: edit });
    await table.send({ seat: 0, command: edit });
    expect(table.lastWasOpen).toBe(false);

    expect(await counted(150)([table])).toHaveLength(150);
    expect(room.seq - before).toBe(153);
    const { game, gm, seats } = viewFor(room.state, 'gm', DEFAULT_LIMITS);
    expect(table.view).toMatchObject({ game, gm, seats });
  }));

test('a command at the durable floor is done only when all six clients have it', () =>
  withScope(async (scope) => {
    const { url, io } = await serveRelay(join(scope.tempFolder(), 'log.db'));
    scope.defer(() => io.close());
    const table = await openRelayTable(scope, { url, index: 0 }, rehearsal);
    const before = table.lines.map(({ bytes }) => bytes);

    expect(await paced(2000, 0.01)([table])).toHaveLength(20);
    const received = table.lines.map(({ bytes }, seat) => bytes - before[seat]);
    expect(received).toEqual(Array(6).fill(received[0]));
    expect(received[0]).toBeGreaterThan(20 * 60);
  }));
