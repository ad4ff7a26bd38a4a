import { expect, test } from 'vitest';
import { TestRoom } from '../testing/index.ts';

const PAUSE = { type: 'safety.pause' };
const LINE = { type: 'safety.addBoundary', kind: 'line', text: 'Spiders' };

function table(options = {}) {
  const room = new TestRoom(options);
  const resume = () => ({ type: 'safety.resume', card: room.view().safety.card });
  return { room, gm: room.gm, ana: room.player('Ana').seat, resume };
}

test.each([PAUSE, LINE])('$type has the very same result whoever sends it', (command) => {
  const { room, gm, ana } = table();
  const byAna = room.attempt(ana, command);
  expect(byAna.transition.anonymous).toBe(true);
  expect(byAna).toEqual(room.attempt(gm, command));
});

test('the card stops the game, its dice and Undo, but not chat, until the GM resumes', () => {
  const { room, gm, ana, resume } = table();
  const undo = { type: 'undo', step: room.view().gm.undo.step };
  room.send(ana, PAUSE);

  expect(room.refusal(gm, undo).code).toBe('paused');
  expect(room.refusal(ana, { type: 'talk.roll', formula: 'd6' }).code).toBe('paused');
  room.send(ana, { type: 'talk.say', text: 'One moment.' });
  expect(room.refusal(ana, resume()).code).toBe('forbidden');

  room.send(gm, resume());
  room.send(gm, undo);
  expect(room.feed().find(({ body }) => body.kind === 'talk.paused').mark).toBeUndefined();
});

test('a second card is accepted, and outlasts a resume that was already on its way', () => {
  const { room, gm, ana, resume } = table();
  room.send(ana, PAUSE);
  const onItsWay = resume();
  room.send(ana, PAUSE);

  expect(room.headlines().at(-1)).toBe('Someone has asked to pause again');
  expect(room.refusal(gm, onItsWay).code).toBe('stale');
});

test('the safety tools work when the feed is full', () => {
  const { room, gm, ana, resume } = table({ limits: { feedEntries: 2 } });
  expect(room.refusal(ana, { type: 'talk.say', text: 'hi' }).code).toBe('limit');

  room.send(ana, LINE);
  room.send(ana, PAUSE);
  expect(room.view('player').safety).toMatchObject({
    paused: true,
    boundaries: [{ kind: 'line' }],
  });
  room.send(gm, resume());
  expect(room.view('player').safety.paused).toBe(false);
});

test('lines and veils are bounded, hidden from spectators, and gone once the GM removes them', () => {
  const { room, gm, ana } = table({ limits: { listItems: 1 } });
  room.send(ana, LINE);
  expect(room.refusal(ana, LINE).code).toBe('limit');
  expect(JSON.stringify([room.view('spectator'), room.feed('spectator')])).not.toMatch(
    /Spiders|boundary/,
  );

  const remove = { type: 'safety.removeBoundary', boundary: room.view().safety.boundaries[0].id };
  expect(room.refusal(ana, remove).code).toBe('forbidden');
  room.send(gm, remove);
  expect(JSON.stringify([room.state, room.feed()])).not.toContain('Spiders');
});
