import { expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { TicTable } from '../games/tic/testing/tic-table.ts';
import { recap, takingDown } from '../index.ts';
import { TestRoom } from '../testing/index.ts';

const picture = 'i0123456789';
const HANDOUT = { title: 'WRONG letter', text: 'WRONG words', picture };
const SCENE = { title: 'WRONG place', readAloud: 'WRONG words', picture };
const PIP_SCENE = { ...SCENE, game: 'pips', timeframe: 'WRONG', dangers: [{ name: 'WRONG' }] };

const start = (room, plan) => room.send(room.gm, { type: 'scene.start', plan }).created;

function reveal(room) {
  const handout = room.send(room.gm, { type: 'prep.saveHandout', plan: HANDOUT }).created;
  room.send(room.gm, { type: 'handout.reveal', handout, plan: HANDOUT });
  return handout;
}

async function allThatPlayersSee(room) {
  const [view, feed] = [room.view('player'), room.feed('player')];
  const seen = [JSON.stringify([view, feed]), ...room.headlines('player')];
  for await (const part of recap(view, [feed], () => '')) seen.push(part);
  return seen.join();
}

test.each([
  ['a handout', reveal],
  [
    'a handout that was put away',
    (room) => room.send(room.gm, { type: 'handout.putAway', handout: reveal(room) }),
  ],
  ['a TIC scene', (room) => start(room, { ...SCENE, game: 'tic', npcs: [{ name: 'WRONG' }] })],
  ['a pip scene', (room) => start(room, PIP_SCENE)],
  [
    'a scene that was ended',
    (room) => room.send(room.gm, { type: 'scene.end', scene: start(room, PIP_SCENE) }),
  ],
  [
    'a change to a scene',
    (room) =>
      room.send(room.gm, { type: 'scene.edit', scene: start(room, { game: 'tic' }), ...SCENE }),
  ],
])('undoing %s leaves the players nothing of it', async (_what, show) => {
  const room = new TestRoom();
  show(room);
  expect(await allThatPlayersSee(room)).toContain('WRONG');

  while (room.view().gm.undo) room.undo();
  expect(await allThatPlayersSee(room)).not.toMatch(/WRONG|i0123456789/);
});

test.each([
  [
    'its reveal',
    (table) => table.byGm({ type: 'pips.revealDanger', danger: table.danger('WRONG') }),
  ],
  ['a threat out of hiding', (table) => table.threaten('WRONG')],
])('a danger is hidden again when %s is undone', async (_what, show) => {
  const table = new PipTable({ dangers: [{ name: 'WRONG', hidden: true }] }).dealBoth(1, 1);
  show(table);
  expect(await allThatPlayersSee(table)).toContain('WRONG');
  expect(table.view().gm.undo.label).toContain('WRONG');
  table.undo();
  expect(await allThatPlayersSee(table)).not.toContain('WRONG');
});

test('only the GM is told which handout Undo withdraws', () => {
  const room = new TestRoom();
  reveal(room);
  expect(room.view().gm.undo.label).toBe('revealing WRONG letter');
  room.undo();
  expect(room.headlines('spectator')).toEqual([
    'A handout was shown',
    'The GM undid revealing a handout',
  ]);
});

test('taking down works in a pause, however much has happened since, and spares a rewrite', async () => {
  const room = new TestRoom();
  const scene = start(room, { ...SCENE, game: 'tic' });
  reveal(room);
  room.send(room.gm, { type: 'scene.edit', scene, title: 'The garden' });
  room.send(room.gm, { type: 'tic.call' });
  room.send(room.gm, { type: 'safety.pause' });

  for (const entry of room.feed().slice(0, 2)) {
    for (const command of takingDown(room.game, entry)) room.send(room.gm, command);
  }
  expect(room.game.scene).toMatchObject({ title: 'The garden', readAloud: '', picture: null });
  expect(room.game.tic.calls).toHaveLength(1);

  const rewrite = room.feed().find(({ body }) => body.kind === 'scene.changed');
  room.send(room.gm, { type: 'talk.remove', entry: rewrite.id });
  expect(await allThatPlayersSee(room)).not.toMatch(/WRONG|i0123456789/);
});

function bargaining(settle) {
  const table = new PipTable();
  table.byGm({ type: 'pips.callRoll', scene: table.scene });
  table.roll(table.ana, [5, 4, 3]);
  settle(table, table.bargain(table.ana, 'WRONG price'));
  return table;
}

function threatening() {
  const table = new PipTable({ dangers: [{ name: 'Fog' }] }).dealBoth(1, 1);
  const threat = { round: table.round, danger: table.danger('Fog'), text: 'WRONG words' };
  table.byGm({ type: 'pips.threaten', ...threat });
  return table;
}

function promising() {
  const table = new TicTable().call(5);
  table.play(table.ana, 'words', 5);
  table.take('cost', { text: 'WRONG words' });
  return table;
}

const SAID_IN_PLAY = {
  'a bargain that was paid': () =>
    bargaining((table, bargain) => table.byGm({ type: 'pips.fulfil', bargain })),
  'a bargain that was carried over': () =>
    bargaining((table) => table.byGm({ type: 'scene.end', scene: table.scene, owed: 'carry' })),
  'a threat': threatening,
  'a call': () => new TicTable().call(5, { reason: 'WRONG reason', fumble: 'WRONG fumble' }),
  'a consequence': promising,
};

test.each(Object.keys(SAID_IN_PLAY))('the words of %s can all be taken down', async (what) => {
  const table = SAID_IN_PLAY[what]();
  table.byGm({ type: 'safety.pause' });
  const worded = table.feed().filter((entry) => JSON.stringify(entry).includes('WRONG'));
  expect(worded).not.toEqual([]);
  for (const entry of worded.reverse()) {
    for (const command of takingDown(table.game, entry)) table.byGm(command);
  }
  expect(await allThatPlayersSee(table)).not.toContain('WRONG');
});
