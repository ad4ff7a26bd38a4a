import { expect, test } from 'vitest';
import { emptyLibrary, stockLibrary } from '../../index.ts';
import { TestRoom } from '../../testing/index.ts';
import { STARTER_CAST, STARTER_SCENE } from '../scenes/samples.ts';

const plan = (title) => ({ game: 'tic', title });

function prepare(room, title, place = {}) {
  return room.send(room.gm, { type: 'prep.saveScene', plan: plan(title), ...place }).created;
}

test('a prepared scene needs only a title, and cannot do without one', () => {
  const room = new TestRoom();
  const id = prepare(room, '  The vault ');
  expect(room.last.effects).toMatchObject([{ kind: 'prep', id, content: { title: 'The vault' } }]);
  const refusal = room.refusal(room.gm, { type: 'prep.saveScene', plan: plan(' ') });
  expect(refusal.message).toBe('Give the scene a title.');
});

test('the state holds the order of the library and nothing of what is in it', () => {
  const room = new TestRoom();
  const id = prepare(room, 'SECRET');
  expect(room.view('gm').gm.prep).toMatchObject({ scenes: [id], handouts: [], revision: 1 });
  expect(JSON.stringify(room.state)).not.toContain('SECRET');
});

test('players hear nothing of the library, and undo leaves it alone', () => {
  const room = new TestRoom();
  room.player('Ana');
  const seen = () => [room.view('player'), room.feed('gm'), room.view('gm').gm.undo];
  const before = seen();
  const id = prepare(room, 'One');
  room.send(room.gm, { type: 'prep.saveHandout', plan: { title: 'A letter' } });
  expect(seen()).toEqual(before);
  room.undo();
  expect(room.state.table.prep.scenes).toEqual([id]);
});

test('only a GM may touch the library', () => {
  const room = new TestRoom();
  const item = prepare(room, 'One');
  const ana = room.join('Ana');
  for (const command of [
    { type: 'prep.saveScene', plan: plan('Mine') },
    { type: 'prep.saveHandout', plan: { title: 'Mine' } },
    { type: 'prep.move', item, to: 0 },
    { type: 'prep.delete', item },
  ]) {
    expect(room.refusal(ana, command).code).toBe('forbidden');
  }
});

test('a copy goes after its original, an edit stays in place, and anything can be moved', () => {
  const room = new TestRoom();
  const [first, last] = [prepare(room, 'First'), prepare(room, 'Last')];
  const copy = prepare(room, 'First', { after: first });
  expect(prepare(room, 'Renamed', { item: first })).toBe(first);
  expect(room.state.table.prep.scenes).toEqual([first, copy, last]);

  room.send(room.gm, { type: 'prep.move', item: first, to: 2 });
  expect(room.state.table.prep.scenes).toEqual([copy, last, first]);
  expect(room.refusal(room.gm, { type: 'prep.move', item: first, to: 3 }).code).toBe('invalid');
});

test.each(['prep.saveScene', 'prep.saveHandout'])(
  '%s from a revision is refused once that item, and no other, has been saved again',
  (type) => {
    const room = new TestRoom();
    const save = (place) => ({
      type,
      ...place,
      plan: type === 'prep.saveScene' ? plan('A') : { title: 'A' },
    });
    const [item, other] = [1, 2].map(() => room.send(room.gm, save({})).created);
    const { revision } = room.view('gm').gm.prep;

    room.send(room.gm, save({ item: other, revision }));
    room.send(room.gm, save({ item, revision }));
    expect(room.refusal(room.gm, save({ item, revision })).code).toBe('stale');
    room.send(room.gm, save({ item, revision: revision + 2 }));
    room.send(room.gm, save({ item }));

    room.send(room.gm, { type: 'prep.delete', item });
    expect(Object.keys(room.state.table.prep.itemRevisions)).toEqual([other]);
  },
);

test('a deleted scene is erased, and cannot be edited back', () => {
  const room = new TestRoom();
  const item = prepare(room, 'One');
  room.send(room.gm, { type: 'prep.delete', item });
  expect(room.last.effects).toEqual([{ kind: 'prep', id: item, content: null }]);
  const edit = { type: 'prep.saveScene', item, plan: plan('Two') };
  expect(room.refusal(room.gm, edit).code).toBe('stale');
});

test('a full library takes edits but no more scenes, by command or by file', () => {
  const room = new TestRoom({ limits: { preparedScenes: 2 } });
  const item = prepare(room, 'One');
  const stock = (plans) => {
    const scenes = plans.map((each) => ({ id: item, plan: each }));
    return stockLibrary(room.state, { ...emptyLibrary(), scenes }, room.environment);
  };
  expect(stock([plan('Two')]).ok).toBe(true);
  expect(stock([plan('Two'), plan('Three')]).refusal.code).toBe('limit');

  prepare(room, 'Two');
  expect(prepare(room, 'Edited', { item })).toBe(item);
  const refusal = room.refusal(room.gm, { type: 'prep.saveScene', plan: plan('Three') });
  expect(refusal.message).toBe('A room holds at most 2 prepared scenes.');
});

test('the starter scene can be played by the starter cast', () => {
  const room = new TestRoom();
  for (const character of STARTER_CAST) room.send(room.gm, { type: 'cast.create', ...character });
  room.send(room.gm, { type: 'scene.start', plan: STARTER_SCENE });
  const ana = room.join('Ana');
  room.send(ana, { type: 'cast.claim', character: room.game.characters[0].id });
  expect(room.view('player').game.tic.npcs.map(({ name }) => name)).toContain('Sergeant Holt');
  expect(JSON.stringify(room.view('player'))).not.toContain('magistrate');
});
