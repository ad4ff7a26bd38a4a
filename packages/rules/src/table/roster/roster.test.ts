import { expect, test } from 'vitest';
import { TicTable } from '../../games/tic/testing/tic-table.ts';
import { momentOf, picturesOnTable, presentNpcs, rosterOf } from '../../index.ts';
import { TestRoom } from '../../testing/index.ts';

const FACE = 'iface0001';
const CARDINAL = { name: 'Cardinal', portrait: FACE, line: 'In red', notes: 'A fraud', stakes: 10 };

const byGm = (room, command) => room.send(room.gm, command);
const save = (room, plan, item?) => byGm(room, { type: 'prep.saveNpc', plan, item }).created;
const enter = (room, npc) => byGm(room, { type: 'npc.enter', npc });
const start = (room, cast, plan = {}) =>
  byGm(room, { type: 'scene.start', plan: { game: 'tic', ...plan }, cast }).created;
const onStage = (room) => presentNpcs(room.game.tic).map(({ name }) => name);
const names = (room) => rosterOf(room.state.table.prep).map(({ name }) => name);
const heardByPlayers = (room) => JSON.stringify([room.view('player'), room.feed('player')]);
const entrance = (room) =>
  momentOf({ view: room.view('spectator'), entries: room.feed('spectator'), tumbling: [] })
    .entrance;

/** Ana beats an NPC with Violence, and Breaks their Words. */
function breakWords(table, opponent) {
  table.call(1, { opponent }).choose(table.ana, 'violence');
  const defeat = { kind: 'broken', choice: 'words', to: 4 };
  table.send(table.ana.seat, { type: 'tic.nameDefeat', ...table.answer(table.ana), defeat });
  table.roll(table.ana, 'violence', 3);
  table.byGm({ type: 'tic.defeat', roll: table.latest.id, defeat });
}

test('an NPC off stage is in no public view, entry or undo label until they enter', () => {
  const room = new TestRoom();
  const npc = save(room, CARDINAL);
  const plan = { game: 'pips', dangers: [{ name: 'cardinal' }] };
  start(room, [{ npc, name: 'Cardinal', hidden: true }], plan);
  expect(room.last.effects).toEqual([]);
  save(room, { ...CARDINAL, line: 'In red silk' }, npc);
  room.undo();
  start(room, [{ npc, name: 'Cardinal', hidden: true }], plan);
  expect(heardByPlayers(room)).not.toMatch(new RegExp(`cardinal|In red|fraud|${FACE}|${npc}`, 'i'));

  expect(enter(room, npc).effects).toEqual([{ kind: 'reveal-image', image: FACE }]);
  expect(entrance(room)).toMatchObject({ name: 'Cardinal', portrait: FACE, line: 'In red silk' });
  expect(room.game.pips.scene.dangers).toMatchObject([{ name: 'Cardinal', npc }]);
  expect(room.game.secrets.offStage).toEqual([]);
  expect(heardByPlayers(room)).not.toContain('fraud');

  room.undo();
  expect(heardByPlayers(room)).not.toMatch(new RegExp(`cardinal|In red|${FACE}`, 'i'));
  expect(picturesOnTable(room.game).has(FACE)).toBe(false);
  expect(room.game.secrets.offStage).toEqual([npc]);
});

test('no debt gives away an NPC who has not been met, or who is back and waits off stage', () => {
  const room = new TestRoom();
  const { seat, character } = room.player('Ana');
  const npc = save(room, CARDINAL);
  const debt = { type: 'ledger.add', kind: 'promise', character, text: 'A confession' };
  const item = room.send(seat, debt).created;
  start(room, [{ npc, name: 'Cardinal', hidden: true }]);
  for (const command of [debt, { type: 'ledger.edit', item }]) {
    const ofNobody = room.refusal(seat, { ...command, npc: 'nnobody00' });
    expect(room.refusal(seat, { ...command, npc })).toEqual(ofNobody);
    expect(room.refusal(room.gm, { ...command, npc })).toEqual(ofNobody);
  }

  enter(room, npc);
  byGm(room, { type: 'ledger.edit', item, npc });
  byGm(room, { type: 'npc.leave', npc });
  save(room, { name: 'SECRET', line: 'SECRET', portrait: 'isecret00' }, npc);
  start(room, [{ npc, name: 'SECRET', hidden: true }]);
  for (const type of ['ledger.callIn', 'ledger.settle']) byGm(room, { type, item });
  room.undo();
  expect(heardByPlayers(room)).toContain('Cardinal');
  expect(heardByPlayers(room)).not.toMatch(/secret/i);
});

