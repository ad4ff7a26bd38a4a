import { describe, expect, test } from 'vitest';
import {
  cancelledAs,
  currentDangerLevel,
  must,
  onlyEndingIsLeft,
  reasonToEndScene,
  suggestedStakes,
  waitingOn,
  wordsFor,
} from '../../index.ts';
import { PipTable } from './testing/pip-table.ts';

function tag(table, { character }, on = true, tag = 'down') {
  table.byGm({ type: 'cast.tag', character, tag, on });
}

const WAYS_OUT = {
  'is tagged Down': (table) => tag(table, table.bruno),
  'is retired': (table) => table.byGm({ type: 'cast.retire', character: table.bruno.character }),
  'sits out': (table) =>
    table.byGm({ type: 'pips.sitOut', scene: table.scene, character: table.bruno.character }),
};

describe.each(Object.entries(WAYS_OUT))('when the last one awaited %s', (_way, takeOut) => {
  test('the first round opens', () => {
    const table = new PipTable();
    takeOut(table.deal(table.ana, 3));
    expect([table.phase, table.lastHeadline]).toEqual(['dangers', 'Round 1: the dangers act']);
  });

  test('Judgement opens, in the state that is sent and in the feed, and undo closes it', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    const before = table.act(table.ana).game;
    takeOut(table);
    expect(table.view('spectator').game.pips.scene?.phase).toBe('judgement');
    expect(table.lastHeadline).toBe('Judgement of round 1');

    table.undo();
    expect(table.game).toEqual(before);
    expect(table.feed().find(({ body }) => body.kind === 'pips.judgement')?.mark).toBe('undone');
  });
});

describe('someone who can act again during Judgement', () => {
  function judgedWithoutBruno() {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    tag(table.act(table.ana), table.bruno);
    return table;
  }

  test('gets their turn, and the feed says that the round goes on', () => {
    const table = judgedWithoutBruno();
    tag(table, table.bruno, false);
    expect([table.game.pips.scene?.phase, table.up]).toEqual(['players', ['Bruno']]);
    expect(table.lastHeadline).toBe('The round goes back to the players');
  });

  test("waits for the next round, after the GM's first mark", () => {
    const table = judgedWithoutBruno();
    table.byGm({ type: 'pips.markAction', turn: table.turn(table.ana), mark: 'full' });
    tag(table, table.bruno, false);
    expect([table.phase, table.up]).toEqual(['judgement', []]);
    expect(table.nextRound().playersAct().act(table.ana).up).toEqual(['Bruno']);
  });
});

describe('a player who leaves their seat', () => {
  const leave = (table, { seat }) => table.send(seat, { type: 'seat.remove', seat });

  test('before rolling is not waited for, and undo takes back the round but not the leaving', () => {
    const table = new PipTable();
    leave(table.deal(table.ana, 3), table.bruno);
    expect(table.phase).toBe('dangers');

    table.undo();
    const marks = table
      .feed()
      .slice(-3, -1)
      .map(({ body, mark }) => [body.kind, mark]);
    expect(marks).toEqual([
      ['seat.left', undefined],
      ['pips.round', 'undone'],
    ]);
    table.send(table.ana.seat, { type: 'talk.say', text: 'Wait for my friend' });
    expect(waitingOn(table.view())).toEqual([{ character: null, toDo: 'to begin' }]);
  });

  test('during a pause opens no round', () => {
    const table = new PipTable();
    table.deal(table.ana, 3).send(table.bruno.seat, { type: 'safety.pause' });
    leave(table, table.bruno);
    expect(table.phase).toBe('rolling');
  });

  test('with pips in hand leaves their turns to the GM', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    leave(table.act(table.ana), table.bruno);
    expect(waitingOn(table.view())).toEqual([{ character: null, toDo: 'to play for Bruno' }]);
  });
});

describe('when nobody can act', () => {
  test('but pips are left, everything says who is out, and nothing says that the pips are gone', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    tag(table, table.ana);
    WAYS_OUT['sits out'](table);
    const why = 'Nobody can act: Ana and Bruno are out of the scene';
    expect(wordsFor(must(table.feed().at(-1))).details).toEqual([`${why}.`]);
    expect(reasonToEndScene(table.view())).toContain(why);
    expect(() => table.nextRound()).toThrow(why);
  });

  test('while the dangers act, the GM is led to Judgement', () => {
    const table = new PipTable().dealBoth(3, 0);
    tag(table, table.ana);
    expect(() => table.threaten('Storm')).toThrow('Nobody can act: Ana is out of the scene');
    expect(waitingOn(table.view())).toEqual([{ character: null, toDo: 'to go on to Judgement' }]);
    expect(onlyEndingIsLeft(table.playersAct().view())).toBe(true);
  });

  test('from the start, the GM is asked to bring someone in or end the scene', () => {
    const table = new PipTable();
    tag(table, table.ana, true, 'lost');
    tag(table, table.bruno, true, 'dead');
    table.byGm({ type: 'pips.callRoll', scene: table.scene });
    expect(waitingOn(table.view())).toEqual([
      { character: null, toDo: 'to bring someone in, or end the scene' },
    ]);
    expect(onlyEndingIsLeft(table.view())).toBe(true);

    tag(table, table.ana, false, 'lost');
    expect(table.deal(table.ana, 2).phase).toBe('dangers');
  });
});

test('a Danger Level set in round 1 is in force, and suggests its Stakes, from round 2', () => {
  const table = new PipTable().dealBoth(3, 3);
  const inForce = () => [currentDangerLevel(table.game), suggestedStakes(table.game)];
  table.byGm({ type: 'pips.setDangerLevel', scene: table.scene, dangerLevel: 4 });
  expect(table.lastHeadline).toBe('From the next round: Danger Level 4, lethal');
  expect(inForce()).toEqual([2, 8]);
  table.playersAct().pass(table.ana).pass(table.bruno).nextRound();
  expect(inForce()).toEqual([4, 12]);
});

describe('a turn that no longer counts says why', () => {
  const cancelled = (table) =>
    table.feed().flatMap((entry) => cancelledAs(entry, table.feed()) ?? []);

  test('by naming who took it back', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    table
      .act(table.ana)
      .send(table.ana.seat, { type: 'pips.takeBack', turn: table.turn(table.ana) });
    expect(table.lastHeadline).toBe('Ana takes back their turn; 3 actions left');
    table.pass(table.ana).byGm({ type: 'pips.takeBack', turn: table.turn(table.ana) });
    expect(table.lastHeadline).toBe("The GM takes back Ana's turn; 3 actions left");
    expect(cancelled(table)).toEqual(['Taken back by Ana', 'Taken back by the GM']);
  });

  test("when the GM withdraws a call, by returning its helper's pip", () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    const { ana, bruno } = table.act(table.ana).pass(table.bruno);
    const call = must(table.byGm({ type: 'tic.call', characters: [ana.character] }, [4]).created);
    const answer = { call, choice: 'words' } as const;
    table.send(ana.seat, { type: 'tic.choose', ...answer, character: ana.character });
    table.send(bruno.seat, {
      type: 'tic.assist',
      ...answer,
      character: bruno.character,
      lead: ana.character,
    });
    table.byGm({ type: 'tic.withdraw', call });

    expect(table.headlines().slice(-2)).toEqual([
      "Bruno's help comes to no roll, so the pip is returned; 3 actions left",
      'The round goes back to the players',
    ]);
    expect(cancelled(table)).toEqual(['Replaced', 'Pip returned']);
  });
});
