import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  pipsCandidates,
  playAtRandom,
  seededRandom,
  TEST_LIMITS,
  TestRoom,
  allTicCandidates,
} from '../testing/index.ts';
import { applyPatch, AUDIENCES, diff, sameKeys, viewChanges, viewFor } from '../index.ts';

const STEPS = 120;
const SECRET = 'for-the-gm-alone';

const asSent = (value) => JSON.parse(JSON.stringify(value));

/** Commands that reach each slice of the view, and each kind of secret. */
function tableCandidates({ game, safety, gm, seats }) {
  const plan = { game: 'pips', notes: SECRET, dangers: [{ name: 'Fog', limits: SECRET }] };
  return [
    { type: 'scene.start', plan },
    { type: 'scene.edit', scene: game.scene?.id, notes: `${SECRET} ${game.ledger.length}` },
    { type: 'prep.saveScene', plan: { game: 'tic', title: SECRET } },
    { type: 'prep.saveNotes', item: game.scene?.id, title: SECRET, text: SECRET },
    { type: 'prep.setChapter', items: gm?.prep.scenes, chapter: SECRET },
    { type: 'clock.start', name: SECRET, segments: 4, secret: true },
    { type: 'clock.set', clock: gm?.secrets.clocks[0]?.id, filled: 1 },
    { type: 'handout.give', to: [seats[1].id], plan: { title: SECRET } },
    { type: 'room.replaceLink', link: 'player' },
    { type: 'room.rename', title: `Room of ${game.characters.length}` },
    { type: 'room.setAccess', locked: safety.boundaries.length % 2 === 0 },
    { type: 'seat.rename', seat: seats[1].id, name: `Ana ${game.characters.length}` },
    { type: 'safety.addBoundary', kind: 'line', text: 'Spiders' },
    safety.paused
      ? { type: 'safety.resume', card: safety.card }
      : { type: 'undo', step: gm?.undo?.step },
  ];
}

function expectUpdatesToFit(before, { state, change }) {
  const patches = viewChanges(before, state, asSent(change));
  for (const audience of AUDIENCES) {
    const [old, view] = [before, state].map((each) => viewFor(each, audience, TEST_LIMITS));
    expect(applyPatch(old, asSent(patches[audience]))).toEqual(view);
    // An update that changed nothing would still tell its audience that something had happened.
    expect(patches[audience].length > 0).toBe(diff(old, view).length > 0);
    expect(JSON.stringify(patches[audience])).not.toMatch(/keyHash|idsMade|feedEntries/);
  }
  const toOthers = JSON.stringify([patches.player, patches.spectator]);
  expect(toOthers).not.toMatch(new RegExp(`${SECRET}|secrets|/gm|${state.table.links.player}`));
  expect(JSON.stringify(patches.spectator)).not.toContain('Spiders');
}

test("each audience's patch turns its old view into its new one, and holds nothing else", () => {
  const property = fc.property(fc.boolean(), fc.nat(), (playsPips, seed) => {
    const random = seededRandom(seed);
    const room = new TestRoom({ seed });
    room.player('Ana');
    room.player('Bruno');
    const gameCandidates = playsPips ? pipsCandidates : allTicCandidates;
    for (let step = 0; step < STEPS; step++) {
      const before = room.state;
      const candidates = random() < 0.3 ? tableCandidates : gameCandidates;
      if (playAtRandom(room, candidates, random)) expectUpdatesToFit(before, room.last);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 6 });
});

test("a seat's new key is nothing to anyone's view", () => {
  const room = new TestRoom();
  const before = room.state;
  const command = { type: 'seat.replaceKey', seat: room.gm, keyHash: 'a'.repeat(64) };
  const { state, change } = room.send(room.gm, command);
  expect(viewChanges(before, state, change)).toEqual({ gm: [], player: [], spectator: [] });
});

test('a pause reaches every audience, and its card only those who are seated', () => {
  const room = new TestRoom();
  const before = room.state;
  const { state, change } = room.send(room.gm, { type: 'safety.pause' });
  const { player, spectator } = viewChanges(before, state, change);
  expect(player.map(({ path }) => path)).toEqual(['/safety/paused', '/safety/card']);
  expect(spectator.map(({ path }) => path)).toEqual(['/safety/paused']);
});

test('keys are checked again after each change to what one opens, and not after play', () => {
  const room = new TestRoom();
  const seat = room.join('Ana');
  const keepsKeys = (command) => sameKeys(room.state, room.send(room.gm, command).state);
  expect(keepsKeys({ type: 'talk.roll', formula: 'd6' })).toBe(true);
  expect(keepsKeys({ type: 'seat.rename', seat, name: 'Anna' })).toBe(true);
  expect(keepsKeys({ type: 'seat.replaceKey', seat, keyHash: 'a'.repeat(64) })).toBe(false);
  expect(keepsKeys({ type: 'seat.setRole', seat, role: 'gm' })).toBe(false);
  expect(keepsKeys({ type: 'seat.remove', seat })).toBe(false);
  expect(keepsKeys({ type: 'room.replaceLink', link: 'spectator' })).toBe(false);
  expect(keepsKeys({ type: 'room.setAccess', spectatorsAllowed: false })).toBe(false);
});
