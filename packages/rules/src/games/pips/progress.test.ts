import { expect, test } from 'vitest';
import { seededRandom } from '../../testing/index.ts';
import { knownDangers } from './dangers.ts';
import { PipTable } from './testing/pip-table.ts';

/** At Judgement, Ana has countered the Boarders, who have a track, and Bruno has only acted. */
function judging(track) {
  const table = new PipTable().dealBoth(3, 3);
  table.byGm({ type: 'pips.setProgress', danger: table.danger('Boarders'), ...track });
  const threat = table.threaten('Boarders');
  table.playersAct().act(table.ana, threat).act(table.bruno);
  const boarders = () => table.game.pips.scene.dangers[1];
  function mark(player, mark) {
    table.byGm({ type: 'pips.markAction', turn: table.turn(player), mark });
    return boarders().progress.filled;
  }
  return { table, mark, boarders };
}

test('a counter fills two segments in full and one in part, and a new mark replaces the old', () => {
  const { table, mark } = judging({ segments: 6, filled: 1 });
  expect(mark(table.bruno, 'full')).toBe(1);
  const marks = ['full', 'partial', 'fails', 'full', null];
  expect(marks.map((each) => mark(table.ana, each))).toEqual([3, 2, 1, 3, 1]);
  expect(table.lastHeadline).toBe('Progress against Boarders: 1 of 6');
});

test('a track stops when full, takes back only what was filled, and defeats nobody by itself', () => {
  const { table, mark, boarders } = judging({ segments: 4, filled: 3 });
  expect([mark(table.ana, 'full'), boarders().defeated]).toEqual([4, false]);
  expect(mark(table.ana, 'fails')).toBe(3);
});

test('the count follows from the marks that stand, in whatever order they were changed', () => {
  const worth = { full: 2, partial: 1, fails: 0 };
  const random = seededRandom(1);
  for (const start of [0, 1, 2]) {
    const table = new PipTable().dealBoth(3, 3);
    const danger = table.danger('Boarders');
    table.byGm({ type: 'pips.setProgress', danger, segments: 3, filled: start });
    const threat = table.threaten('Boarders');
    table.playersAct().act(table.ana, threat).act(table.bruno, threat);
    const turns = () => table.game.pips.scene.round.turns;
    for (let change = 0; change < 40; change++) {
      const turn = turns()[Math.floor(random() * 2)];
      const others = [...Object.keys(worth), null].filter((mark) => mark !== turn.mark);
      const mark = others[Math.floor(random() * others.length)];
      table.byGm({ type: 'pips.markAction', turn: turn.id, mark });
      const earned = turns().reduce((sum, each) => sum + (worth[each.mark] ?? 0), start);
      expect(table.game.pips.scene.dangers[1].progress.filled).toBe(Math.min(earned, 3));
    }
  }
});

test.each([
  { start: 0, segments: 3, left: 2 },
  { start: 0, segments: 1, left: 1 },
  { start: 1, segments: 4, left: 3 },
])('a full track that is cut to $segments still counts the mark that stands', (track) => {
  const { start, segments, left } = track;
  for (const failing of ['ana', 'bruno']) {
    const table = new PipTable().dealBoth(3, 3);
    const set = { type: 'pips.setProgress', danger: table.danger('Boarders') };
    const mark = (who, mark) =>
      table.byGm({ type: 'pips.markAction', turn: table.turn(table[who]), mark });
    table.byGm({ ...set, segments: start + 4, filled: start });
    const threat = table.threaten('Boarders');
    table.playersAct().act(table.ana, threat).act(table.bruno, threat);
    mark('ana', 'full');
    mark('bruno', 'full');
    table.byGm({ ...set, segments, filled: segments });
    mark(failing, 'fails');
    expect(table.game.pips.scene.dangers[1].progress.filled).toBe(left);
  }
});

test('a new mark takes nothing from a track that has replaced the one that it filled', () => {
  const { table, mark, boarders } = judging({ segments: 4 });
  const set = { type: 'pips.setProgress', danger: boarders().id };
  mark(table.ana, 'full');
  table.byGm({ ...set, segments: 0 });
  table.byGm({ ...set, segments: 6, filled: 3 });
  expect(mark(table.ana, 'fails')).toBe(3);
});

test('a track has whole segments within bounds, and can be taken away', () => {
  const { table, boarders } = judging({ segments: 4 });
  const set = { type: 'pips.setProgress', danger: boarders().id };
  expect(table.refusal(table.gm, { ...set, segments: 13 }).message).toMatch(/up to 12 whole/);
  expect(table.refusal(table.gm, { ...set, segments: 4, filled: 5 }).message).toMatch(/than full/);
  table.byGm({ ...set, segments: 0 });
  expect(boarders()).not.toHaveProperty('progress');
});

test("a hidden danger's track is nothing to the players until the danger is revealed", () => {
  const table = new PipTable({ dangers: [{ name: 'Kraken', hidden: true }] });
  const danger = table.danger('Kraken');
  const seen = () => [table.view('player'), table.feed('player')];
  const before = seen();
  table.byGm({ type: 'pips.setProgress', danger, segments: 6 });
  table.undo();
  table.byGm({ type: 'pips.setProgress', danger, segments: 4 });
  expect(seen()).toEqual(before);
  table.byGm({ type: 'pips.revealDanger', danger });
  expect(table.view('player').game.pips.scene.dangers[0].progress.segments).toBe(4);
});

test('a scene starts with the tracks beside its plan, and a hidden danger keeps its own secret', () => {
  const table = new PipTable();
  const dangers = [{ name: 'Guard' }, { name: 'Guard' }, { name: 'Kraken', hidden: true }];
  const tracks = [
    { name: 'Kraken', segments: 9 },
    { name: 'Guard', segments: 0 },
    { name: 'guard', segments: 3 },
    { name: 'Nobody', segments: 2 },
  ];
  const start = { type: 'scene.start', plan: { game: 'pips', dangers } };
  table.byGm({ ...start, tracks });
  const lengths = knownDangers(table.view('gm')).map(({ progress }) => progress?.segments);
  expect(lengths).toEqual([undefined, 3, 9]);
  expect(JSON.stringify([table.view('player'), table.feed('player')])).not.toContain('Kraken');

  const tooLong = { ...start, tracks: [{ name: 'Guard', segments: 13 }] };
  expect(table.refusal(table.gm, tooLong).message).toBe('A track has up to 12 whole segments.');
});