test('a hidden danger who is an NPC enters when it is revealed', () => {
  const room = new TestRoom();
  const npc = save(room, CARDINAL);
  const plan = { game: 'pips', dangers: [{ name: 'Cardinal' }] };
  const scene = start(room, [{ name: 'Cardinal', hidden: true }, { name: 'Zanni' }], plan);
  byGm(room, { type: 'pips.revealDanger', danger: room.game.secrets.pips.hiddenDangers[0].id });
  expect(entrance(room).name).toBe('Cardinal');
  byGm(room, { type: 'pips.addDanger', scene, name: 'Zanni' });
  const zanni = room.game.tic.npcs[0].id;
  expect(room.game.pips.scene.dangers.map((danger) => danger.npc)).toEqual([npc, zanni]);
});

test('an entrance gives way to the newcomer’s own words', () => {
  const table = new TicTable();
  const npc = save(table, CARDINAL);
  start(table, []);
  enter(table, npc);
  byGm(table, { type: 'talk.speak', character: npc, text: 'Kneel.' });
  expect(entrance(table)).toBeNull();
});

test('an entrance lasts through talk, and ends when play moves on', () => {
  const table = new TicTable();
  const npc = save(table, CARDINAL);
  start(table, []);
  enter(table, npc);
  byGm(table, { type: 'talk.narrate', text: 'The room goes quiet.' });
  expect(entrance(table).name).toBe('Cardinal');
  table.call(4);
  expect(entrance(table)).toBeNull();
});

test('the marks of a fight reach the roster, outlast the card, and are undone with it', () => {
  const table = new TicTable();
  const npc = save(table, CARDINAL);
  enter(table, npc);
  breakWords(table, npc);
  expect(table.items.get(npc)).toMatchObject({ ...CARDINAL, broken: { words: 4 } });
  table.undo();
  expect(table.items.get(npc).broken).toEqual({});

  byGm(table, { type: 'tic.editNpc', npc, broken: { words: 4 }, tags: ['dead', 'disarmed'] });
  byGm(table, { type: 'tic.removeNpc', npc });
  enter(table, npc);
  expect(table.game.tic.npcs).toMatchObject([{ id: npc, broken: { words: 4 }, tags: ['dead'] }]);
});

test('one made in passing is kept, and returns by name when the table has no room for old cards', () => {
  const room = new TestRoom({ limits: { listItems: 1 } });
  const guard = byGm(room, { type: 'tic.addNpc', name: 'Guard', stakes: 6 }).created;
  byGm(room, { type: 'tic.editNpc', npc: guard, name: 'Holt', broken: { chaos: 4 } });
  start(room, undefined, { npcs: [{ name: 'Cook' }] });
  expect(room.game.tic.npcs.map(({ name }) => name)).toEqual(['Cook']);
  start(room, undefined, { npcs: [{ name: 'holt', stakes: 12 }] });
  expect(room.game.tic.npcs).toMatchObject([{ id: guard, stakes: 12, broken: { chaos: 4 } }]);
  expect(names(room)).toEqual(['Holt', 'Cook']);
});

test('a change to someone who has left stays secret, and undoing their return keeps it', () => {
  const room = new TestRoom();
  const npc = save(room, CARDINAL);
  enter(room, npc);
  byGm(room, { type: 'npc.leave', npc });
  save(room, { ...CARDINAL, name: 'The false Cardinal' }, npc);
  expect(heardByPlayers(room)).not.toContain('false Cardinal');
  enter(room, npc);
  expect(onStage(room)).toEqual(['The false Cardinal']);
  room.undo();
  expect(room.items.get(npc).name).toBe('The false Cardinal');
});

test('a change to someone on stage is seen at once, and its undoing spares their notes', () => {
  const room = new TestRoom();
  const npc = save(room, CARDINAL);
  enter(room, npc);
  const { revision } = room.state.table.prep;
  save(room, { ...CARDINAL, name: 'Pope', notes: 'Promoted' }, npc);
  expect(onStage(room)).toEqual(['Pope']);
  const late = { type: 'prep.saveNpc', item: npc, revision, plan: CARDINAL };
  expect(room.refusal(room.gm, late).code).toBe('stale');
  room.undo();
  expect(room.items.get(npc)).toMatchObject({ name: 'Cardinal', notes: 'Promoted' });
  expect(names(room)).toEqual(['Cardinal']);
});

test("against an NPC without dice, the scene's are rolled, lowered where they are Broken", () => {
  const table = new TicTable();
  const npc = save(table, { name: 'Zanni', broken: { words: 4 } });
  start(table, [{ npc, name: 'Zanni' }], { stakes: 12 });
  byGm(table, { type: 'tic.setStakes', opponent: npc });
  expect(table.game.tic).toMatchObject({ stakes: 12, choiceStakes: { words: 4 } });
});

