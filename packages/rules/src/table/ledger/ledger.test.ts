import { describe, expect, test } from 'vitest';
import { PipTable } from '../../games/pips/testing/pip-table.ts';
import { TicTable } from '../../games/tic/testing/tic-table.ts';
import {
  debtsAwaitingIn,
  editableIn,
  episodesOf,
  fingerprintOf,
  momentOf,
  portableRoomOf,
  reasonFor,
  recap,
  takingDown,
  taleOf,
  tellDebt,
  wordsFor,
} from '../../index.ts';
import { readRoomAtOnce } from '../../testing/index.ts';

/** In the Masque, Ana ties with Words against Orsini, and the GM takes the promise. */
class Masque extends TicTable {
  constructor() {
    super();
    this.byGm({ type: 'scene.start', plan: { game: 'tic', title: 'The Masque' } });
    this.orsini = this.npc('Orsini', 8);
    this.call(5, { opponent: this.orsini }).play(this.ana, 'words', 5);
    this.item = this.take('cost').last.created;
  }

  get told() {
    return this.game.ledger.map((item) => tellDebt(this.game, item));
  }

  /** What a recap would tell of the ledger. */
  get story() {
    const standing = this.feed('spectator').filter(({ mark, body }) => !mark && 'item' in body);
    return standing.map((entry) => wordsFor(entry).headline);
  }

  get moment() {
    return momentOf({ view: this.view('spectator'), entries: this.feed(), tumbling: [] });
  }

  get replayed() {
    return momentOf({ view: null, entries: this.feed('spectator'), tumbling: [] });
  }

  edit(changes, seat = this.gm) {
    this.send(seat, { type: 'ledger.edit', item: this.item, ...changes });
    return this;
  }

  do(verb, item = this.item) {
    this.byGm({ type: `ledger.${verb}`, item });
    return this;
  }
}

const BY_DAWN = 'Promise (Ana, made to Orsini): Back by dawn';

describe('the words of a debt', () => {
  test('a consequence is tied to the opponent without a word being typed', () => {
    const table = new Masque();
    expect(table.game.ledger).toMatchObject([{ id: table.item, npc: { id: table.orsini } }]);
    expect(wordsFor(table.feed().at(-1))).toEqual({
      headline: 'Ana has a promise to keep.',
      details: ['In the ledger, made to Orsini.'],
    });
  });

  test('words given in the same scene take the place of the first entry, until undone', () => {
    const table = new Masque().edit({ text: 'Back by noon' }).edit({ text: 'Back by dawn' });
    expect([table.story, table.told]).toEqual([[BY_DAWN], [BY_DAWN]]);
    table.undo();
    table.undo();
    expect(table.story).toEqual(['Ana has a promise to keep.']);
  });

  test('the chronicle and the recap tell later words where the debt was made', async () => {
    const table = new Masque();
    table.byGm({ type: 'talk.narrate', text: 'The bells ring.' });
    table.edit({ text: 'Back by noon' }).edit({ text: 'Back by dawn' });
    const feed = table.feed('spectator');
    const told = episodesOf(feed).flatMap(({ entries }) => entries.slice(-2));
    expect(told.map(({ body }) => body.text).slice(-2)).toEqual([
      'Back by dawn',
      'The bells ring.',
    ]);
    let text = '';
    for await (const part of recap(table.view('spectator'), [feed], () => '')) text += part;
    expect(text).toMatch(/at a cost[^]*Orsini: Back by dawn[^]*The bells ring/);
  });

  test.each([
    ['violence', 'Ana is seen by Orsini.', '.'],
    ['words', 'Ana makes a promise to Orsini.', '.'],
    ['absence', 'Ana leaves something behind with Orsini.', '.'],
    ['chaos', 'Ana caused collateral damage.', ': Ana caused collateral damage.'],
    [
      'patience',
      'Ana is under threat from Orsini: Ana waited, and events moved on.',
      ': Ana waited, and events moved on.',
    ],
  ])('a cost of %s that is given no words is told for what it is', (choice, making, ending) => {
    const table = new Masque();
    const told = () => taleOf(table.feed().at(-1)).headline;
    table.call(3, { opponent: table.orsini }).choose(table.ana, choice);
    if (choice === 'chaos') table.byGm({ type: 'tic.ruleChaos', ...table.answer(table.ana) });
    table.roll(table.ana, choice, 3);
    const item = table.take('cost').last.created;
    expect(told()).toBe(making);
    table.do('callIn', item);
    expect(told().split('is called in')[1]).toBe(ending);
    table.do('settle', item);
    expect(told().split('is settled')[1]).toBe(ending);
  });

  test('a consequence that is filed under another kind still says what it was', () => {
    const settled = new Masque().edit({ kind: 'threat' }).do('settle').feed().at(-1);
    expect(taleOf(settled).headline).toBe(
      'The threat to Ana from Orsini is settled: Ana has a promise to keep.',
    );
  });

  test('a debt whose words were taken down is settled without them, and is no highlight', () => {
    const settled = new Masque().edit({ text: '…' }).do('settle').feed().at(-1);
    expect(taleOf(settled).headline).toBe("Ana's promise to Orsini is settled.");
    expect(reasonFor(settled)).toBeNull();
  });

  test.each([
    ['the scene has ended', (table) => table.endScene()],
    ['the session has ended', (table) => table.endSession()],
    ['it was called in', (table) => table.do('callIn')],
  ])('words given after %s leave the story of its making alone', (_when, moveOn) => {
    const { story } = moveOn(new Masque()).edit({ text: 'Back by dawn' });
    expect(story[0]).toBe('Ana has a promise to keep.');
    expect(story.at(-1)).toBe("Ana's promise to Orsini now reads: Back by dawn");
  });

  test('an edit that changes nothing, or that overwrites unseen words, is refused', () => {
    const table = new Masque();
    const replaces = fingerprintOf(editableIn(table.game.ledger[0]), { text: '' });
    table.edit({ text: 'Back by dawn', replaces }, table.ana.seat);
    const edit = { type: 'ledger.edit', item: table.item };
    expect(table.refusal(table.gm, { ...edit, text: 'Gold', replaces }).message).toMatch(/changed/);
    expect(table.refusal(table.gm, { ...edit, npc: table.orsini }).message).toMatch(/already says/);
    expect(table.refusal(table.gm, { ...edit, text: 'a'.repeat(4001) }).code).toBe('limit');
  });

  test('a reworded bargain still names the die that it lowers, and stays a bargain', () => {
    const table = new PipTable();
    const { ana, scene } = table;
    table.roll(ana, [2, 3, 1]);
    table.send(ana.seat, {
      type: 'pips.offer',
      scene,
      character: ana.character,
      stepDown: 'words',
    });
    const item = table.byGm({ type: 'pips.accept', offer: table.offerOf(ana) }).created;
    table.byGm({ type: 'ledger.edit', item, text: 'Her voice' });
    expect(table.lastHeadline).toContain("Ana's bargain now reads: Her voice (Words steps down)");
    expect(editableIn(table.game.ledger[0]).text).toBe('Her voice');
    const recast = { type: 'ledger.edit', item, kind: 'note' };
    expect(table.refusal(table.gm, recast).message).toMatch(/keeps its kind/);
  });
});

