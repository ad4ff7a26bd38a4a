import { describe, expect, test } from 'vitest';
import { dangerWarning, reasonToEndScene, wordsFor } from '../../index.ts';
import { PipTable } from './testing/pip-table.ts';

describe('the dangers act', () => {
  test('once each, and more than the Danger Level gets a warning', () => {
    const table = new PipTable().dealBoth(3, 3);
    table.threaten('Cannon fire', table.ana);
    table.threaten('Boarders');
    expect(() => table.threaten('Boarders')).toThrow('already acted in this round');
    expect(dangerWarning(table.view())).toBeNull();
    table.threaten('Storm');
    expect(dangerWarning(table.view())).toMatch(/more than Danger Level 2/);
  });

  test('unless they are defeated', () => {
    const table = new PipTable().dealBoth(3, 3);
    table.byGm({ type: 'pips.defeatDanger', danger: table.danger('Storm') });
    expect(() => table.threaten('Storm')).toThrow('Storm has been defeated.');
  });

  test('before the players, never after', () => {
    const table = new PipTable().dealBoth(3, 3);
    expect(table.whyNotAct(table.ana)).toBe('The dangers are still acting.');
    expect(() => table.playersAct().threaten('Storm')).toThrow('The players are acting now.');
  });
});

describe('the players act', () => {
  test('in seat order, once each, for a pip', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    expect(table.whyNotAct(table.bruno)).toBe("It is Ana's turn.");
    table.act(table.ana);
    expect(table.whyNotAct(table.ana)).toBe('Ana has had a turn in this round.');
    expect([table.actions(table.ana), table.actions(table.bruno)]).toEqual([2, 3]);
  });

  test('in the order that the GM arranges', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    table.byGm({ type: 'pips.setOrder', order: [table.bruno.character] });
    expect(table.lastHeadline).toBe('The turn order is now Bruno and Ana');
    expect(table.up).toEqual(['Bruno']);
  });

  test('in any order, as an option', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    table.byGm({ type: 'pips.setOptions', order: 'any' });
    expect(table.act(table.bruno).up).toEqual(['Ana']);
  });

  test('a character at 0 is skipped, but can be targeted and protected', () => {
    const table = new PipTable().dealBoth(0, 4);
    const threat = table.threaten('Cannon fire', table.ana);
    expect(table.playersAct().whyNotAct(table.ana)).toBe('Ana has no pips left.');
    table.act(table.bruno, threat);
    expect(table.headlines()).toContain(
      'Bruno counters Cannon fire to protect Ana; 3 actions left',
    );
  });

  test('an action meant for a past round is refused, and costs nothing', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    const { seat, character } = table.ana;
    const late = { type: 'pips.act', round: table.round, character };
    table.pass(table.ana).pass(table.bruno).nextRound().playersAct();
    expect(table.refusal(seat, late)).toEqual({ code: 'stale', message: 'That round is over.' });
    expect(table.actions(table.ana)).toBe(3);
  });

  test.each([
    ['free', 3],
    ['burns', 2],
  ] as const)('when passing is "%s", 3 pips become %i', (passing, left) => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    table.byGm({ type: 'pips.setOptions', passing });
    expect(table.pass(table.ana).actions(table.ana)).toBe(left);
  });

  test('the GM can skip an absent player at no cost, or act for them, and the feed says so', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    table.byGm({ type: 'pips.setOptions', passing: 'burns' });
    table.byGm({ type: 'pips.skip', round: table.round, character: table.bruno.character });
    expect(table.whyNotAct(table.bruno)).toBe('Bruno was skipped in this round.');
    table.byGm({ type: 'pips.act', round: table.round, character: table.ana.character });
    expect(table.headlines().slice(-3)).toEqual([
      'The GM skips Bruno; 3 actions left',
      'Ana (played by the GM) acts; 2 actions left',
      'Judgement of round 1',
    ]);
  });
});

