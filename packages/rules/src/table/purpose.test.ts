import { expect, test } from 'vitest';
import { PIRATES } from '../games/pips/testing/pip-table.ts';
import { TicTable } from '../games/tic/testing/tic-table.ts';
import {
  byId,
  fingerprintOf,
  momentOf,
  purposeOf,
  takingDown,
  taleOf,
  tellEntry,
  wordsFor,
} from '../index.ts';

const TURN = 'to turn the Cardinal';
const LISTENS = 'He listens, for now.';
const describing = (entry, words) => ({ type: 'feed.describe', entry, ...words }) as const;

function afterARoll() {
  const table = new TicTable().call(5);
  const { id } = table.play(table.ana, 'words', 5);
  return { table, id, entry: () => byId(table.feed('spectator'), id) };
}

/** Ana alone has dice: she has struck a bargain at a spoken price, and has acted. */
function afterAnAction() {
  const table = new TicTable();
  table.byGm({ type: 'scene.start', plan: PIRATES });
  const { seat, character } = table.ana;
  const scene = table.game.scene.id;
  table.byGm({ type: 'pips.callRoll', scene });
  table.send(seat, { type: 'pips.roll', scene, character }, [3, 2, 4]);
  table.send(seat, { type: 'pips.offer', scene, character });
  table.byGm({ type: 'pips.accept', offer: table.game.pips.scene.hands[0].offer.id });
  table.byGm({ type: 'pips.begin', scene });
  const round = table.game.pips.scene.round.id;
  if (table.game.pips.scene.phase === 'dangers') table.byGm({ type: 'pips.playersAct', round });
  table.send(seat, { type: 'pips.act', round, character, text: 'I cut the rpoe' });
  const latest = (kind) => table.feed().findLast(({ body }) => body.kind === kind);
  return { table, seat, latest };
}

test('a roll takes its words sessions later, and its faces and receipt stay as they were', () => {
  const { table, id, entry } = afterARoll();
  const rolled = entry();
  table.endScene().endSession();
  table.send(table.ana.seat, describing(id, { intent: TURN }));
  table.byGm(describing(id, { result: LISTENS }));

  const body = { ...rolled.body, intent: TURN, result: LISTENS };
  expect(entry()).toEqual({ ...rolled, body, editedAt: table.environment.now });
  const { headline, details } = wordsFor(entry());
  expect([headline, details[0]]).toEqual([
    'Ana: “Today, I choose Words, to turn the Cardinal.” Success with cost',
    LISTENS,
  ]);
});

test('the intent is for its player or the GM, and the result for the GM alone', () => {
  const { table, id } = afterARoll();
  const why = ({ seat }, entry, words) => table.refusal(seat, describing(entry, words)).message;
  expect(why(table.bruno, id, { intent: TURN })).toMatch(/Only its player or the GM/);
  expect(why(table.ana, id, { result: LISTENS })).toMatch(/Only the GM/);
  expect(why(table.ana, id, { intent: 'x'.repeat(4001) })).toMatch(/at most 4,000 characters/);
  expect(why(table.ana, table.feed('player')[0].id, { intent: TURN })).toMatch(/Only a roll/);
  expect(why(table.ana, 'emissing0', { intent: TURN })).toMatch(/not in the feed/);
});

test('a save is refused only if it would overwrite words that its author has not seen', () => {
  const { table, id, entry } = afterARoll();
  const seen = purposeOf(entry().body);
  const edit = (words) => describing(id, { ...words, replaces: fingerprintOf(seen, words) });
  table.send(table.ana.seat, edit({ intent: TURN }));
  table.byGm(edit({ result: LISTENS }));
  expect(table.refusal(table.gm, edit({ intent: 'to bow' })).code).toBe('stale');
  expect(purposeOf(entry().body)).toMatchObject({ intent: TURN, result: LISTENS });
});

test('words after the dice are no step of Undo, which still offers the roll', () => {
  const { table, id, entry } = afterARoll();
  table.byGm(describing(id, { result: LISTENS }));
  table.undo();
  expect(entry()).toMatchObject({ mark: 'undone', body: { result: LISTENS } });
});

test('taking a roll down during a pause erases its words, and keeps its dice', () => {
  const { table, id, entry } = afterARoll();
  table.byGm(describing(id, { intent: TURN, result: LISTENS }));
  table.send(table.bruno.seat, { type: 'safety.pause' });
  for (const command of takingDown(table.game, entry())) table.byGm(command);
  expect(JSON.stringify([table.view(), table.feed()])).not.toMatch(/Cardinal|listens/);
  expect(entry().body.dice).toEqual([{ sides: 10, face: 5 }]);
});

