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

test('the card stops the game and its dice, but not chat, until the GM resumes', () => {
  const { room, gm, ana, resume } = table();
  room.send(ana, PAUSE);

  expect(room.refusal(gm, { type: 'tic.call' }).code).toBe('paused');
  expect(room.refusal(ana, { type: 'talk.roll', formula: 'd6' }).code).toBe('paused');
  room.send(ana, { type: 'talk.say', text: 'One moment.' });
  expect(room.refusal(ana, resume()).code).toBe('forbidden');

  room.undo();
  expect(room.view().safety.paused).toBe(true);
  expect(room.feed().find(({ body }) => body.kind === 'talk.paused').mark).toBeUndefined();

  room.send(gm, resume());
  room.send(gm, { type: 'tic.call' });
});

test('during a pause the GM can take down whatever is on the table, but show nothing new', () => {
  const { room, gm, ana } = table();
  const made = (command) => room.send(gm, command).created;
  const character = room.game.characters[0].id;
  const plan = { title: 'The letter' };
  const [handout, unseen] = [1, 2].map(() => made({ type: 'prep.saveHandout', plan }));
  const scene = made({ type: 'scene.start', plan: { game: 'pips' } });
  const clock = made({ type: 'clock.start', name: 'Dawn', segments: 4 });
  const npc = made({ type: 'tic.addNpc', name: 'Spider' });
  const call = made({ type: 'tic.call' });
  made({ type: 'handout.reveal', handout, plan });
  room.send(ana, PAUSE);

  const rename = { type: 'cast.rename', character, name: 'Anna' };
  expect(room.refusal(ana, rename).code).toBe('paused');
  expect(room.refusal(gm, { type: 'handout.reveal', handout: unseen, plan }).code).toBe('paused');
  expect(room.refusal(gm, { type: 'scene.start', plan: { game: 'tic' } }).code).toBe('paused');

  for (const command of [
    rename,
    { type: 'portrait.set', character, image: null },
    { type: 'handout.reveal', handout, plan: { title: 'A kinder letter' } },
    { type: 'handout.putAway', handout },
    { type: 'clock.remove', clock },
    { type: 'tic.withdraw', call },
    { type: 'tic.removeNpc', npc },
    { type: 'pips.setTimeframe', scene, timeframe: 'Later' },
    { type: 'scene.edit', scene, readAloud: 'The curtain falls.' },
    { type: 'scene.end', scene },
  ]) {
    room.send(gm, command);
  }
  expect(room.view().safety.paused).toBe(true);
  expect(room.game).toMatchObject({ scene: null, props: { handouts: [], clocks: [] } });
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
