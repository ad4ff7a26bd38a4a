import { expect, test } from 'vitest';
import { fingerprintOf, MOST_BELONGINGS } from '../index.ts';
import { TestRoom } from '../testing/index.ts';

function table() {
  const room = new TestRoom();
  const [ana, bruno] = [room.player('Ana'), room.player('Bruno')];
  const describe = (fields) => ({ type: 'cast.describe', character: ana.character, ...fields });
  return { room, ana, bruno, describe };
}

test('a player and a GM say who a character is, part by part, and nobody else does', () => {
  const { room, ana, bruno, describe } = table();
  room.send(ana.seat, describe({ concept: 'A forger', belongings: [' A  fan ', '', 'A key'] }));
  room.send(room.gm, describe({ pronouns: 'she/her', goal: 'Go home' }));
  expect(room.view('spectator').game.characters[0]).toMatchObject({
    concept: 'A forger',
    pronouns: 'she/her',
    goal: 'Go home',
    belongings: ['A fan', 'A key'],
  });
  expect(room.refusal(bruno.seat, describe({ goal: '' })).code).toBe('forbidden');
  room.undo();
  expect(room.game.characters[0]).toMatchObject({ concept: 'A forger', goal: '' });
});

test('an edit does not overwrite what its author has not seen', () => {
  const { room, ana, describe } = table();
  const changes = { goal: 'Mine' };
  const replaces = fingerprintOf(room.game.characters[0], changes);
  room.send(room.gm, describe({ goal: 'Theirs' }));
  expect(room.refusal(ana.seat, describe({ ...changes, replaces })).code).toBe('stale');
});

test.each([
  [{ concept: 'x'.repeat(201) }, 'A line can have at most 200 characters.'],
  [{ pronouns: 'x'.repeat(61) }, 'Pronouns can have at most 60 characters.'],
  [{ belongings: ['x'.repeat(61)] }, 'A belonging can have at most 60 characters.'],
  [{ belongings: Array(MOST_BELONGINGS + 1).fill('A coin') }, 'at most 20 belongings.'],
])('too much is refused in plain words: %#', (fields, message) => {
  const { room, ana, describe } = table();
  expect(room.refusal(ana.seat, describe(fields))).toEqual({
    code: 'limit',
    message: expect.stringContaining(message),
  });
});
