import { expect, test } from 'vitest';
import { countDeletedPictures, momentOf, picturesInSight } from '../../index.ts';
import { TestRoom } from '../../testing/index.ts';

const picture = 'i0123456789';
const plan = { title: 'The letter', text: 'Come alone.', picture };

function prepared() {
  const room = new TestRoom();
  const [ana, bruno] = ['Ana', 'Bruno'].map((name) => room.player(name));
  const gm = (command, faces?) => room.send(room.gm, command, faces).created;
  const handout = gm({ type: 'prep.saveHandout', plan });
  const readers = { gm: room.gm, ana: ana.seat, bruno: bruno.seat, spectator: null };

  /** What is held up on each screen. */
  function held(putAside = []) {
    return Object.entries(readers).map(([name, seat]) => {
      const audience = name === 'gm' || name === 'spectator' ? name : 'player';
      const entries = room.feed(audience, seat);
      const moment = momentOf({ view: room.view(audience), entries, tumbling: [], putAside });
      return moment.kind === 'spotlight' ? moment.shown.title || moment.shown.picture : null;
    });
  }
  const reveal = () => gm({ type: 'handout.reveal', handout, plan, spotlight: true });
  const give = () => gm({ type: 'handout.give', to: [ana.seat], plan, spotlight: true });
  return { room, gm, ana, handout, held, reveal, give };
}

const everywhere = (shown) => [shown, shown, shown, shown];

test('what is shown to all stays through talk and a pause, in which a GM can take it down', () => {
  const { room, gm, ana, handout, held, reveal } = prepared();
  reveal();
  room.send(ana.seat, { type: 'talk.say', text: 'Who wrote this?' });
  room.send(ana.seat, { type: 'safety.pause' });
  expect(held()).toEqual(everywhere('The letter'));

  const end = { type: 'spotlight.end', spotlight: room.view().spotlight.id };
  expect(room.refusal(ana.seat, end).code).toBe('forbidden');
  gm(end);
  expect(held()).toEqual(everywhere(null));
  expect(room.refusal(room.gm, end).code).toBe('stale');
  for (const again of [
    { type: 'spotlight.show', handout },
    { type: 'handout.reveal', handout, plan, spotlight: true },
  ]) {
    expect(room.refusal(room.gm, again).code).toBe('paused');
  }
});

test.each([
  ['a roll', ({ gm }) => gm({ type: 'talk.roll', formula: 'd6' })],
  ['Stakes', ({ gm }) => gm({ type: 'tic.call', kind: 'all', stakes: 8 })],
  ['a new scene', ({ gm }) => gm({ type: 'scene.start', plan: { game: 'pips' } })],
  ['an undo', ({ room }) => room.undo()],
])('%s gets the stage back, on every screen', (_name, act) => {
  for (const way of ['reveal', 'give']) {
    const table = prepared();
    table[way]();
    expect(table.held()).toContain('The letter');
    act(table);
    expect(table.held()).toEqual(everywhere(null));
  }
});

test('it ends when its handout is put away, a player declares, or Previously on plays', () => {
  const { room, gm, ana, handout, held, reveal } = prepared();
  for (const act of [
    () => gm({ type: 'handout.putAway', handout }),
    () => room.send(ana.seat, { type: 'tic.declare', character: ana.character, choice: 'words' }),
    () => gm({ type: 'previously.play', entries: [] }),
  ]) {
    reveal();
    act();
    expect(room.view().spotlight).toBeNull();
  }
  reveal();
  expect(held()).toEqual(everywhere('The letter'));
});

test('a handout for some is held up only for them, and nobody else is sent a sign of it', () => {
  const { room, gm, held, give } = prepared();
  const others = () => [room.view('player'), room.view('spectator'), room.feed('spectator')];
  const before = others();
  give();
  expect(held()).toEqual(['The letter', 'The letter', null, null]);
  expect(others()).toEqual(before);

  const entry = room.feed('gm', room.gm).at(-1).id;
  expect(held([entry])).toEqual(everywhere(null));
  gm({ type: 'spotlight.end', entry });
  expect(held()).toEqual(everywhere(null));
  expect(others()).toEqual(before);
  expect(room.refusal(room.gm, { type: 'spotlight.end', entry }).code).toBe('stale');
});

test.each([
  ['a board', { type: 'board.open' }],
  ['something shown to all', { type: 'spotlight.show', picture }],
  ['Previously on', { type: 'previously.play', entries: [] }],
])('a handout for some gives way to %s, and does not come back', (_what, command) => {
  const { room, gm, held, give } = prepared();
  give();
  room.environment.now += 1000;
  gm(command);
  const { spotlight, previously } = room.view();
  if (spotlight) gm({ type: 'spotlight.end', spotlight: spotlight.id });
  if (previously) gm({ type: 'previously.stop', showing: previously.id });
  expect(held()).toEqual(everywhere(null));
  give();
  expect(held()).toEqual(['The letter', 'The letter', null, null]);
});

test('a handout for some ends at a later declaration, and covers an earlier one', () => {
  const { room, ana, held, give } = prepared();
  give();
  room.environment.now += 1000;
  room.send(ana.seat, { type: 'tic.declare', character: ana.character, choice: 'words' });
  expect(held()).toEqual(everywhere(null));
  give();
  expect(held()).toEqual(['The letter', 'The letter', null, null]);
});

test('a picture is in sight while it is shown, and goes down when it is deleted', () => {
  const { room, gm, handout, held } = prepared();
  for (const input of [{}, { handout, picture }]) {
    expect(room.refusal(room.gm, { type: 'spotlight.show', ...input }).code).toBe('invalid');
  }
  expect(room.refusal(room.gm, { type: 'spotlight.show', handout }).code).toBe('stale');

  gm({ type: 'spotlight.show', picture });
  expect(held()).toEqual(everywhere(picture));
  expect(picturesInSight(room.state)).toEqual(new Set([picture]));
  const { state } = countDeletedPictures(room.state, [{ id: picture, revealed: true }]).transition;
  expect(picturesInSight(state)).toEqual(new Set());
});

test('the joining code goes off with the player link that it holds', () => {
  const { room, gm } = prepared();
  gm({ type: 'room.showJoinCode', on: true });
  expect(room.view('spectator').showsJoinCode).toBe(true);
  expect(JSON.stringify(room.view('spectator'))).not.toContain(room.state.table.links.player);
  gm({ type: 'room.replaceLink', link: 'player' });
  expect(room.view('spectator').showsJoinCode).toBe(false);
});
