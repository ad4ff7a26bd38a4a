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