test('a roll keeps the words of its helpers, and no undo brings back what was taken down', () => {
  const table = new TicTable();
  const intend = ({ seat, character }, intent) =>
    table.send(seat, { type: 'tic.intend', character, intent });
  table.call(5).choose(table.ana, 'words').choose(table.bruno, 'words');
  intend(table.ana, 'to turn the Cardnal');
  intend(table.ana, TURN);
  intend(table.bruno, 'to hold the Cardinal’s dog');
  const { id } = table.roll(table.ana, 'words', 5);
  expect(byId(table.feed(), id).body.intent).toBe(`${TURN} (Bruno: to hold the Cardinal’s dog)`);

  for (const command of takingDown(table.game, byId(table.feed(), id))) table.byGm(command);
  while (table.view().gm.undo) {
    table.undo();
    expect(JSON.stringify([table.view(), table.feed()])).not.toMatch(/Cardi?nal/);
  }
});

test('a helper’s words are their own, before the roll and after it', () => {
  const table = new TicTable();
  const { seat, character } = table.bruno;
  table.call(5).choose(table.ana, 'words').choose(table.bruno, 'words');
  table.send(seat, { type: 'tic.intend', character, intent: 'to hold the dog' });
  const moment = momentOf({ view: table.view(), entries: table.feed(), tumbling: [] });
  expect(moment.calls[0].declarations[0].intent).toBe('(Bruno: to hold the dog)');

  const { id } = table.roll(table.ana, 'words', 6);
  const rolled = byId(table.feed(), id);
  expect(tellEntry(rolled).headline).toContain('Ana: “Today, I choose Words (Bruno: to hold');
  expect(taleOf(rolled).headline).toContain('chooses Words (Bruno: to hold the dog), and');
});

test.each(['in a call', 'declared'])(
  'no undo brings back words that were %s and taken down',
  (place) => {
    const table = new TicTable();
    const { seat, character } = table.ana;
    if (place === 'in a call') table.call(5).choose(table.ana, 'words');
    else table.send(seat, { type: 'tic.declare', character, choice: 'words' });
    for (const intent of ['to turn the Cardnal', TURN]) {
      table.send(seat, { type: 'tic.intend', character, intent });
    }
    table.send(table.bruno.seat, { type: 'safety.pause' });
    if (place === 'in a call') table.byGm({ type: 'tic.intend', character, intent: '' });
    else table.byGm({ type: 'tic.lower', proposal: table.game.tic.proposals[0].id });

    expect(table.view().gm.undo).not.toBeNull();
    while (table.view().gm.undo) {
      table.undo();
      expect(JSON.stringify([table.view(), table.feed()])).not.toMatch(/Cardi?nal/);
    }
  },
);

test('words that come after a taking down are undone like any others', () => {
  const { table, id } = afterARoll();
  for (const intent of ['to sneer', '']) table.byGm(describing(id, { intent }));
  table.call(5).choose(table.ana, 'chaos').choose(table.ana, 'patience');
  table.send(table.ana.seat, { type: 'tic.intend', character: table.ana.character, intent: TURN });
  table.roll(table.ana, 'patience', 5);
  table.undo();
  expect(table.open.attempts[0].lead.intent).toBe(TURN);
});

test('an action that was taken down after its scene has no words when the scene is back', () => {
  const { table, latest } = afterAnAction();
  table.byGm({ type: 'scene.end', scene: table.game.scene.id, owed: 'waive' });
  for (const command of takingDown(table.game, latest('pips.acted'))) table.byGm(command);
  table.undo();
  expect(table.game.pips.scene.round.turns).toMatchObject([{ text: '' }]);
});

test('a corrected pip action reads the same on the table and in the feed', () => {
  const { table, seat, latest } = afterAnAction();
  const { id } = latest('pips.acted');
  table.send(seat, describing(id, { intent: 'I cut the rope' }));
  table.byGm(describing(id, { result: 'The sail falls.' }));
  expect(table.game.pips.scene.round.turns[0].text).toBe('I cut the rope');
  expect(wordsFor(latest('pips.acted')).details).toEqual(['I cut the rope', 'The sail falls.']);
});

test('a price that is written down later goes into the ledger too', () => {
  const { table, seat, latest } = afterAnAction();
  const { id, body } = latest('pips.bargained');
  table.send(seat, describing(id, { intent: 'My sword is lost' }));
  expect(byId(table.game.ledger, body.bargain)).toMatchObject({ text: 'My sword is lost' });
  expect(byId(table.game.ledger, body.bargain).fact).toBeUndefined();
});

test('an offer is never reworded behind the back of whoever answers it', () => {
  const { table, seat, latest } = afterAnAction();
  const edit = describing(latest('pips.offered').id, { intent: 'Nothing much' });
  expect(table.refusal(seat, edit).message).toMatch(/can only be erased/);
});
