import { expect, test } from 'vitest';
import { PipTable } from '../../games/pips/testing/pip-table.ts';
import { TicTable } from '../../games/tic/testing/tic-table.ts';
import {
  episodesOf,
  momentOf,
  pickMoments,
  plainText,
  reasonFor,
  recap,
  taleOf,
} from '../../index.ts';

function narrate(table, text) {
  return table.byGm({ type: 'talk.narrate', text }).entries[0].entry.id;
}

function star(table, seat, entry, starred = true) {
  return table.send(seat, { type: 'feed.star', entry, starred });
}

const starsOn = (table, entry) => table.feed().find(({ id }) => id === entry).stars;
const tales = (entries) => entries.map((entry) => taleOf(entry, plainText)?.headline);

/** Each entry comes in a slice of its own, as the last of a long game session may. */
async function picked(table) {
  const slices = table.feed('spectator').map((entry) => [entry]);
  const { chosen } = await pickMoments(slices, table.view().access);
  return chosen.map(({ entry }) => entry);
}

function playing(table, texts) {
  const entries = texts.map((text) => narrate(table, text));
  const showing = table.byGm({ type: 'previously.play', entries }).created;
  return { entries, showing };
}

test('each seat gives a moment one star, can take it back, and undo leaves it alone', () => {
  const table = new TicTable();
  const { id } = table.call(5).play(table.ana, 'words', 7);
  table.injure(table.bruno, 'chaos');
  const step = table.view().gm.undo;
  for (const { seat } of [table.ana, table.ana, table.bruno]) star(table, seat, id);
  expect(table.view().gm.undo).toEqual(step);
  table.undo();
  expect(starsOn(table, id).map(({ name }) => name)).toEqual(['Ana', 'Bruno']);

  for (const { seat } of [table.ana, table.bruno, table.cleo]) star(table, seat, id, false);
  expect(starsOn(table, id)).toBeUndefined();
});

test('safety entries, and what was taken back, take no star', () => {
  const table = new TicTable();
  const removed = narrate(table, 'Too far');
  table.byGm({ type: 'talk.remove', entry: removed });
  table.send(table.ana.seat, { type: 'safety.addBoundary', kind: 'veil', text: 'Spiders' });
  table.send(table.ana.seat, { type: 'safety.pause' });
  const refusals = table
    .feed()
    .slice(-3)
    .map(({ id }) => table.refusal(table.gm, { type: 'feed.star', entry: id }).code);
  expect(refusals).toEqual(['stale', 'forbidden', 'forbidden']);
});

test('a star on a whisper is told only to its hearers, and others cannot tell that it exists', () => {
  const table = new TicTable();
  const whisper = { type: 'talk.whisper', to: [table.bruno.seat], text: 'Psst' };
  const [{ entry, audience }] = table.send(table.ana.seat, whisper).entries;
  expect(star(table, table.bruno.seat, entry.id)).toMatchObject({
    change: [],
    entries: [],
    effects: [{ kind: 'edit', audience }],
  });
  const refusalFor = (id) => table.refusal(table.gm, { type: 'feed.star', entry: id });
  expect(refusalFor(entry.id)).toEqual(refusalFor('enothinghere'));
});

test.each([
  ['to turn the Cardinal.', 7, 'Ana chooses Words to turn the Cardinal, and succeeds.'],
  ['I bluff', 5, 'Ana chooses Words (“I bluff”), and succeeds, at a cost.'],
  ['', 1, 'Ana chooses Words, and fumbles.'],
])('a roll for "%s" that shows %i is one sentence', (intent, face, sentence) => {
  const table = new TicTable();
  const { id } = table.call(5).play(table.ana, 'words', face);
  table.byGm({ type: 'feed.describe', entry: id, intent, result: 'He bows.' });
  const told = taleOf(table.feed().find((entry) => entry.id === id));
  expect(told).toEqual({ headline: sentence, details: ['He bows.'] });
});

test('mechanics are folded away until someone stars them', () => {
  const table = new TicTable().call(5);
  expect(taleOf(table.feed().at(-1))).toBeNull();
  star(table, table.gm, table.feed().at(-1).id);
  expect(taleOf(table.feed().at(-1)).headline).toContain('Stakes');
});

