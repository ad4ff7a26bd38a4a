import { expect, test } from 'vitest';
import { TestRoom } from '../testing/index.ts';
import { UNDO_STEPS } from './undo.ts';

const startScene = (plan = {}) => ({ type: 'scene.start', plan: { game: 'tic', ...plan } });

test('undo takes the game back a step at a time, as far as it remembers', () => {
  const room = new TestRoom();
  const games = [];
  for (let step = 0; step < UNDO_STEPS + 6; step++) {
    games.push(room.game);
    const { scene } = room.game;
    room.send(room.gm, scene ? { type: 'scene.end', scene: scene.id } : startScene());
  }

  for (const game of games.slice(-UNDO_STEPS).reverse()) {
    room.undo();
    expect(room.game).toEqual(game);
  }
  expect(room.view().gm.undo).toBeNull();
  expect(room.refusal(room.gm, { type: 'undo', step: 'u0000000' }).code).toBe('not-now');
});

test('undo leaves chat and seats alone', () => {
  const room = new TestRoom();
  room.send(room.gm, startScene());
  const seat = room.join('Ana');
  room.send(seat, { type: 'talk.say', text: 'Still here' });
  room.undo();

  expect(room.game.scene).toBeNull();
  expect(room.view().seats.map(({ name }) => name)).toEqual(['GM', 'Ana']);
  const marked = room.feed().filter(({ mark }) => mark === 'undone');
  expect(marked.map(({ body }) => body.kind)).toEqual(['undo.withdrawn']);
});

test('undoing the start of a scene keeps its words for the GMs, and for nobody else', () => {
  const room = new TestRoom();
  const dangers = [{ name: 'Wolves', hidden: true, limits: 'They fear fire' }];
  const written = { title: 'The ford', readAloud: 'It is **cold**.', notes: 'A trap' };
  room.send(room.gm, { type: 'scene.start', plan: { game: 'pips', ...written, dangers } });
  room.send(room.gm, { type: 'pips.callRoll', scene: room.game.scene.id });
  room.undo();
  expect(room.feed('gm').at(-1).body.kind).toBe('undo.undone');
  room.undo();

  const texts = [...Object.values(written), 'Wolves: They fear fire'];
  expect(room.feed('gm').at(-1).body).toEqual({ kind: 'undo.kept', texts });
  for (const audience of ['player', 'spectator']) {
    expect(JSON.stringify(room.feed(audience))).not.toMatch(/ford|cold|trap|Wolves/);
  }
});

test('the words of a prepared scene are not kept again, unless it has left the library', () => {
  const room = new TestRoom();
  const plan = { game: 'tic', title: 'The ford' };
  room.send(room.gm, { type: 'prep.saveScene', plan });
  const [item] = room.view('gm').gm.prep.scenes;
  room.send(room.gm, { type: 'scene.start', item, plan });
  room.undo();
  expect(room.feed('gm').at(-1).body.kind).toBe('undo.undone');

  room.send(room.gm, { type: 'scene.start', item, plan });
  room.send(room.gm, { type: 'prep.delete', item });
  room.undo();
  expect(room.feed('gm').at(-1).body).toEqual({ kind: 'undo.kept', texts: ['The ford'] });
});

test('an undone roll is voided in public, and the dice do not rewind', () => {
  const room = new TestRoom();
  room.send(room.gm, { type: 'tic.call' });
  const { dice } = room.view().seats[0];
  room.undo();

  const feed = room.feed('spectator');
  expect(feed.find(({ receipt }) => receipt).mark).toBe('undone');
  expect(feed.at(-1).body).toMatchObject({ kind: 'undo.undone', voidedRoll: true });
  expect(room.view().seats[0].dice).toEqual(dice);
});

test('an id is not used again after undo', () => {
  const room = new TestRoom();
  room.send(room.gm, startScene());
  const first = room.game.scene.id;
  room.undo();
  room.send(room.gm, startScene());
  expect(room.game.scene.id).not.toBe(first);
});

test('a tap on Undo that the game has overtaken undoes nothing', () => {
  const room = new TestRoom();
  room.send(room.gm, startScene());
  const { step } = room.view().gm.undo;
  room.player('Ana');
  expect(room.refusal(room.gm, { type: 'undo', step }).code).toBe('stale');
});

test('only a GM can undo', () => {
  const room = new TestRoom();
  const { seat } = room.player('Ana');
  const { step } = room.view().gm.undo;
  expect(room.refusal(seat, { type: 'undo', step }).code).toBe('forbidden');
});

test('steps made after undoing reuse the slots, and never bring back a forgotten step', () => {
  const room = new TestRoom();
  const note = (text) => room.send(room.gm, { type: 'ledger.add', text });
  for (let step = 0; step < UNDO_STEPS + 2; step++) note(`Note ${step}`);
  room.undo();
  room.undo();
  note('Instead');

  while (room.view().gm.undo) room.undo();
  expect(room.game.ledger.map(({ text }) => text)).toEqual(['Note 0', 'Note 1']);
  expect(room.undoSteps.size).toBe(UNDO_STEPS);
});

test('a stored step that is not the one on offer undoes nothing', () => {
  const room = new TestRoom();
  const [step] = room.send(room.gm, startScene()).undoSteps;
  room.undoSteps.set(step.slot, { ...step, id: 'u0000009' });
  expect(room.refusal(room.gm, { type: 'undo', step: step.id }).code).toBe('stale');
});
