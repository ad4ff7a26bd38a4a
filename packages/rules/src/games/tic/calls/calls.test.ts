import { describe, expect, test } from 'vitest';
import { callShown } from '../../../moment/dice.ts';
import { TicTable } from '../testing/tic-table.ts';
import { announcementOf } from './call.ts';

describe('a call', () => {
  test('in free play opens a TIC scene, at d8 unless a size is picked', () => {
    const table = new TicTable().call(5);
    expect(table.game.scene.game).toBe('tic');
    expect(table.view('spectator').game.tic.calls[0].results).toEqual([{ sides: 8, face: 5 }]);
  });

  test('rolls each distinct size once, smallest first, and each Choice faces its own', () => {
    const choiceStakes = { words: 12, absence: 12, chaos: 4 };
    const table = new TicTable().call([3, 6, 11], { choiceStakes });
    expect(table.open.results.map(({ sides }) => sides)).toEqual([4, 8, 12]);
    expect(table.play(table.ana, 'words', 9).against).toEqual({ sides: 12, face: 11 });
  });

  test('can close a Choice, but not all five', () => {
    const table = new TicTable().call(5, { closed: ['words'] });
    expect(table.whyRefused(table.ana, 'tic.choose', 'words')).toBe(
      'The GM has closed this Choice.',
    );
    const closed = ['violence', 'words', 'patience', 'chaos', 'absence'];
    expect(() => new TicTable().call([], { closed })).toThrow('at least one Choice');
  });

  test('shows a Choice to all, which can change until the roll', () => {
    const table = new TicTable().call(5);
    table.choose(table.ana, 'words').choose(table.ana, 'absence');
    expect(table.view('spectator').game.tic.calls[0].attempts).toMatchObject([
      { choice: 'absence' },
    ]);
    expect(table.whyRefused(table.ana, 'tic.roll', 'words')).toBe('That Choice has changed.');
  });

  test('serves one attempt', () => {
    const table = new TicTable().call(5);
    const late = { type: 'tic.choose', ...table.answer(table.bruno), choice: 'words' };
    table.play(table.ana, 'words', 9);
    expect(table.refusal(table.bruno.seat, late).message).toBe('That call is over.');
  });

  test('keeps its number when someone backs away', () => {
    const table = new TicTable().call(8);
    table.choose(table.ana, 'words');
    table.send(table.ana.seat, { type: 'tic.standDown', ...table.answer(table.ana) });
    expect(table.play(table.bruno, 'violence', 9).against.face).toBe(8);
  });

  test('to a named character is theirs, and several can be open, each with its number', () => {
    const table = new TicTable();
    table.call(7, { characters: [table.ana.character] });
    expect(table.whyRefused(table.cleo, 'tic.choose', 'words')).toBe('This call is for another.');
    table.call(2, { characters: [table.bruno.character] });
    expect(table.play(table.bruno, 'violence', 5).against.face).toBe(2);
    expect(table.play(table.ana, 'words', 5).against.face).toBe(7);
  });

  test('where each rolls puts all against one result, and escalates at most once', () => {
    const table = new TicTable().call(6, { kind: 'each', stakes: 6 });
    const rolls = [table.ana, table.bruno, table.cleo].map((who) => table.play(who, 'words', 2));
    expect(rolls.map(({ against, helpers }) => [against.face, helpers.length])).toEqual([
      [6, 0],
      [6, 0],
      [6, 0],
    ]);
    expect(table.tic).toMatchObject({ stakes: 8, calls: [] });
  });

  test('is resized by a new open roll, which strikes the old one and refuses taps on it', () => {
    const table = new TicTable().call(5);
    const stale = { type: 'tic.choose', ...table.answer(table.ana), choice: 'words' };
    const resize = { type: 'tic.rollStakes', call: table.open.id };
    expect(table.refusal(table.gm, { ...resize, stakes: 8 }).message).toContain('rolled already');
    table.byGm({ ...resize, stakes: 12 }, [11]);

    const rolls = table.feed('player').filter(({ body }) => body.kind === 'tic.stakes');
    expect(rolls.map(({ mark }) => mark ?? null)).toEqual(['struck', null]);
    expect(table.refusal(table.ana.seat, stale)).toEqual({
      code: 'stale',
      message: 'The Stakes have changed. Look again.',
    });
  });

  test('is not needed to say yes, which changes no die', () => {
    const table = new TicTable().call(5);
    const { characters } = table.game;
    table.choose(table.ana, 'words').byGm({ type: 'tic.sayYes', call: table.open.id }, []);
    expect(table.game.characters).toEqual(characters);
    expect(table.tic).toMatchObject({ stakes: 8, calls: [] });
  });

  test('between two characters takes the die that the target resists with as its Stakes', () => {
    const table = new TicTable();
    table.call([], { characters: [table.ana.character], opponent: table.bruno.character });
    table.choose(table.ana, 'words');
    expect(table.whyRefused(table.ana, 'tic.roll', 'words')).toBe('Waiting for Bruno to resist.');
    const resist = { type: 'tic.resist', ...table.answer(table.bruno), choice: 'violence' };
    table.send(table.bruno.seat, resist, [11]);
    expect(table.roll(table.ana, 'words', 9).against).toEqual({ sides: 12, face: 11 });
  });

  test('between two characters shows no die for one Choice, unless the GM rolls instead', () => {
    const table = new TicTable();
    const sides = { characters: [table.ana.character], opponent: table.bruno.character };
    table.call([], { ...sides, stakes: 8, choiceStakes: { words: 6 } });
    expect(announcementOf(table.game, table.open).choiceStakes).toEqual({});
    expect(callShown(table.game, table.open, []).stakes.choiceStakes).toEqual({});
    table.byGm({ type: 'tic.rollStakes', call: table.open.id, stakes: 8 }, [2, 7]);
    expect(announcementOf(table.game, table.open).choiceStakes).toEqual({ words: 6 });
  });

  test('under choose first, waits for a Choice, which the Stakes then lock', () => {
    const table = new TicTable();
    table.byGm({ type: 'tic.setOptions', order: 'choose-first' });
    table.call([]).choose(table.ana, 'words');
    expect(table.whyRefused(table.ana, 'tic.roll', 'words')).toContain('roll the Stakes');
    table.byGm({ type: 'tic.rollStakes', call: table.open.id, stakes: 12 }, [12]);
    expect(table.whyRefused(table.ana, 'tic.choose', 'absence')).toBe('Words is locked in.');
    expect(table.roll(table.ana, 'words', 9).outcome).toBe('failure');
  });

  test('is answered for an absent player by the GM, and the feed says so; never by another player', () => {
    const table = new TicTable().call(5);
    const answer = { ...table.answer(table.ana), choice: 'words' };
    expect(table.refusal(table.bruno.seat, { type: 'tic.choose', ...answer }).code).toBe(
      'forbidden',
    );
    table.byGm({ type: 'tic.choose', ...answer });
    table.byGm({ type: 'tic.roll', ...answer }, [9]);
    expect(table.headlines('spectator').at(-1)).toContain('GM');
  });
});

