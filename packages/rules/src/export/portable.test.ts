import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  pipsCandidates,
  playAtRandom,
  seededRandom,
  TEST_LIMITS,
  TestRoom,
  ticCandidates,
} from '../testing/index.ts';
import { excessFinder } from './excess.ts';
import { importedState, portableRoom, portableRoomOf } from './portable.ts';

const STEPS = 150;
const excess = excessFinder(TEST_LIMITS);

test('whatever play leads to can be exported and imported unchanged', () => {
  const property = fc.property(fc.boolean(), fc.nat(), (playsPips, seed) => {
    const random = seededRandom(seed);
    const room = new TestRoom();
    const longest = 'W'.repeat(TEST_LIMITS.nameLength);
    room.player(longest);
    room.player(longest);

    for (let step = 0; step < STEPS; step++) {
      if (!playAtRandom(room, playsPips ? pipsCandidates : ticCandidates, random)) continue;
      const carried = portableRoom.parse(JSON.parse(JSON.stringify(portableRoomOf(room.state))));
      expect(carried.game).toEqual(room.game);
      expect(excess.inGame(carried.game) ?? excess.inValue(carried)).toBeNull();
    }
    expect(
      room
        .feed()
        .map((entry) => excess.inValue(entry))
        .filter(Boolean),
    ).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 8 });
});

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

test('a file is held to the limits of the server that imports it', () => {
  const room = new TestRoom();
  room.player('Lucrezia Villanova');
  room.player('Bruno');
  const under = (limits) => excessFinder({ ...TEST_LIMITS, ...limits });
  expect(under({ characters: 2 }).inGame(room.game)).toBeNull();
  expect(under({ characters: 1 }).inGame(room.game).message).toMatch(/at most 1 characters/);
  expect(under({ nameLength: 5 }).inValue(room.game).message).toMatch(/5 characters in a name/);
});