describe('taking an action back', () => {
  function judged() {
    const table = new PipTable().dealBoth(3, 3);
    const threat = table.threaten('Storm');
    table.playersAct().act(table.ana).act(table.bruno);
    const takeBack = { type: 'pips.takeBack', turn: table.turn(table.ana) } as const;
    return { table, threat, takeBack };
  }

  test('returns the pip, strikes the entry and reopens the round', () => {
    const { table, takeBack } = judged();
    expect(table.refusal(table.bruno.seat, takeBack).code).toBe('forbidden');
    table.send(table.ana.seat, takeBack);
    expect([table.actions(table.ana), table.up]).toEqual([3, ['Ana']]);
    expect(table.feed().find(({ id }) => id === takeBack.turn)?.mark).toBe('struck');
  });

  test("ends at the GM's first mark", () => {
    const { table, threat, takeBack } = judged();
    table.byGm({ type: 'pips.markThreat', threat, mark: 'lands' });
    expect(table.refusal(table.ana.seat, takeBack).message).toMatch(/begun to judge/);
  });

  test('ends with the round', () => {
    const { table, takeBack } = judged();
    expect(table.nextRound().refusal(table.ana.seat, takeBack).code).toBe('stale');
  });

  test('is never allowed after a roll', () => {
    const { table, takeBack } = judged();
    table.byGm({ type: 'pips.tossCoin', scene: table.scene }, [2]);
    expect(table.lastHeadline).toBe('The GM tosses a coin: tails');
    expect(table.refusal(table.ana.seat, takeBack).message).toMatch(/after a roll/);
  });

  test('keeps a change that the GM has made to the pips since', () => {
    const { table, takeBack } = judged();
    table.byGm({
      type: 'pips.setPips',
      scene: table.scene,
      character: table.ana.character,
      pips: 8,
    });
    table.send(table.ana.seat, takeBack);
    expect(table.actions(table.ana)).toBe(9);
  });
});

describe('Judgement', () => {
  test('opens by itself, and flags the threats that nobody countered', () => {
    const table = new PipTable().dealBoth(3, 3);
    const cannon = table.threaten('Cannon fire');
    table.threaten('Boarders', table.bruno);
    table.playersAct().act(table.ana, cannon).pass(table.bruno);
    expect(table.feed().slice(-1).map(wordsFor)).toEqual([
      { headline: 'Judgement of round 1', details: ['Likely to land: Boarders against Bruno.'] },
    ]);
  });

  test('marks are for actions, and only in Judgement', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    const mark = (turn: string) => ({ type: 'pips.markAction', turn, mark: 'partial' }) as const;
    expect(table.act(table.ana).refusal(table.gm, mark(table.turn(table.ana))).code).toBe(
      'not-now',
    );
    table.pass(table.bruno).byGm(mark(table.turn(table.ana)));
    expect(table.lastHeadline).toBe("Ana's action works in part");
    expect(table.refusal(table.gm, mark(table.turn(table.bruno))).code).toBe('stale');
  });

  test('a new Danger Level applies from the next round', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    table.byGm({ type: 'pips.setDangerLevel', scene: table.scene, dangerLevel: 4 });
    expect(table.game.pips.scene?.round?.dangerLevel).toBe(2);
    table.pass(table.ana).pass(table.bruno).nextRound();
    expect(table.game.pips.scene?.round).toMatchObject({ number: 2, dangerLevel: 4, threats: [] });
  });

  test('after the last pip comes Judgement, and then no danger phase', () => {
    const table = new PipTable().dealBoth(1, 1).playersAct();
    expect(table.act(table.ana).act(table.bruno).phase).toBe('judgement');
    expect(() => table.nextRound()).toThrow('dangers never get the final move');
    expect(reasonToEndScene(table.view())).toMatch(/Nobody has a pip left/);
  });

  test('ending the scene is suggested when everyone passed, or no danger remains', () => {
    const table = new PipTable({ dangers: [{ name: 'Storm' }] }).dealBoth(3, 3).playersAct();
    expect(reasonToEndScene(table.pass(table.ana).pass(table.bruno).view())).toBe(
      'Everyone passed.',
    );
    table.nextRound().playersAct().act(table.ana).pass(table.bruno);
    expect(reasonToEndScene(table.view())).toBeNull();
    table.byGm({ type: 'pips.defeatDanger', danger: table.danger('Storm') });
    expect(reasonToEndScene(table.view())).toBe('No danger remains.');
  });

  test('undo takes back the last action, and the Judgement that it opened', () => {
    const table = new PipTable().dealBoth(1, 1).playersAct();
    const before = table.act(table.ana).game;
    table.act(table.bruno).undo();
    expect(table.game).toEqual(before);
    expect(table.lastHeadline).toBe("The GM undid Bruno's action");
  });
});