test("a player writes their own character's items, and no threat or bargain", () => {
  const table = new Masque();
  const { ana, bruno, item } = table;
  const add = {
    type: 'ledger.add',
    kind: 'promise',
    character: ana.character,
    text: 'Back by dawn',
  };
  table.send(ana.seat, { ...add, npc: table.orsini });
  expect(table.told[1]).toBe(BY_DAWN);
  const threat = table.byGm({ ...add, kind: 'threat' }).created;

  const refused = [
    [bruno, add],
    [ana, { ...add, character: null }],
    [ana, { ...add, kind: 'bargain' }],
    [bruno, { type: 'ledger.edit', item, character: bruno.character }],
    [ana, { type: 'ledger.edit', item, character: bruno.character }],
    [ana, { type: 'ledger.edit', item: threat, kind: 'note' }],
    [ana, { type: 'ledger.callIn', item }],
    [ana, { type: 'ledger.settle', item }],
  ];
  for (const [{ seat }, command] of refused) {
    expect(table.refusal(seat, command).code).toBe('forbidden');
  }
});

test("in a pause, the GM can take a player's words out of the ledger and the feed", () => {
  const table = new Masque();
  table.edit({ text: 'Spiders' }, table.ana.seat);
  const entry = table.feed().at(-1);
  table.send(table.bruno.seat, { type: 'safety.pause' });
  for (const command of takingDown(table.game, entry)) table.byGm(command);
  expect(JSON.stringify([table.view('player'), table.feed()])).not.toContain('Spiders');
  expect(table.told).toEqual(['Promise (Ana, made to Orsini): …']);
});

test('a debt remembers the name that its scene was given as it ended', () => {
  const table = new Masque();
  const scene = table.game.scene.id;
  table.byGm({ type: 'scene.edit', scene, title: '' });
  table.byGm({ type: 'scene.end', scene, title: 'The Ball' });
  expect(table.game.ledger[0].made.title).toBe('The Ball');
});

