import { expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { TicTable } from '../games/tic/testing/tic-table.ts';
import { momentOf } from '../index.ts';

const AUDIENCES = ['gm', 'player', 'spectator'];

const live = (table, audience = 'spectator') =>
  momentOf({ view: table.view(audience), entries: table.feed(audience), tumbling: [] });
const wordsOn = (table, audience?) => {
  const { line } = live(table, audience);
  return line && (line.text ?? line.entry.body.text);
};
const narrate = (table, text) => table.byGm({ type: 'talk.narrate', text });
const cry = (table, text) =>
  table.send(table.ana.seat, { type: 'talk.speak', character: table.ana.character, text });

function inTheVault() {
  const table = new TicTable();
  const { scene } = table.game;
  if (scene) table.byGm({ type: 'scene.end', scene: scene.id });
  table.byGm({ type: 'scene.start', plan: { game: 'tic', readAloud: 'The vault is cold.' } });
  return table;
}

test('the stage holds the read-aloud text, and then the latest line of the story', () => {
  const table = inTheVault();
  expect(wordsOn(table)).toBe('The vault is cold.');
  narrate(table, 'A door opens.');
  cry(table, 'Who is there?');
  expect(wordsOn(table)).toBe('Who is there?');
  table.byGm({ type: 'scene.end', scene: table.game.scene.id });
  expect(wordsOn(table)).toBeNull();
});

test('whispers and table talk reach no stage, not even that of the GM who wrote them', () => {
  const table = inTheVault();
  narrate(table, 'A door opens.');
  table.byGm({ type: 'talk.say', text: 'Pizza is here' });
  table.byGm({ type: 'talk.whisper', to: [table.ana.seat], text: 'It is your brother' });
  for (const audience of AUDIENCES) expect(wordsOn(table, audience)).toBe('A door opens.');

  const whispered = { id: 'e1', by: null, body: { kind: 'talk.whisper', to: [], text: 'Psst' } };
  expect(momentOf({ view: null, entries: [whispered], tumbling: [] }).line).toBeNull();
});

test('a roll holds the stage through a cry, gives it up to the GM, and is then forgotten', () => {
  const table = inTheVault();
  narrate(table, 'A door opens.');
  const { id } = table.call(6).play(table.ana, 'words', 2);
  expect(live(table)).toMatchObject({ kind: 'roll', line: null });
  cry(table, 'No!');
  expect([live(table).kind, wordsOn(table)]).toEqual(['roll', 'No!']);

  narrate(table, 'The guard laughs.');
  expect(live(table)).toMatchObject({ kind: 'scene', roll: { id } });
  for (const text of ['One', 'Two', 'Three']) cry(table, text);
  expect(live(table).roll).toBeUndefined();

  table.byGm({ type: 'tic.overrule', roll: id, outcome: 'cost' });
  expect(live(table)).toMatchObject({ kind: 'roll', line: null });
});

test('a line in a pip round lasts until the next turn', () => {
  const table = new PipTable().dealBoth(3, 3).playersAct();
  narrate(table, 'The mast cracks.');
  expect(wordsOn(table)).toBe('The mast cracks.');
  table.act(table.ana);
  expect(wordsOn(table)).toBeNull();
});

test('the answer to a debt stays on every stage until the story goes on', () => {
  const table = inTheVault();
  table.byGm({ type: 'ledger.add', character: table.ana.character, text: 'Come back by dawn' });
  const item = table.game.ledger[0].id;
  table.byGm({ type: 'ledger.callIn', item });
  table.byGm({ type: 'ledger.leaveStanding', item });
  table.byGm({ type: 'talk.say', text: 'Ouch' });
  for (const audience of AUDIENCES) {
    expect(live(table, audience)).toMatchObject({ kind: 'debt', fate: 'left' });
  }
  narrate(table, 'He walks away.');
  expect(live(table).kind).toBe('scene');
});

test('a line does not come back once a debt has had the stage', () => {
  const table = inTheVault();
  table.byGm({ type: 'ledger.add', character: table.ana.character, text: 'Come back by dawn' });
  const item = table.game.ledger[0].id;
  cry(table, 'Who is there?');
  table.byGm({ type: 'ledger.callIn', item });
  table.byGm({ type: 'ledger.leaveStanding', item });
  table.byGm({ type: 'ledger.add', character: table.ana.character, text: 'And bring wine' });
  expect([live(table).kind, wordsOn(table)]).toEqual(['scene', 'The vault is cold.']);
});

test('a bargain that comes true is told beside the roll that it follows', () => {
  const table = inTheVault();
  const owed = { kind: 'bargain', character: table.ana.character, text: 'Her mule dies' };
  const bargain = table.byGm({ type: 'ledger.add', ...owed }).created;
  table.call(5).choose(table.ana, 'words').roll(table.ana, 'words', 2);
  table.byGm({ type: 'pips.fulfil', bargain });
  expect([live(table).kind, wordsOn(table)]).toEqual(['roll', 'Her mule dies']);
});

test('a scene with no words of its own opens on who is there', () => {
  const table = new TicTable();
  table.byGm({ type: 'scene.start', plan: { game: 'tic', npcs: [{ name: 'Orsini' }] } });
  expect(live(table).line.entry.body).toMatchObject({ npcs: [{ name: 'Orsini' }] });
  narrate(table, 'He turns.');
  expect(wordsOn(table)).toBe('He turns.');
});

test('a defeat leaves the stage when it is lifted, and returns when that is undone', () => {
  const table = new TicTable();
  const opponent = table.byGm({ type: 'tic.addNpc', name: 'Guard' }).created;
  const { id: roll } = table.call(1, { opponent }).play(table.ana, 'violence', 4);
  table.byGm({ type: 'tic.defeat', roll, defeat: { kind: 'down' } });
  table.byGm({ type: 'tic.liftDefeat', roll, loser: opponent });
  expect(live(table).line).toBeNull();
  table.undo();
  expect(live(table).line.entry.body.kind).toBe('tic.defeat');
  table.byGm({ type: 'tic.editNpc', npc: opponent, tags: [] });
  expect(live(table).line).toBeNull();
});
