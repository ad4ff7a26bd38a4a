import { expect, test } from 'vitest';
import { TicTable } from '../../games/tic/testing/tic-table.ts';
import { portableRoomOf, recentRolls } from '../../index.ts';
import midCall from './v1-mid-call.json' with { type: 'json' };
import { gameToV2 } from './v2.ts';
import { readRoomAtOnce } from '../../testing/importing.ts';

/**
 * Release 1 saved this game. Cleo has failed a healing roll. Ana then failed against the Guard
 * (d6, and d8 against Words). Now each rolls: Ana and Bruno have failed, and Cleo has chosen.
 */
function opened(changes = {}) {
  const table = new TicTable();
  const game = gameToV2({
    secrets: table.game.secrets,
    ...midCall,
    tic: { ...midCall.tic, ...changes },
  });
  const upgraded = { ...table.game, ...game };
  table.state = { ...table.state, game: upgraded, table: { ...table.state.table, idsMade: 1000 } };
  expect(readRoomAtOnce(portableRoomOf(table.state), table.environment.limits).ok).toBe(true);
  return table;
}

test('a game in mid-call opens with the same Stakes, and the call escalates no further', () => {
  const table = opened();
  expect(table.tic).toMatchObject({ stakes: 10, choiceStakes: { words: 12 } });
  expect(table.tic.calls).toEqual(midCall.tic.calls);
  expect(table.roll(table.cleo, 'patience', 2).outcome).toBe('failure');
  expect(table.tic).toMatchObject({ stakes: 10, choiceStakes: { words: 12 } });
});

test('its failures can be overruled one by one, and another opponent keeps their steps', () => {
  const table = opened();
  const [healing, alone, ...shared] = recentRolls(table.tic);
  const [guard, captain] = table.tic.npcs;
  table.byGm({ type: 'tic.setStakes', opponent: captain.id });
  expect(table.tic.stakes).toBe(8);
  table.byGm({ type: 'tic.setStakes', opponent: guard.id });
  const stakes = [...shared, alone].map((roll) => table.overrule(roll, 'cost').tic.stakes);
  expect(stakes).toEqual([10, 8, 6]);
  expect(table.tic.choiceStakes).toEqual({ words: 8 });
  expect(table.overrule(healing, 'clean').sheet(table.cleo).healing.stakes).toBe(8);
});

test('a size that was picked after the failures stays when they are overruled', () => {
  const table = opened({ stakes: 4, choiceStakes: {} });
  for (const roll of recentRolls(table.tic).slice(1)) {
    expect(table.overrule(roll, 'cost').overrule(roll, 'failure').tic.stakes).toBe(4);
  }
});