test('a debt follows the name of its NPC, and stays readable once they are deleted', () => {
  const table = new Masque();
  table.byGm({ type: 'tic.editNpc', npc: table.orsini, name: 'The Pope' });
  expect(table.told[0]).toContain('made to The Pope');
  table.undo();
  table.byGm({ type: 'tic.removeNpc', npc: table.orsini });
  table.edit({ text: 'Back by dawn', npc: table.orsini }).do('callIn');
  expect(table.story.at(-1)).toBe("Ana's promise to Orsini is called in: Back by dawn");
  expect(table.edit({ npc: null }).told).toEqual(['Promise (Ana): Back by dawn']);
});

test('an NPC whom the table has not met cannot be tied, and the refusal does not betray them', () => {
  const table = new Masque();
  const npc = table.byGm({ type: 'prep.saveNpc', plan: { name: 'The Assassin' } }).created;
  const cast = [{ npc, name: 'The Assassin', hidden: true }];
  table.byGm({ type: 'scene.start', plan: { game: 'tic' }, cast });
  const add = { type: 'ledger.add', character: table.ana.character, text: 'Gold' };
  const edit = { type: 'ledger.edit', item: table.item };
  for (const seat of [table.gm, table.ana.seat]) {
    for (const command of [add, edit]) {
      const refusal = table.refusal(seat, { ...command, npc });
      expect(refusal.message).toMatch(/whom the table has met/);
      expect(refusal).toEqual(table.refusal(seat, { ...command, npc: 'n00000000' }));
    }
  }
  table.byGm({ type: 'npc.enter', npc });
  expect(table.edit({ npc }).told[0]).toContain('made to The Assassin');
});

test('a secret change to an NPC who has left does not show in their debts', () => {
  const table = new Masque().endScene();
  table.byGm({ type: 'prep.saveNpc', item: table.orsini, plan: { name: 'The Antipope' } });
  table.edit({ text: 'Back by dawn', npc: table.orsini }).do('callIn');
  expect(JSON.stringify([table.view('player'), table.feed('player')])).not.toContain('Antipope');
});

test('a prepared scene brings back the debts of its NPCs, however it names them', () => {
  const table = new Masque().endScene();
  const awaiting = (npcs, cast) => debtsAwaitingIn(table.view(), { plan: { npcs }, cast }).length;
  expect(awaiting([{ name: 'orsini' }], [])).toBe(1);
  expect(awaiting([], [{ npc: table.orsini, name: 'His Eminence', hidden: true }])).toBe(1);
  expect(awaiting([{ name: 'Grimaldi' }], [])).toBe(0);
});

describe('calling a debt in', () => {
  test('an export keeps it called in, and a file cannot have two that are', () => {
    const table = new Masque().do('callIn');
    const file = JSON.parse(JSON.stringify(portableRoomOf(table.state)));
    const read = () => readRoomAtOnce(file, table.environment.limits);
    expect(read().value.game.ledger).toEqual(table.game.ledger);
    file.game.ledger.push({ ...file.game.ledger[0], id: 'l00000000' });
    expect(read().refusal.message).toMatch(/more than one item called in/);
  });

  test('it is the moment, live and in a replay, with when and where it was made', () => {
    const table = new Masque();
    table.byGm({ type: 'scene.edit', scene: table.game.scene.id, title: 'The Ball' });
    table.endScene().endSession().do('callIn');
    const { kind, debt, fate } = table.moment;
    expect({ kind, debt }).toMatchObject({
      kind: 'debt',
      debt: { name: 'Ana', npc: { name: 'Orsini' }, made: { session: 1, title: 'The Ball' } },
    });
    expect(table.replayed).toMatchObject({ kind, debt, fate });
  });

  test.each([
    ['settle', 'settled', 0],
    ['leaveStanding', 'left', 1],
  ])('"%s" shows its fate on the stage, and undo opens it again', (verb, fate, standing) => {
    const table = new Masque().do('callIn').do(verb);
    expect([table.moment.fate, table.game.ledger.length]).toEqual([fate, standing]);
    expect(table.replayed).toMatchObject({ kind: 'debt', fate });
    table.undo();
    expect(table.moment.kind).toBe('debt');
  });

  test('dice can be rolled over it, but it does not interrupt an open call', () => {
    const table = new Masque().do('callIn').call(3);
    expect(table.moment.kind).toBe('calls');
    table.do('leaveStanding');
    const callIn = { type: 'ledger.callIn', item: table.item };
    expect(table.refusal(table.gm, callIn).message).toMatch(/call is still open/);
  });

  test('another debt takes its place, and a change of scene leaves both standing', () => {
    const table = new Masque().do('callIn');
    const other = table.byGm({ type: 'ledger.add', text: 'The toll' }).created;
    expect(table.do('callIn', other).moment.debt.text).toBe('The toll');
    expect([table.endScene().moment.kind, table.game.ledger.length]).toEqual(['free-play', 2]);
    table.do('callIn').byGm({ type: 'scene.start', plan: { game: 'tic' } });
    expect(table.moment.kind).toBe('scene');
  });
});
