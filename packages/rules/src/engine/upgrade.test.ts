import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { applyPatch, STATE_VERSION, upgradeRoom } from '../index.ts';
import { TestRoom } from '../testing/index.ts';

const SLOTS = 60;

/** A room as version 1 kept it after `made` notes, of which the last `undone` were taken back. */
function savedByVersion1(made: number, undone: number) {
  const { game, table } = new TestRoom().state;
  const undo = { made, steps: Array(SLOTS).fill(null), newest: (made - undone) % SLOTS };
  const ledger = [];
  for (let n = 0; n < made; n++) {
    const stands = n < made - undone;
    const step = {
      id: `u${String(n).padStart(7, '0')}`,
      label: `note {${n}}`,
      inverse: JSON.stringify([{ op: 'remove', path: `/ledger/${n}` }]),
      posted: [],
      struck: [],
      rolled: false,
      secret: n % 2 === 0,
    };
    undo.steps[(n + 1) % SLOTS] = stands ? step : null;
    if (stands) ledger.push({ id: `l${step.id}`, kind: 'note', character: null, text: `${n}` });
  }
  return freeze({ version: 1, game: { ...game, ledger }, table: { ...table, undo } }, true);
}

function opened(saved) {
  const room = new TestRoom();
  const { state, change, undoSteps } = upgradeRoom(saved, []);
  expect(applyPatch(saved, change)).toEqual(state);
  expect(state.version).toBe(STATE_VERSION);
  room.state = state;
  for (const step of undoSteps) room.undoSteps.set(step.slot, step);
  return room;
}

test.each([
  { made: 0, undone: 0, left: 0 },
  { made: 5, undone: 5, left: 0 },
  { made: 60, undone: 0, left: 60 },
  { made: 75, undone: 0, left: 60 },
  { made: 75, undone: 20, left: 40 },
])('of $made steps with $undone undone, $left can be undone after the upgrade', (steps) => {
  const room = opened(savedByVersion1(steps.made, steps.undone));
  const standing = steps.made - steps.undone;
  for (let n = standing - 1; n >= standing - steps.left; n--) {
    const [{ audience, entry }] = room.undo().entries;
    expect(entry.body.label).toBe(`note {${n}}`);
    expect(audience).toBe(n % 2 === 0 ? 'gms' : 'everyone');
    expect(room.game.ledger).toHaveLength(n);
  }
  expect(room.view().gm.undo).toBeNull();
});

test('a new step on a full room of old ones pushes out only the oldest', () => {
  const room = opened(savedByVersion1(75, 0));
  room.send(room.gm, { type: 'ledger.add', text: 'New' });
  expect(room.view().gm.undo.step).toBe('u0000075');
  while (room.view().gm.undo) room.undo();
  expect(room.game.ledger).toHaveLength(16);
});

test("a room that release 1 let play past today's schema still opens", () => {
  const saved = savedByVersion1(0, 0);
  const game = { ...saved.game, tic: { ...saved.game.tic, day: 2 ** 53 + 2 } };
  const room = opened({ ...saved, game });
  expect(room.send(room.gm, { type: 'talk.say', text: 'Still here' }).entries).toHaveLength(1);
});
