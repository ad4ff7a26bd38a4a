import { describe, expect, test } from 'vitest';
import { anyPipLeft, waitingOn } from '../../index.ts';
import { PipTable } from './testing/pip-table.ts';

function sitOut(table, { character }, out = true) {
  return { type: 'pips.sitOut', scene: table.scene, character, out };
}

describe('someone who sits out', () => {
  test('is not waited for before the first round', () => {
    const table = new PipTable();
    table.deal(table.ana, 3).byGm(sitOut(table, table.bruno));
    expect(table.phase).toBe('dangers');
    expect(waitingOn(table.view())).toEqual([{ character: null, toDo: 'to play the dangers' }]);
  });

  test('gets no turn in any round, and the feed says who decided it', () => {
    const table = new PipTable().dealBoth(3, 3).playersAct();
    table.act(table.ana).byGm(sitOut(table, table.bruno));
    expect(table.headlines()).toContain('The GM sits Bruno out');
    expect(table.phase).toBe('judgement');
    expect(table.nextRound().playersAct().whyNotAct(table.bruno)).toBe('Bruno is sitting out.');
    expect(table.act(table.ana).phase).toBe('judgement');
  });

  test('comes back by their own choice, with the same pips, at the next round', () => {
    const table = new PipTable().dealBoth(3, 4).playersAct();
    table.byGm(sitOut(table, table.bruno));
    table.send(table.bruno.seat, sitOut(table, table.bruno, false));
    expect(table.lastHeadline).toBe('Bruno comes back into the scene');
    expect(table.whyNotAct(table.bruno)).toBe('Bruno enters at the next round.');
    table.act(table.ana).nextRound().playersAct().act(table.ana).act(table.bruno);
    expect(table.actions(table.bruno)).toBe(3);
  });

  test('does not keep the dangers going with their pips', () => {
    const table = new PipTable().dealBoth(1, 4).playersAct();
    table.act(table.ana).byGm(sitOut(table, table.bruno));
    expect(anyPipLeft(table.game)).toBe(false);
    expect(() => table.nextRound()).toThrow('dangers never get the final move');
  });

  test('was not sent out by another player', () => {
    const table = new PipTable().dealBoth(3, 3);
    expect(table.refusal(table.ana.seat, sitOut(table, table.bruno)).code).toBe('forbidden');
  });
});