describe('Chaos', () => {
  function chaos(terms = {}) {
    const table = new TicTable().call(7, terms);
    return table.choose(table.bruno, 'chaos');
  }
  const ruling = (table) => ({ type: 'tic.ruleChaos', ...table.answer(table.bruno) });

  test('waits for the GM, who can keep the number, and then it is locked', () => {
    const table = chaos();
    expect(table.whyRefused(table.bruno, 'tic.roll', 'chaos')).toContain('keep or resize');
    table.byGm(ruling(table), []);
    expect(table.whyRefused(table.bruno, 'tic.choose', 'words')).toBe('Chaos is locked in.');
    expect(table.roll(table.bruno, 'chaos', 9).against).toEqual({ sides: 8, face: 7 });
  });

  test('earns no free reroll, and a resize is for that attempt only', () => {
    const table = chaos({ kind: 'each' });
    expect(table.refusal(table.gm, { ...ruling(table), stakes: 8 }).message).toContain('no free');
    table.byGm({ ...ruling(table), stakes: 4 }, [2]);
    expect(table.roll(table.bruno, 'chaos', 3).against).toEqual({ sides: 4, face: 2 });
    expect(table.play(table.ana, 'words', 9).against).toEqual({ sides: 8, face: 7 });
    expect(table.tic.stakes).toBe(8);
  });

  test('keeps nobody waiting when the GM has said that it stands', () => {
    const table = chaos({ chaosStands: true });
    expect(table.roll(table.bruno, 'chaos', 9).outcome).toBe('clean');
  });
});