test('six moments are picked: stars, Total Commitment, long odds, fumbles, defeats, then debts', async () => {
  const table = new TicTable();
  table.byGm({ type: 'ledger.add', kind: 'promise', text: 'Pay the ferrywoman' });
  table.byGm({ type: 'cast.tag', character: table.cleo.character, tag: 'down' });
  table.call(3).play(table.ana, 'words', 1);
  table.call(10, { stakes: 12 }).play(table.ana, 'absence', 11);
  table.call(2).play(table.bruno, 'violence', 9);
  table.call(5).choose(table.bruno, 'words').commit(table.bruno, 'words', [15]);
  star(table, table.gm, narrate(table, 'Dawn breaks.'));
  narrate(table, 'Nobody starred this.');
  const reasons = ['debt', 'defeat', 'fumble', 'long-odds', 'commitment', 'starred'];
  expect((await picked(table)).map(reasonFor)).toEqual(reasons);

  for (const text of ['One', 'Two']) star(table, table.gm, narrate(table, text));
  expect((await picked(table)).map(reasonFor)).toEqual([...reasons.slice(2), 'starred', 'starred']);
});

test('a roll is picked and told as the GM ruled it, and never once it is undone', async () => {
  const table = new TicTable();
  const fumble = table.call(3).play(table.ana, 'words', 1);
  table.overrule(fumble, 'failure');
  expect(await picked(table)).toEqual([]);
  star(table, table.gm, fumble.id);
  expect(tales(await picked(table))).toEqual(['Ana chooses Words, and by a ruling fails.']);
  table.undo();
  expect(tales(await picked(table))).toEqual(['Ana chooses Words, and fumbles.']);
  table.undo();
  expect(await picked(table)).toEqual([]);
});

test('a success that only a ruling gave is not told as beating the odds', async () => {
  const table = new TicTable();
  const roll = table.call(8).play(table.ana, 'violence', 2);
  table.overrule(roll, 'clean');
  star(table, table.gm, roll.id);
  expect(tales(await picked(table))).toEqual(['Ana chooses Violence, and by a ruling succeeds.']);
});

test('a defeat that was lifted is not picked, and one debt is picked once', async () => {
  const table = new TicTable();
  const opponent = table.byGm({ type: 'tic.addNpc', name: 'Guard' }).created;
  table.call(1, { opponent }).choose(table.ana, 'violence');
  const { id: roll } = table.roll(table.ana, 'violence', 4);
  table.byGm({ type: 'tic.defeat', roll, defeat: { kind: 'down' } });
  expect((await picked(table)).map(reasonFor)).toEqual(['defeat']);
  table.byGm({ type: 'tic.liftDefeat', roll, loser: opponent });
  expect(await picked(table)).toEqual([]);

  const item = table.byGm({ type: 'ledger.add', kind: 'promise', text: 'Pay him' }).created;
  table.byGm({ type: 'ledger.callIn', item });
  table.byGm({ type: 'ledger.settle', item });
  expect((await picked(table)).map(({ body }) => body.kind)).toEqual(['ledger.settled']);
});

test('a bargain is picked once, also in entries of release 1, which do not name it', async () => {
  const table = new PipTable();
  table.roll(table.ana, [5, 2, 3]).roll(table.bruno, [1, 2, 6]);
  table.bargain(table.ana, 'My sabre');
  table.bargain(table.bruno, 'My hat');
  table.byGm({ type: 'pips.fulfil', bargain: table.game.ledger[0].id });
  const once = ["Bruno strikes a devil's bargain: My hat.", 'Ana pays the devil: My sabre.'];
  expect(tales(await picked(table))).toEqual(once);

  const old = table.feed().map((each) => ({ ...each, body: { ...each.body, bargain: undefined } }));
  const { chosen } = await pickMoments([old], table.view().access);
  expect(tales(chosen.map(({ entry }) => entry))).toEqual(once);
});

test('a bargain that was waived is not told as if it stood', async () => {
  const table = new PipTable();
  table.roll(table.ana, [5, 2, 3]).roll(table.bruno, [1, 2, 6]);
  table.bargain(table.ana, 'My sabre');
  table.bargain(table.bruno, 'My hat');
  table.byGm({ type: 'pips.waive', bargain: table.game.ledger[0].id });
  expect(tales(await picked(table))).toEqual(["Bruno strikes a devil's bargain: My hat."]);
});

