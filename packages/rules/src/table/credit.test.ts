import { expect, test } from 'vitest';
import { must, wordsFor } from '../index.ts';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { TicTable } from '../games/tic/testing/tic-table.ts';
import {
  pipsCandidates,
  playAtRandom,
  seededRandom,
  allTicCandidates,
  TestRoom,
} from '../testing/index.ts';

function coGm(room: TestRoom, name: string) {
  const seat = room.join(name);
  room.send(room.gm, { type: 'seat.setRole', seat, role: 'gm' });
  return seat;
}

test('a co-GM is credited by name, and a GM who has none is "the GM"', () => {
  const table = new PipTable().dealBoth(3, 3).playersAct();
  const sam = coGm(table, 'Sam');
  const { scene, round, ana, bruno } = table;
  table.send(sam, { type: 'pips.act', round, character: ana.character });
  table.send(sam, { type: 'pips.setPips', scene, character: bruno.character, pips: 5 });
  table.send(sam, { type: 'undo', step: must(table.view().gm?.undo).step });
  table.send(sam, { type: 'seat.remove', seat: ana.seat });
  table.byGm({ type: 'pips.tossCoin', scene }, [1]);
  expect(table.headlines().slice(-5)).toEqual([
    'Ana (played by Sam) acts; 2 actions left',
    "Sam's ruling: Bruno has 5 actions, not 3",
    "Sam undid the change to Bruno's pips",
    'Sam removed Ana from the table',
    'The GM tosses a coin: heads',
  ]);
});

test('a co-GM who removes a message is named', () => {
  const room = new TestRoom();
  const entry = room.send(room.join('Ana'), { type: 'talk.say', text: 'Oops' }).created;
  room.send(coGm(room, 'Sam'), { type: 'talk.remove', entry });
  expect(room.headlines()).toContain('Sam removed a message');
});

test('a helper is credited to the GM who played them, whoever then rolls', () => {
  const table = new TicTable();
  const sam = coGm(table, 'Sam');
  table.call(3).choose(table.ana, 'words');
  table.send(sam, { type: 'tic.choose', ...table.answer(table.bruno), choice: 'words' });
  table.byGm({ type: 'tic.roll', ...table.answer(table.ana), choice: 'words' }, [2]);

  const { headline, details } = wordsFor(table.feed().findLast(({ receipt }) => receipt));
  expect(headline).toContain('Ana (played by the GM)');
  expect(details).toContain('Helped by Bruno (played by Sam).');
});

test.each([
  ['TIC', allTicCandidates],
  ['a pip scene', pipsCandidates],
])('in %s, no headline gives what a co-GM did to "the GM"', (_game, candidates) => {
  const table = new PipTable();
  if (candidates === allTicCandidates) table.byGm({ type: 'scene.end', scene: table.scene });
  const sam = coGm(table, 'Sam');
  const random = seededRandom(1);
  for (let step = 0; step < 600; step++) playAtRandom(table, candidates, random);

  const bySam = table.feed().filter(({ by }) => by?.seat === sam);
  const headlines = bySam.map((entry) => wordsFor(entry).headline);
  expect(headlines.filter((headline) => /\bGM\b/.test(headline))).toEqual([]);
  expect(headlines.filter((headline) => headline.includes('Sam')).length).toBeGreaterThan(10);
});
