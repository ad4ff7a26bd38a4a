import { describe, expect, test } from 'vitest';
import { dangerWarning, waitingOn } from '../../index.ts';
import { PipTable } from './testing/pip-table.ts';

describe('preparation', () => {
  test('a pip scene needs no field, and has Danger Level 2', () => {
    const table = new PipTable();
    table.byGm({ type: 'scene.start', plan: { game: 'pips' } });
    expect(table.game.pips.scene).toMatchObject({ dangerLevel: 2, phase: 'questions' });
  });

  test('fewer dangers than the Danger Level gets a warning, not a block', () => {
    const table = new PipTable({ dangerLevel: 4 });
    expect(dangerWarning(table.view())).toMatch(/at least 4 dangers.*only 3/);
    table.byGm({ type: 'pips.addDanger', scene: table.scene, name: 'Kraken', hidden: true });
    expect(dangerWarning(table.view())).toBeNull();
  });

  test('players ask their questions before anyone rolls', () => {
    const table = new PipTable();
    const { seat, character } = table.ana;
    const early = table.refusal(seat, { type: 'pips.roll', scene: table.scene, character });
    expect(early.message).toBe('The GM has not called the roll yet.');
  });

  test('each player rolls white, white and red, once for the scene', () => {
    const table = new PipTable();
    const { seat, character } = table.ana;
    table.roll(table.ana, [5, 2, 3]);
    expect(table.lastHeadline).toBe('Ana rolls white 5 and 2, red 3');
    expect(table.refusal(seat, { type: 'pips.roll', scene: table.scene, character }).message).toBe(
      'Ana has rolled for this scene.',
    );
  });

  test("nobody rolls for another player's character but the GM, and the feed says so", () => {
    const table = new PipTable();
    table.roll(table.ana, [1, 1, 1]);
    const roll = {
      type: 'pips.roll',
      scene: table.scene,
      character: table.bruno.character,
    } as const;
    expect(table.refusal(table.ana.seat, roll).code).toBe('forbidden');
    table.byGm(roll, [1, 2, 3]);
    expect(table.lastHeadline).toMatch(/^Bruno \(played by the GM\) rolls/);
  });

  test('the first round opens once everyone has chosen', () => {
    const table = new PipTable();
    table.deal(table.ana, 3);
    expect(waitingOn(table.view())).toEqual([
      { character: table.bruno.character, toDo: 'to roll pip dice' },
    ]);
    table.deal(table.bruno, 1);
    expect(table.phase).toBe('dangers');
  });
});

describe('when everyone starts at 0', () => {
  test('bargains are invited again, on the same dice', () => {
    const table = new PipTable().dealBoth(0, 0);
    expect(table.phase).toBe('rolling');
    table.bargain(table.ana);
    table.deduct(table.bruno);
    expect([table.phase, table.actions(table.ana)]).toEqual(['dangers', 2]);
  });

  test('failing that, the dangers act and the GM judges once', () => {
    const table = new PipTable().dealBoth(0, 0);
    table.deduct(table.ana).deduct(table.bruno).threaten('Storm');
    expect(table.playersAct().phase).toBe('judgement');
    expect(() => table.nextRound()).toThrow('dangers never get the final move');
  });
});

describe('absent and late players', () => {
  test('the GM can begin without a player, who then enters at the next round', () => {
    const table = new PipTable();
    table.deal(table.ana, 3).byGm({ type: 'pips.begin', scene: table.scene });
    expect(table.feed().at(-1)?.body).toMatchObject({ without: [{ name: 'Bruno' }] });

    table.deal(table.bruno, 2).playersAct();
    expect(table.whyNotAct(table.bruno)).toBe('Bruno enters at the next round.');
    table.act(table.ana).nextRound().playersAct().act(table.ana);
    expect(table.up).toEqual(['Bruno']);
  });

  test("a late joiner's pips keep a spent scene going", () => {
    const table = new PipTable().dealBoth(1, 0).playersAct();
    table.act(table.ana);
    const cleo = table.player('Cleo');
    expect(table.deal(cleo, 2).nextRound().playersAct().up).toEqual(['Cleo']);
  });

  test('the GM cannot begin before anyone has pips', () => {
    const table = new PipTable();
    table.roll(table.ana, [1, 2, 3]);
    expect(table.refusal(table.gm, { type: 'pips.begin', scene: table.scene }).code).toBe(
      'not-now',
    );
  });
});

test('a player cannot get a second roll by retiring their character', () => {
  const table = new PipTable();
  const retire = { type: 'cast.retire', character: table.roll(table.ana, [1, 1, 6]).ana.character };
  expect(table.refusal(table.ana.seat, retire).message).toContain('only the GM');
  expect(table.attempt(table.gm, retire).ok).toBe(true);
});
