import { expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { upNow } from '../index.ts';
import { TEST_LIMITS, TestRoom } from '../testing/index.ts';
import { importedState, portableRoomOf } from './portable.ts';
import { readRoomAtOnce } from '../testing/importing.ts';

test('an imported room has its own keys and owner, no lock, and nothing to undo', () => {
  const [old, fresh] = [new TestRoom({ seed: 1 }), new TestRoom({ seed: 2 })];
  old.player('Ana');
  old.send(old.gm, { type: 'room.setAccess', locked: true, spectatorsAllowed: false });
  const belongings = { library: { scenes: [], handouts: [] }, feedEntries: 2 };
  const { game, table } = importedState(fresh.state, portableRoomOf(old.state), belongings);

  expect(game).toEqual(old.game);
  expect(table.access).toMatchObject({ locked: false, spectatorsAllowed: false });
  const { seats, owner, links, idSecret, undo } = fresh.state.table;
  expect(table).toMatchObject({ seats, owner, links, idSecret, undo });
});

test('an imported pip round goes on in the order of its old seats', () => {
  const old = new PipTable();
  old.state = structuredClone(old.state);
  old.state.table.seats.reverse();
  old.dealBoth(2, 2).playersAct();
  const { game } = portableRoomOf(old.state);
  const up = upNow({ game, seats: [] }).map(({ name }) => name);
  expect([old.up, up]).toEqual([['Bruno'], ['Bruno']]);
});

test('a file is held to the limits of the server that imports it', () => {
  const room = new TestRoom();
  room.player('Lucrezia Villanova of the Seven Drowned Towers');
  room.player('Bruno');
  const refusalUnder = (limits) =>
    readRoomAtOnce(portableRoomOf(room.state), { ...TEST_LIMITS, ...limits }).refusal?.message;
  expect(refusalUnder({ characters: 2 })).toBeUndefined();
  expect(refusalUnder({ characters: 1 })).toMatch(/at most 1 characters/);
  expect(refusalUnder({ nameLength: 5 })).toMatch(/5 characters in a name/);
});