test('a GM speaks as any NPC with their portrait, and a player as none', () => {
  const table = new TicTable();
  const npc = save(table, CARDINAL);
  const speech = { type: 'talk.speak', character: npc, text: 'Psst.' };
  expect(byGm(table, speech).effects).toEqual([{ kind: 'reveal-image', image: FACE }]);
  expect(table.feed().at(-1).body).toMatchObject({ portrait: FACE });
  expect(table.headlines().at(-1)).toBe('Cardinal: Psst.');
  enter(table, npc);
  expect(table.attempt(table.ana.seat, speech).ok).toBe(false);
});

test('a prepared scene lists those on stage in its plan, and a save without a cast keeps it', () => {
  const room = new TestRoom();
  const npc = save(room, CARDINAL);
  const plan = { game: 'tic', title: 'Mass', npcs: [{ name: 'Cook', stakes: 4 }] };
  const cast = [{ name: 'cardinal' }, { name: 'Assassin', hidden: true }];
  const item = byGm(room, { type: 'prep.saveScene', plan, cast }).created;
  const { cast: stored, ...filled } = room.items.get(item);
  expect(filled.npcs).toMatchObject([{ name: 'cardinal', stakes: 10 }, { name: 'Cook' }]);
  expect(stored).toMatchObject([{ npc }, { hidden: true }]);
  expect(names(room)).toEqual(['Cardinal', 'Assassin']);

  byGm(room, { type: 'prep.saveScene', item, plan: { ...filled, title: 'High Mass' } });
  expect(room.items.get(item)).toMatchObject({ title: 'High Mass', cast: stored });
  save(room, { ...CARDINAL, name: 'Pope' }, npc);
  start(room, stored, filled);
  expect(onStage(room)).toEqual(['Pope', 'Cook']);
});

test('a deleted NPC leaves the debts and scenes that named them readable', () => {
  const room = new TestRoom();
  const { character } = room.player('Ana');
  const npc = save(room, CARDINAL);
  enter(room, npc);
  byGm(room, { type: 'ledger.add', kind: 'promise', character, npc, text: 'A confession' });
  const deletion = { type: 'prep.delete', item: npc };
  expect(room.refusal(room.gm, deletion).message).toContain('Cardinal is on stage');
  byGm(room, { type: 'npc.leave', npc });
  byGm(room, deletion);
  expect(room.refusal(room.gm, { type: 'npc.enter', npc }).code).toBe('stale');

  start(room, [{ npc, name: 'Cardinal' }]);
  expect(room.game.tic.npcs).toMatchObject([{ name: 'Cardinal', portrait: null, present: true }]);
  expect(room.game.ledger).toMatchObject([{ npc: { name: 'Cardinal' } }]);
});

test('a full roster refuses newcomers, but never stops one from walking on in passing', () => {
  const room = new TestRoom({ limits: { rosterNpcs: 1 } });
  save(room, CARDINAL);
  const message = 'A room holds at most 1 NPCs in the roster.';
  for (const command of [
    { type: 'prep.saveNpc', plan: { name: 'Zanni' } },
    { type: 'scene.start', plan: { game: 'tic' }, cast: [{ name: 'Zanni' }] },
  ]) {
    expect(room.refusal(room.gm, command)).toEqual({ code: 'limit', message });
  }
  byGm(room, { type: 'tic.addNpc', name: 'Zanni' });
  expect([onStage(room), names(room)]).toEqual([['Zanni'], ['Cardinal']]);
  expect(room.headlines('gm').join()).toContain('the roster is full, so it does not keep Zanni');
  expect(room.headlines('player').join()).not.toContain('roster');
});

test('the roster keeps nothing that a file could not bring back', () => {
  const room = new TestRoom({ limits: { nameLength: 6, messageBytes: 700 } });
  byGm(room, { type: 'tic.addNpc', name: 'Guard' });
  const second = byGm(room, { type: 'tic.addNpc', name: 'Guard' }).created;
  expect(onStage(room)).toEqual(['Guard', 'Guard (2)']);
  expect(room.items.get(second).name).toBe('Guard');

  const scene = { type: 'prep.saveScene', plan: { game: 'tic', title: 'Mass' } };
  const cast = ['A', 'B', 'C', 'D'].map((name) => ({ name }));
  expect(room.attempt(room.gm, { ...scene, cast: cast.slice(0, 1) }).ok).toBe(true);
  expect(room.refusal(room.gm, { ...scene, cast }).message).toContain('too large');
});

test('a curled apostrophe makes no other person, and gives no hidden one away', () => {
  const room = new TestRoom();
  const npc = save(room, { name: 'D’Arc' });
  start(room, [{ name: "D'Arc", hidden: true }], { game: 'pips', dangers: [{ name: 'D’Arc' }] });
  expect(room.game.secrets).toMatchObject({ offStage: [npc], pips: { hiddenDangers: [{ npc }] } });
});
