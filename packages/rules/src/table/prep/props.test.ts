import { describe, expect, test } from 'vitest';
import { TestRoom } from '../../testing/index.ts';
import { portraitOf } from './props.ts';

const IMAGE = 'i0123456789';

describe('a handout', () => {
  const plan = { title: 'The letter', text: 'Come alone.', picture: IMAGE };

  function prepared() {
    const room = new TestRoom();
    const handout = room.send(room.gm, { type: 'prep.saveHandout', plan }).created;
    return { room, handout, reveal: { type: 'handout.reveal', handout, plan } };
  }

  test('is public, with its picture, only once it is revealed', () => {
    const { room, handout, reveal } = prepared();
    expect(room.last.effects.map(({ kind }) => kind)).toEqual(['prep']);
    expect(room.view('spectator').game.props.handouts).toEqual([]);

    room.send(room.gm, reveal);
    expect(room.last.effects).toEqual([{ kind: 'reveal-image', image: IMAGE }]);
    expect(room.view('spectator').game.props.handouts).toEqual([{ id: handout, ...plan }]);
    expect(room.headlines('spectator')).toEqual(['The GM reveals: The letter']);
  });

  test('lies on the table once, in its latest version', () => {
    const { room, reveal } = prepared();
    room.send(room.gm, reveal);
    room.send(room.gm, { ...reveal, plan: { ...plan, text: 'Bring friends.' } });
    expect(room.game.props.handouts).toMatchObject([{ text: 'Bring friends.' }]);
  });

  test('leaves the stage when put away, and stays in the feed', () => {
    const { room, handout, reveal } = prepared();
    room.send(room.gm, reveal);
    room.send(room.gm, { type: 'handout.putAway', handout });
    expect(room.game.props.handouts).toEqual([]);
    expect(room.feed('player')).toMatchObject([{ body: plan }]);
  });
});

describe('a handout for some players', () => {
  const plan = { title: 'SECRET letter', text: 'SECRET words', picture: IMAGE };

  test('reaches them and every GM, and nobody else even learns that it was undone', () => {
    const room = new TestRoom();
    const [ana, bruno, coGm] = ['Ana', 'Bruno', 'Cleo'].map((name) => room.join(name));
    room.send(room.gm, { type: 'seat.setRole', seat: coGm, role: 'gm' });
    const othersSee = () => [
      room.view('player'),
      room.feed('player', bruno),
      room.feed('spectator'),
    ];
    const before = othersSee();

    room.send(room.gm, { type: 'handout.give', to: [ana], plan });
    expect(room.last.effects).toEqual([]);
    expect(room.feed('player', ana).at(-1).body).toMatchObject({ ...plan, to: [{ name: 'Ana' }] });
    expect(room.feed('gm', coGm).at(-1).body).toMatchObject(plan);
    expect(othersSee()).toEqual(before);

    room.undo();
    expect(JSON.stringify(room.feed('player', ana))).not.toContain('SECRET');
    expect(othersSee()).toEqual(before);
  });

  test('needs someone who is still seated', () => {
    const room = new TestRoom();
    const refusalFor = (to) => room.refusal(room.gm, { type: 'handout.give', to, plan });
    expect(refusalFor([]).message).toBe('Choose who gets the handout.');
    expect(refusalFor(['p0123456789']).code).toBe('stale');
  });
});

describe('a secret clock', () => {
  function started(limits = {}) {
    const room = new TestRoom({ limits });
    const start = { type: 'clock.start', name: 'SECRET', segments: 4, secret: true };
    const clock = room.send(room.gm, start).created;
    return { room, clock, seen: () => JSON.stringify([room.view('player'), room.feed('player')]) };
  }

  test('ticks, goes and is undone without a trace for players', () => {
    const { room, clock, seen } = started();
    const before = seen();
    room.send(room.gm, { type: 'clock.set', clock, filled: 1 });
    room.send(room.gm, { type: 'clock.remove', clock });
    expect(room.headlines('gm')).toContain('The secret clock ticks: SECRET, 1 of 4');
    for (let step = 0; step < 3; step++) room.undo();
    expect(seen()).toBe(before);
    expect(before).not.toContain('SECRET');
  });

  test('is revealed as it stands, and is secret again when that is undone', () => {
    const { room, clock, seen } = started();
    room.send(room.gm, { type: 'clock.set', clock, filled: 3 });
    room.send(room.gm, { type: 'clock.reveal', clock });
    expect(room.headlines('spectator')).toEqual(['A clock is revealed: SECRET, 3 of 4']);
    expect(room.game.props.clocks).toMatchObject([{ id: clock, filled: 3 }]);
    expect(room.refusal(room.gm, { type: 'clock.reveal', clock }).code).toBe('stale');
    room.undo();
    expect(seen()).not.toContain('SECRET');
    expect(room.game.secrets.clocks).toMatchObject([{ id: clock, filled: 3 }]);
  });

  test('counts towards the limit of clocks', () => {
    const { room } = started({ listItems: 1 });
    expect(room.refusal(room.gm, { type: 'clock.start', name: 'B', segments: 2 }).code).toBe(
      'limit',
    );
  });
});

describe('a clock', () => {
  function started() {
    const room = new TestRoom();
    const clock = room.send(room.gm, { type: 'clock.start', name: 'Dawn', segments: 4 }).created;
    return { room, clock, set: (filled) => ({ type: 'clock.set', clock, filled }) };
  }

  test('tells everyone as it ticks, turns back, fills and goes', () => {
    const { room, clock, set } = started();
    for (const filled of [2, 1, 4]) room.send(room.gm, set(filled));
    room.send(room.gm, { type: 'clock.remove', clock });
    expect(room.headlines('spectator')).toEqual([
      'A clock starts: Dawn, 0 of 4',
      'The clock ticks: Dawn, 2 of 4',
      'The clock turns back: Dawn, 1 of 4',
      'The clock is full: Dawn',
      'The clock is put away: Dawn',
    ]);
    room.undo();
    expect(room.game.props.clocks).toMatchObject([{ name: 'Dawn', filled: 4 }]);
  });

  test('stays between empty and full, and ticks once for two GMs who tick together', () => {
    const { room, set } = started();
    room.send(room.gm, set(1));
    const codes = [-1, 5, 1].map((filled) => room.refusal(room.gm, set(filled)).code);
    expect(codes).toEqual(['invalid', 'invalid', 'stale']);
  });
});

test("a portrait is set by the character's player or a GM, and by nobody else", () => {
  const room = new TestRoom();
  const [ana, bruno] = [room.player('Ana'), room.player('Bruno')];
  const set = { type: 'portrait.set', character: ana.character, image: IMAGE };
  expect(room.refusal(bruno.seat, set).code).toBe('forbidden');

  room.send(ana.seat, set);
  expect(room.last.effects).toEqual([{ kind: 'reveal-image', image: IMAGE }]);
  expect(portraitOf(room.game.props, ana.character)).toBe(IMAGE);
  room.send(room.gm, { ...set, image: null });
  expect(portraitOf(room.game.props, ana.character)).toBeNull();
});