test('only what spectators may read, and what still stands, can be played', () => {
  const table = new TicTable();
  const idOf = ({ entries }) => entries[0].entry.id;
  const tableTalk = idOf(table.byGm({ type: 'talk.say', text: 'Pizza' }));
  table.byGm({ type: 'room.setAccess', spectatorsSeeTableTalk: false });
  const whisper = idOf(table.byGm({ type: 'talk.whisper', to: [table.ana.seat], text: 'Psst' }));
  const undone = idOf(table.byGm({ type: 'ledger.add', text: 'A mistake' }));
  const notice = idOf(table.undo());
  for (const entry of [tableTalk, whisper, undone, notice, 'enothinghere']) {
    const entries = [narrate(table, 'Fine'), entry];
    expect(table.refusal(table.gm, { type: 'previously.play', entries }).code).toBe('stale');
  }
  const entries = Array.from({ length: 7 }, () => narrate(table, 'Fine'));
  expect(table.refusal(table.gm, { type: 'previously.play', entries }).message).toBe(
    'Previously on shows at most 6 moments.',
  );
});

test('it is the moment on every screen, and loses an entry that is removed while it plays', () => {
  const table = new TicTable();
  const { entries, showing } = playing(table, ['One', 'Two', 'Three']);
  table.byGm({ type: 'previously.turn', showing, slide: 3 });
  table.byGm({ type: 'talk.edit', entry: entries[2], text: 'Three, again' });
  table.byGm({ type: 'talk.remove', entry: entries[0] });
  expect(momentOf({ view: table.view('spectator'), entries: [], tumbling: [] })).toMatchObject({
    kind: 'previously',
    showing: { entries: entries.slice(1), slide: 2, revision: 1 },
  });
  expect(table.refusal(table.gm, { type: 'previously.turn', showing, slide: 4 }).code).toBe(
    'not-now',
  );
});

test.each([
  ['a roll', (table) => table.call(4)],
  ['a new scene', (table) => table.byGm({ type: 'scene.start', plan: { game: 'tic' } })],
  ['a pause', (table) => table.send(table.ana.seat, { type: 'safety.pause' })],
])('%s ends it', (_what, act) => {
  const table = new TicTable();
  const { showing } = playing(table, ['One']);
  act(table);
  expect(table.view('player').previously).toBeNull();
  expect(table.refusal(table.gm, { type: 'previously.stop', showing }).code).toBe('stale');
});

test('an untitled scene can be named as it ends, and undo takes the name back', () => {
  const table = new TicTable();
  const scene = table.byGm({ type: 'scene.start', plan: { game: 'tic' } }).created;
  table.byGm({ type: 'scene.end', scene, title: 'The quay' });
  expect(table.headlines().at(-1)).toBe('The scene ends: The quay');
  table.undo();
  expect(table.game.scene.title).toBe('');
});

test('a death is picked before later defeats, and a defeat that was reversed is not picked', async () => {
  const table = new PipTable();
  const tag = ({ character }, tag, on = true) =>
    table.byGm({ type: 'cast.tag', character, tag, on });
  const defeat = (name, defeated) =>
    table.byGm({ type: 'pips.defeatDanger', danger: table.danger(name), defeated });
  tag(table.ana, 'dead');
  for (const on of [true, false]) {
    tag(table.bruno, 'fled', on);
    defeat('Storm', on);
  }
  expect(tales(await picked(table))).toEqual(['Ana is dead.']);

  for (const name of 'ABCDEF') {
    table.byGm({ type: 'pips.addDanger', scene: table.scene, name });
    defeat(name, true);
  }
  expect((await picked(table)).map(reasonFor)).toEqual(['death', ...Array(5).fill('defeat')]);
});

test('a scene that only ends in a game session has no heading there', async () => {
  const table = new TicTable();
  table.byGm({ type: 'scene.start', plan: { game: 'tic' } });
  table.endSession();
  table.byGm({ type: 'scene.start', plan: { game: 'tic' } });
  const feed = table.feed('spectator');
  const episodes = episodesOf(feed.filter(({ session }) => session === 2));
  expect(episodes.map(({ scene }) => scene)).toEqual([table.game.scene.id]);

  let text = '';
  for await (const part of recap(table.view('spectator'), [feed], () => '')) text += part;
  expect(text.split('Session 2')[1].match(/^### /gm)).toHaveLength(1);
});
